// name: globals
module {
  llvm.mlir.global internal unnamed_addr constant @s("hi\00") {addr_space = 0 : i32}
  llvm.mlir.global external thread_local @n(3 : i32) {addr_space = 0 : i32} : i32
  llvm.mlir.global private @p() {addr_space = 0 : i32} : !llvm.ptr {
    %0 = llvm.mlir.addressof @s : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.func @printf(!llvm.ptr {llvm.noundef}, ...) -> i32
}
// -----
// name: instructions
module {
  llvm.func internal fastcc @f(%arg0: !llvm.ptr, %arg1: i64, %arg2: !llvm.struct<(i8, array<2 x f32>)>) -> i64 {
    %0 = llvm.mlir.constant(1 : i32) : i32
    %1 = llvm.alloca %0 x i64 {alignment = 8 : i64} : (i32) -> !llvm.ptr
    %2 = llvm.getelementptr inbounds %arg0[%arg1, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i8, i8)>
    %3 = llvm.load volatile %2 atomic acquire {alignment = 8 : i64} : !llvm.ptr -> i64
    llvm.store %3, %1 : i64, !llvm.ptr
    %4 = llvm.add %arg1, %3 overflow<nsw> : i64
    %5 = llvm.icmp "ult" %4, %arg1 : i64
    %6 = llvm.extractvalue %arg2[1, 0] : !llvm.struct<(i8, array<2 x f32>)>
    %7 = llvm.cmpxchg weak %arg0, %arg1, %3 acq_rel monotonic : !llvm.ptr, i64
    %8 = llvm.intr.umax(%arg1, %4) : (i64, i64) -> i64
    %9 = llvm.call fastcc tail @f(%arg0, %8, %arg2) : (!llvm.ptr, i64, !llvm.struct<(i8, array<2 x f32>)>) -> i64
    llvm.call %arg0(%arg1) : !llvm.ptr, (i64) -> ()
    llvm.switch %9 : i64, ^bb1 [
      1: ^bb2(%arg1 : i64)
    ]
  ^bb1:  // 2 preds: ^bb0, ^bb1
    llvm.cond_br %5, ^bb1, ^bb2(%4 : i64)
  ^bb2(%10: i64):  // 2 preds: ^bb0, ^bb1
    llvm.return %10 : i64
  }
}
