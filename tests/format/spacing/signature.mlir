func.func  @f ( %a : memref<4xf32,strided<[1],offset:?>> { t.noalias } ,%b:i32 )->i32 attributes{inline}{
}
