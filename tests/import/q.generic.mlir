"builtin.module"() ({
  "q.global"() <{sym_name = "a", type = i8}> : () -> ()
  "q.global"() <{sym_name = "b", sym_visibility = "private", type = i8, value = 1 : i8}> : () -> ()
  "q.global"() <{sym_name = "c", type = i8, value = 1 : index}> : () -> ()
  "q.func"() <{function_type = (f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32):
    "q.scope"() ({
      %0 = "q.create"() <{locked = false, order = #q.order<fifo>, span = #q.span<low = 1>}> : () -> !q.queue<f32>
      %1 = "q.create"() <{locked = false, order = #q.order<lifo>, shared, span = #q.span<low = 1, high = 2>}> : () -> !q.queue<f32>
      %2:2 = "q.pop"(%0) : (!q.queue<f32>) -> (f32, !q.token)
      %3 = "q.add"(%2#0, %2#0, %arg0) <{operandSegmentSizes = array<i32: 2, 1>}> : (f32, f32, f32) -> f32
      %4 = "q.generated"(%3, %2#1) {flag} : (f32, !q.token) -> i1
      "q.end"() : () -> ()
    }) : () -> ()
    "q.end"() : () -> ()
  }) : () -> ()
}) : () -> ()
