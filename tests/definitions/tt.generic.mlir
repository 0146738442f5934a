// ----- tt.func
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.func
"builtin.module"() ({
  "tt.func"() <{arg_attrs = [{}, {my.arg}], function_type = (i32, f32) -> (i32, f32), res_attrs = [{my.result}, {}], sym_name = "f", sym_visibility = "private"}> ({
  }) : () -> ()
}) : () -> ()

// ----- tt.func
"builtin.module"() ({
  "tt.func"() <{arg_attrs = [{tt.divisibility = 16 : i32}, {}], function_type = (!tt.ptr<f32>, i32) -> i32, sym_name = "f", sym_visibility = "public"}> ({
  ^bb0(%arg0: !tt.ptr<f32>, %arg1: i32):
    "tt.return"(%arg1) : (i32) -> ()
  }) {my.note, noinline = false} : () -> ()
}) : () -> ()

// ----- tt.call
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "tt.call"() <{callee = @f}> : () -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.call
"builtin.module"() ({
  "tt.func"() <{function_type = (i32) -> (i32, i32), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0:2 = "tt.call"(%arg0) <{arg_attrs = [{my.arg}], callee = @f, res_attrs = [{}, {my.result}]}> {my.note} : (i32) -> (i32, i32)
    "tt.return"(%0#1, %0#0) : (i32, i32) -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.return
"builtin.module"() ({
  "tt.func"() <{function_type = (i32) -> (i32, i32), sym_name = "f"}> ({
  ^bb0(%arg0: i32):
    %0:2 = "tt.call"(%arg0) <{arg_attrs = [{my.arg}], callee = @f, res_attrs = [{}, {my.result}]}> : (i32) -> (i32, i32)
    "tt.return"(%0#1, %0#0) {my.note} : (i32, i32) -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.get_program_id
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "tt.get_program_id"() <{axis = 0 : i32}> : () -> i32
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.get_num_programs
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "tt.get_num_programs"() <{axis = 2 : i32}> {my.note} : () -> i32
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.grid_dependency_wait
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "tt.grid_dependency_wait"() : () -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.grid_dependency_launch_dependents
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "tt.grid_dependency_launch_dependents"() {my.note} : () -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.print
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    "tt.print"() <{hex = false, isSigned = array<i32>, prefix = "here"}> : () -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.print
"builtin.module"() ({
  "tt.func"() <{function_type = (i32, tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: tensor<4xf32>):
    "tt.print"(%arg0, %arg1) <{hex = true, isSigned = array<i32: 1, 0>, prefix = "both"}> {my.note} : (i32, tensor<4xf32>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.assert
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xi1>):
    "tt.assert"(%arg0) <{message = "must hold"}> {my.note} : (tensor<4xi1>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.int_to_ptr
"builtin.module"() ({
  "tt.func"() <{function_type = (i64) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i64):
    %0 = "tt.int_to_ptr"(%arg0) : (i64) -> !tt.ptr<f32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.ptr_to_int
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.ptr<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.ptr<f32>):
    %0 = "tt.ptr_to_int"(%arg0) : (!tt.ptr<f32>) -> i64
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.bitcast
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>):
    %0 = "tt.bitcast"(%arg0) : (tensor<4xf32>) -> tensor<4xi32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.splat
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.ptr<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.ptr<f32>):
    %0 = "tt.splat"(%arg0) : (!tt.ptr<f32>) -> tensor<4x!tt.ptr<f32>>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.broadcast
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<1xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xf32>):
    %0 = "tt.broadcast"(%arg0) {my.note} : (tensor<1xf32>) -> tensor<4xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.fp_to_fp
"builtin.module"() ({
  "tt.func"() <{function_type = (f16) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f16):
    %0 = "tt.fp_to_fp"(%arg0) : (f16) -> f32
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.fp_to_fp
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>):
    %0 = "tt.fp_to_fp"(%arg0) <{rounding = 1 : i32}> {my.note} : (tensor<4xf32>) -> tensor<4xf8E5M2>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.precise_sqrt
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>):
    %0 = "tt.precise_sqrt"(%arg0) {my.note} : (tensor<4xf32>) -> tensor<4xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.precise_divf
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4xf32>, tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>):
    %0 = "tt.precise_divf"(%arg0, %arg1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.approx_divf
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4xf32>, tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>):
    %0 = "tt.approx_divf"(%arg0, %arg1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.mulhiui
"builtin.module"() ({
  "tt.func"() <{function_type = (i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: i32, %arg1: i32):
    %0 = "tt.mulhiui"(%arg0, %arg1) {my.note} : (i32, i32) -> i32
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.clampf
"builtin.module"() ({
  "tt.func"() <{function_type = (f32, f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32, %arg2: f32):
    %0 = "tt.clampf"(%arg0, %arg1, %arg2) <{propagateNan = 65535 : i32}> {my.note} : (f32, f32, f32) -> f32
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.extern_elementwise
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4xf32>, tensor<4xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>):
    %0 = "tt.extern_elementwise"(%arg0, %arg1) <{libname = "", libpath = "", pure = true, symbol = "scale"}> {my.note} : (tensor<4xf32>, tensor<4xi32>) -> tensor<4xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.elementwise_inline_asm
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "tt.elementwise_inline_asm"() <{asm_string = "clock", constraints = "=r", packed_element = 1 : i32, pure = false}> : () -> i32
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.elementwise_inline_asm
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4xf32>, tensor<4xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>):
    %0:2 = "tt.elementwise_inline_asm"(%arg0, %arg1) <{asm_string = "swap", constraints = "=r,=r,r,r", packed_element = 1 : i32, pure = true}> {my.note} : (tensor<4xf32>, tensor<4xi32>) -> (tensor<4xi32>, tensor<4xf32>)
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.map_elementwise
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>):
    %0 = "tt.map_elementwise"(%arg0) <{pack = 1 : i32}> ({
    ^bb0(%arg1: f32):
      "tt.map_elementwise.return"(%arg1) : (f32) -> ()
    }) : (tensor<4xf32>) -> tensor<4xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.map_elementwise.return
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>):
    %0 = "tt.map_elementwise"(%arg0) <{pack = 1 : i32}> ({
    ^bb0(%arg1: f32):
      "tt.map_elementwise.return"(%arg1) {my.note} : (f32) -> ()
    }) : (tensor<4xf32>) -> tensor<4xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.make_range
"builtin.module"() ({
  "tt.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "tt.make_range"() <{end = 4 : i32, start = 0 : i32}> {my.note} : () -> tensor<4xi32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.unsplat
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<1xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<1xf32>):
    %0 = "tt.unsplat"(%arg0) {my.note} : (tensor<1xf32>) -> f32
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.expand_dims
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>):
    %0 = "tt.expand_dims"(%arg0) <{axis = 0 : i32}> {my.note} : (tensor<4xf32>) -> tensor<1x4xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.reshape
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4x4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x4xf32>):
    %0 = "tt.reshape"(%arg0) : (tensor<4x4xf32>) -> tensor<16xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.reshape
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4x4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x4xf32>):
    %0 = "tt.reshape"(%arg0) <{allow_reorder, efficient_layout}> {my.note} : (tensor<4x4xf32>) -> tensor<16xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.trans
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4x2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x2xf32>):
    %0 = "tt.trans"(%arg0) <{order = array<i32: 1, 0>}> {my.note} : (tensor<4x2xf32>) -> tensor<2x4xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.cat
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4xf32>, tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>):
    %0 = "tt.cat"(%arg0, %arg1) : (tensor<4xf32>, tensor<4xf32>) -> tensor<8xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.join
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4xf32>, tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: tensor<4xf32>):
    %0 = "tt.join"(%arg0, %arg1) {my.note} : (tensor<4xf32>, tensor<4xf32>) -> tensor<4x2xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.split
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4x2xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x2xf32>):
    %0:2 = "tt.split"(%arg0) {my.note} : (tensor<4x2xf32>) -> (tensor<4xf32>, tensor<4xf32>)
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.gather
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4xf32>, tensor<4xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>, %arg1: tensor<4xi32>):
    %0 = "tt.gather"(%arg0, %arg1) <{axis = 0 : i32, efficient_layout}> {my.note} : (tensor<4xf32>, tensor<4xi32>) -> tensor<4xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.dot
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<32x32xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<32x32xf32>):
    %0 = "tt.dot"(%arg0, %arg0, %arg0) <{inputPrecision = 1 : i32, maxNumImpreciseAcc = 0 : i32}> : (tensor<32x32xf32>, tensor<32x32xf32>, tensor<32x32xf32>) -> tensor<32x32xf32>
    %1 = "tt.dot"(%arg0, %arg0, %arg0) <{inputPrecision = 3 : i32, maxNumImpreciseAcc = 0 : i32}> : (tensor<32x32xf32>, tensor<32x32xf32>, tensor<32x32xf32>) -> tensor<32x32xf32>
    %2 = "tt.dot"(%arg0, %arg0, %arg0) <{inputPrecision = 4 : i32, maxNumImpreciseAcc = 0 : i32}> : (tensor<32x32xf32>, tensor<32x32xf32>, tensor<32x32xf32>) -> tensor<32x32xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.dot
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<32x32xf32>, tensor<32x32xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<32x32xf32>, %arg1: tensor<32x32xf32>):
    %0 = "tt.dot"(%arg0, %arg0, %arg1) <{inputPrecision = 2 : i32, maxNumImpreciseAcc = 0 : i32}> : (tensor<32x32xf32>, tensor<32x32xf32>, tensor<32x32xf32>) -> tensor<32x32xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.dot
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<32x32xf32>, tensor<32x32xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<32x32xf32>, %arg1: tensor<32x32xf32>):
    %0 = "tt.dot"(%arg0, %arg0, %arg1) <{inputPrecision = 0 : i32, maxNumImpreciseAcc = 8 : i32}> {my.note} : (tensor<32x32xf32>, tensor<32x32xf32>, tensor<32x32xf32>) -> tensor<32x32xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.dot_scaled
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<32x32xi8>, tensor<32x32xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<32x32xi8>, %arg1: tensor<32x32xf32>):
    %0 = "tt.dot_scaled"(%arg0, %arg0, %arg1) <{a_elem_type = 0 : i32, b_elem_type = 1 : i32, fastMath = false, lhs_k_pack = true, operandSegmentSizes = array<i32: 1, 1, 1, 0, 0>, rhs_k_pack = true}> : (tensor<32x32xi8>, tensor<32x32xi8>, tensor<32x32xf32>) -> tensor<32x32xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.dot_scaled
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<32x32xi8>, tensor<32x1xi8>, tensor<32x32xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<32x32xi8>, %arg1: tensor<32x1xi8>, %arg2: tensor<32x32xf32>):
    %0 = "tt.dot_scaled"(%arg0, %arg0, %arg2, %arg1) <{a_elem_type = 0 : i32, b_elem_type = 1 : i32, fastMath = false, lhs_k_pack = true, operandSegmentSizes = array<i32: 1, 1, 1, 0, 1>, rhs_k_pack = true}> : (tensor<32x32xi8>, tensor<32x32xi8>, tensor<32x32xf32>, tensor<32x1xi8>) -> tensor<32x32xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.dot_scaled
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<32x32xi8>, tensor<32x1xi8>, tensor<32x32xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<32x32xi8>, %arg1: tensor<32x1xi8>, %arg2: tensor<32x32xf32>):
    %0 = "tt.dot_scaled"(%arg0, %arg0, %arg2, %arg1, %arg1) <{a_elem_type = 0 : i32, b_elem_type = 0 : i32, fastMath = true, lhs_k_pack = true, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1>, rhs_k_pack = true}> {my.note} : (tensor<32x32xi8>, tensor<32x32xi8>, tensor<32x32xf32>, tensor<32x1xi8>, tensor<32x1xi8>) -> tensor<32x32xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.reduce
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>):
    %0 = "tt.reduce"(%arg0) <{axis = 0 : i32}> ({
    ^bb0(%arg1: f32, %arg2: f32):
      "tt.reduce.return"(%arg1) : (f32) -> ()
    }) : (tensor<4xf32>) -> f32
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.scan
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>):
    %0 = "tt.scan"(%arg0) <{axis = 0 : i32, reverse = true}> ({
    ^bb0(%arg1: f32, %arg2: f32):
      "tt.scan.return"(%arg1) : (f32) -> ()
    }) : (tensor<4xf32>) -> tensor<4xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.reduce.return
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>):
    %0 = "tt.reduce"(%arg0) <{axis = 0 : i32}> ({
    ^bb0(%arg1: f32, %arg2: f32):
      "tt.reduce.return"(%arg1) : (f32) -> ()
    }) : (tensor<4xf32>) -> f32
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.scan.return
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xf32>):
    %0 = "tt.scan"(%arg0) <{axis = 0 : i32, reverse = true}> ({
    ^bb0(%arg1: f32, %arg2: f32):
      "tt.scan.return"(%arg1) {my.note} : (f32) -> ()
    }) : (tensor<4xf32>) -> tensor<4xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.histogram
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xi32>):
    %0 = "tt.histogram"(%arg0) : (tensor<4xi32>) -> tensor<2xi32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.histogram
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4xi32>, tensor<4xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4xi32>, %arg1: tensor<4xi1>):
    %0 = "tt.histogram"(%arg0, %arg1) {my.note} : (tensor<4xi32>, tensor<4xi1>) -> tensor<2xi32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.addptr
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4x!tt.ptr<f32>>, tensor<4xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x!tt.ptr<f32>>, %arg1: tensor<4xi32>):
    %0 = "tt.addptr"(%arg0, %arg1) {my.note} : (tensor<4x!tt.ptr<f32>>, tensor<4xi32>) -> tensor<4x!tt.ptr<f32>>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.load
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.ptr<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.ptr<f32>):
    %0 = "tt.load"(%arg0) <{isVolatile = false, operandSegmentSizes = array<i32: 1, 0, 0>}> : (!tt.ptr<f32>) -> f32
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.load
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.ptr<f32>, i1) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.ptr<f32>, %arg1: i1):
    %0 = "tt.load"(%arg0, %arg1) <{isVolatile = false, operandSegmentSizes = array<i32: 1, 1, 0>}> : (!tt.ptr<f32>, i1) -> f32
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.load
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4x!tt.ptr<f32>>, tensor<4xi1>, tensor<4xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x!tt.ptr<f32>>, %arg1: tensor<4xi1>, %arg2: tensor<4xf32>):
    %0 = "tt.load"(%arg0, %arg1, %arg2) <{cachePolicy = #tt.cache_policy<cache_modifier = cg, eviction_policy = evict_last>, isVolatile = true, operandSegmentSizes = array<i32: 1, 1, 1>}> {my.note} : (tensor<4x!tt.ptr<f32>>, tensor<4xi1>, tensor<4xf32>) -> tensor<4xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.store
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.ptr<f32>, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.ptr<f32>, %arg1: f32):
    "tt.store"(%arg0, %arg1) : (!tt.ptr<f32>, f32) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.store
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4x!tt.ptr<f32>>, tensor<4xf32>, tensor<4xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x!tt.ptr<f32>>, %arg1: tensor<4xf32>, %arg2: tensor<4xi1>):
    "tt.store"(%arg0, %arg1, %arg2) <{cachePolicy = #tt.cache_policy<cache_modifier = cg, eviction_policy = evict_last>, ignore_cta}> {my.note} : (tensor<4x!tt.ptr<f32>>, tensor<4xf32>, tensor<4xi1>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.atomic_load
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.ptr<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.ptr<f32>):
    %0 = "tt.atomic_load"(%arg0) <{scope = 1 : i32, sem = 1 : i32}> : (!tt.ptr<f32>) -> f32
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.atomic_load
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4x!tt.ptr<f32>>, tensor<4xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x!tt.ptr<f32>>, %arg1: tensor<4xi1>):
    %0 = "tt.atomic_load"(%arg0, %arg1) <{scope = 3 : i32, sem = 2 : i32}> {my.note} : (tensor<4x!tt.ptr<f32>>, tensor<4xi1>) -> tensor<4xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.atomic_store
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.ptr<f32>, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.ptr<f32>, %arg1: f32):
    "tt.atomic_store"(%arg0, %arg1) <{scope = 2 : i32, sem = 1 : i32}> : (!tt.ptr<f32>, f32) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.atomic_store
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4x!tt.ptr<f32>>, tensor<4xf32>, tensor<4xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x!tt.ptr<f32>>, %arg1: tensor<4xf32>, %arg2: tensor<4xi1>):
    "tt.atomic_store"(%arg0, %arg1, %arg2) <{scope = 1 : i32, sem = 3 : i32}> {my.note} : (tensor<4x!tt.ptr<f32>>, tensor<4xf32>, tensor<4xi1>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.atomic_rmw
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.ptr<i32>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.ptr<i32>, %arg1: i32):
    %0 = "tt.atomic_rmw"(%arg0, %arg1) <{atomic_rmw_op = 1 : i32, scope = 1 : i32, sem = 1 : i32}> : (!tt.ptr<i32>, i32) -> i32
    %1 = "tt.atomic_rmw"(%arg0, %arg1) <{atomic_rmw_op = 2 : i32, scope = 1 : i32, sem = 1 : i32}> : (!tt.ptr<i32>, i32) -> i32
    %2 = "tt.atomic_rmw"(%arg0, %arg1) <{atomic_rmw_op = 3 : i32, scope = 1 : i32, sem = 1 : i32}> : (!tt.ptr<i32>, i32) -> i32
    %3 = "tt.atomic_rmw"(%arg0, %arg1) <{atomic_rmw_op = 4 : i32, scope = 1 : i32, sem = 1 : i32}> : (!tt.ptr<i32>, i32) -> i32
    %4 = "tt.atomic_rmw"(%arg0, %arg1) <{atomic_rmw_op = 6 : i32, scope = 1 : i32, sem = 1 : i32}> : (!tt.ptr<i32>, i32) -> i32
    %5 = "tt.atomic_rmw"(%arg0, %arg1) <{atomic_rmw_op = 7 : i32, scope = 1 : i32, sem = 1 : i32}> : (!tt.ptr<i32>, i32) -> i32
    %6 = "tt.atomic_rmw"(%arg0, %arg1) <{atomic_rmw_op = 8 : i32, scope = 1 : i32, sem = 1 : i32}> : (!tt.ptr<i32>, i32) -> i32
    %7 = "tt.atomic_rmw"(%arg0, %arg1) <{atomic_rmw_op = 9 : i32, scope = 1 : i32, sem = 1 : i32}> : (!tt.ptr<i32>, i32) -> i32
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.atomic_rmw
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.ptr<i32>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.ptr<i32>, %arg1: i32):
    %0 = "tt.atomic_rmw"(%arg0, %arg1) <{atomic_rmw_op = 10 : i32, scope = 2 : i32, sem = 1 : i32}> : (!tt.ptr<i32>, i32) -> i32
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.atomic_rmw
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4x!tt.ptr<f32>>, tensor<4xf32>, tensor<4xi1>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x!tt.ptr<f32>>, %arg1: tensor<4xf32>, %arg2: tensor<4xi1>):
    %0 = "tt.atomic_rmw"(%arg0, %arg1, %arg2) <{atomic_rmw_op = 5 : i32, scope = 1 : i32, sem = 4 : i32}> {my.note} : (tensor<4x!tt.ptr<f32>>, tensor<4xf32>, tensor<4xi1>) -> tensor<4xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.atomic_cas
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.ptr<i32>, i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.ptr<i32>, %arg1: i32, %arg2: i32):
    %0 = "tt.atomic_cas"(%arg0, %arg1, %arg2) <{scope = 3 : i32, sem = 4 : i32}> {my.note} : (!tt.ptr<i32>, i32, i32) -> i32
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.atomic_poll
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.ptr<i32>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.ptr<i32>, %arg1: i32):
    %0 = "tt.atomic_poll"(%arg0, %arg1) <{scope = 1 : i32, sem = 1 : i32}> : (!tt.ptr<i32>, i32) -> i1
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.atomic_poll
"builtin.module"() ({
  "tt.func"() <{function_type = (tensor<4x!tt.ptr<i32>>, tensor<4xi32>, i64) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: tensor<4x!tt.ptr<i32>>, %arg1: tensor<4xi32>, %arg2: i64):
    %0 = "tt.atomic_poll"(%arg0, %arg1, %arg2) <{scope = 3 : i32, sem = 2 : i32}> {my.note} : (tensor<4x!tt.ptr<i32>>, tensor<4xi32>, i64) -> tensor<4xi1>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.make_tensor_descriptor
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.ptr<f32>, i32, i32, i64, i64) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.ptr<f32>, %arg1: i32, %arg2: i32, %arg3: i64, %arg4: i64):
    %0 = "tt.make_tensor_descriptor"(%arg0, %arg1, %arg2, %arg3, %arg4) <{padding = 1 : i32}> : (!tt.ptr<f32>, i32, i32, i64, i64) -> !tt.tensordesc<32x32xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.make_tensor_descriptor
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.ptr<f32>, i32, i32, i64, i64) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.ptr<f32>, %arg1: i32, %arg2: i32, %arg3: i64, %arg4: i64):
    %0 = "tt.make_tensor_descriptor"(%arg0, %arg1, %arg2, %arg3, %arg4) <{padding = 2 : i32}> {my.note} : (!tt.ptr<f32>, i32, i32, i64, i64) -> !tt.tensordesc<32x32xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.descriptor_load
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.tensordesc<32x32xf32>, i32, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.tensordesc<32x32xf32>, %arg1: i32, %arg2: i32):
    %0 = "tt.descriptor_load"(%arg0, %arg1, %arg2) <{cachePolicy = #tt.cache_policy<cache_modifier = cg, eviction_policy = evict_last>}> {my.note} : (!tt.tensordesc<32x32xf32>, i32, i32) -> tensor<32x32xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.descriptor_store
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.tensordesc<32x32xf32>, i32, i32, tensor<32x32xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.tensordesc<32x32xf32>, %arg1: i32, %arg2: i32, %arg3: tensor<32x32xf32>):
    "tt.descriptor_store"(%arg0, %arg3, %arg1, %arg2) {my.note} : (!tt.tensordesc<32x32xf32>, tensor<32x32xf32>, i32, i32) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.descriptor_reduce
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.tensordesc<32x32xi32>, i32, i32, tensor<32x32xi32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.tensordesc<32x32xi32>, %arg1: i32, %arg2: i32, %arg3: tensor<32x32xi32>):
    "tt.descriptor_reduce"(%arg0, %arg3, %arg1, %arg2) <{kind = 2 : i32}> : (!tt.tensordesc<32x32xi32>, tensor<32x32xi32>, i32, i32) -> ()
    "tt.descriptor_reduce"(%arg0, %arg3, %arg1, %arg2) <{kind = 3 : i32}> : (!tt.tensordesc<32x32xi32>, tensor<32x32xi32>, i32, i32) -> ()
    "tt.descriptor_reduce"(%arg0, %arg3, %arg1, %arg2) <{kind = 4 : i32}> : (!tt.tensordesc<32x32xi32>, tensor<32x32xi32>, i32, i32) -> ()
    "tt.descriptor_reduce"(%arg0, %arg3, %arg1, %arg2) <{kind = 5 : i32}> : (!tt.tensordesc<32x32xi32>, tensor<32x32xi32>, i32, i32) -> ()
    "tt.descriptor_reduce"(%arg0, %arg3, %arg1, %arg2) <{kind = 6 : i32}> : (!tt.tensordesc<32x32xi32>, tensor<32x32xi32>, i32, i32) -> ()
    "tt.descriptor_reduce"(%arg0, %arg3, %arg1, %arg2) <{kind = 7 : i32}> : (!tt.tensordesc<32x32xi32>, tensor<32x32xi32>, i32, i32) -> ()
    "tt.descriptor_reduce"(%arg0, %arg3, %arg1, %arg2) <{kind = 8 : i32}> : (!tt.tensordesc<32x32xi32>, tensor<32x32xi32>, i32, i32) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.descriptor_reduce
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.tensordesc<32x32xf32>, i32, i32, tensor<32x32xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.tensordesc<32x32xf32>, %arg1: i32, %arg2: i32, %arg3: tensor<32x32xf32>):
    "tt.descriptor_reduce"(%arg0, %arg3, %arg1, %arg2) <{kind = 1 : i32}> {my.note} : (!tt.tensordesc<32x32xf32>, tensor<32x32xf32>, i32, i32) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.descriptor_gather
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.tensordesc<1x32xf32>, tensor<32xi32>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.tensordesc<1x32xf32>, %arg1: tensor<32xi32>, %arg2: i32):
    %0 = "tt.descriptor_gather"(%arg0, %arg1, %arg2) {my.note} : (!tt.tensordesc<1x32xf32>, tensor<32xi32>, i32) -> tensor<32x32xf32>
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- tt.descriptor_scatter
"builtin.module"() ({
  "tt.func"() <{function_type = (!tt.tensordesc<1x32xf32>, tensor<32xi32>, i32, tensor<32x32xf32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: !tt.tensordesc<1x32xf32>, %arg1: tensor<32xi32>, %arg2: i32, %arg3: tensor<32x32xf32>):
    "tt.descriptor_scatter"(%arg0, %arg1, %arg2, %arg3) {my.note} : (!tt.tensordesc<1x32xf32>, tensor<32xi32>, i32, tensor<32x32xf32>) -> ()
    "tt.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
