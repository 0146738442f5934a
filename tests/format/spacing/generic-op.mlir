  %r:2,%s="t.op" (%a,%b) [^next]<{sizes=array<i32:1,2>}>{ n=1:i8,"k"=@outer::@inner }:(i32,i32)->(i1,i1,i1)loc( "f.mlir" : 1 : 2 )
