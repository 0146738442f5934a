"builtin.module"() ({
  "q.scope"() ({
    %0 = "q.constant"() <{value = 1 : i8}> : () -> i8
    %1 = "q.constant"() <{value = 0 : index}> : () -> index
    %2 = "q.add"(%0, %0) <{order = #q.order<lifo>}> : (i8, i8) -> i8
    %3 = "q.mul"(%2, %0) <{order = #q.order<fifo>}> : (i8, i8) -> i8
    %4 = "q.create"() <{access = 3 : i64, depth = 4 : i32, is_shared, order = #q.order<lifo>, tags = 3 : i64}> : () -> !q.queue<f32>
    %5 = "q.pop"(%4, %1) <{operandSegmentSizes = array<i32: 1, 1, 0>, positions = array<i64: 1, -9223372036854775808>}> : (!q.queue<f32>, index) -> f32
    "q.cell"() ({
    ^bb0:
    }) : () -> ()
    "q.end"() : () -> ()
  }) {level = 1 : i8, sym_name = "s"} : () -> ()
  "q.func"() <{function_type = (i8) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i8):
    "q.jump"(%arg0, %arg0)[^bb1] <{lengths = array<i32: 2, 0>, span = #q<range 1 to 2, 3>}> : (i8, i8) -> ()
  ^bb1:  // pred: ^bb0
    "q.end"() : () -> ()
  }) : () -> ()
}) : () -> ()
