%0 = t.element %base[0, 2] : (!t.ptr) -> !t.ptr, !t.struct<"outer", (i32, f64, struct<"inner", (i8, array<10 x i32>, i8)>)>
