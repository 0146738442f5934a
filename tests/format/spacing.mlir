#map=affine_map< (d0,d1) [s0]->(d0+d1*2-s0,- d0,(d0)floordiv 4) >
#set  =  affine_set<(d0):(d0-1>=0,d0==0)>
!pair=tuple <i1,  complex< f32 >>
func.func  @f ( %a : memref<4xf32,strided<[1],offset:?>> { t.noalias } ,%b:i32 )->i32 attributes{inline}{
  %r:2,%s="t.op" (%a,%b) [^next]<{sizes=array<i32:1,2>}>{ n=1:i8,"k"=@outer::@inner }:(i32,i32)->(i1,i1,i1)loc( "f.mlir" : 1 : 2 )
^next ( %x : i32 ) :
  %0=arith.addf %x,%x fastmath<nnan,nsz>:f32
  %1 = t.map kind=add size =4 %r#1[ %x , %x ]  [1]: i32
  %2 = memref.reinterpret_cast %a to offset: [0], sizes: [4] : memref<4 x f32> to memref<4xf32>
  %3 = t.body #t.kept< a ,  b > : !t.buffer<*>{%b} => !t.time
  %4 = arith.constant dense<[(1.0,2.0),(- 3.0,4.0)]>:tensor<2xcomplex<f32>>
  t.ports(in %p : i1, out q: i1)
  scf.if %s{
  }else{
  }
  func.func @empty(){ }
  return %b: i32
}
