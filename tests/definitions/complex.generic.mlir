// ----- complex.constant
"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
    %0 = "complex.constant"() <{value = [1.000000e+00 : f32, -2.000000e+00 : f32]}> {my.note} : () -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.create
"builtin.module"() ({
  "func.func"() <{function_type = (f32, f32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: f32, %arg1: f32):
    %0 = "complex.create"(%arg0, %arg1) {my.note} : (f32, f32) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.abs
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>):
    %0 = "complex.abs"(%arg0) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.abs
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>):
    %0 = "complex.abs"(%arg0) <{fastmath = #arith.fastmath<nnan>}> {my.note} : (complex<f32>) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.angle
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>):
    %0 = "complex.angle"(%arg0) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.re
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>):
    %0 = "complex.re"(%arg0) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.im
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>):
    %0 = "complex.im"(%arg0) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> f32
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.conj
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>):
    %0 = "complex.conj"(%arg0) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.neg
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>):
    %0 = "complex.neg"(%arg0) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.sign
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>):
    %0 = "complex.sign"(%arg0) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.sqrt
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>):
    %0 = "complex.sqrt"(%arg0) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.rsqrt
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>):
    %0 = "complex.rsqrt"(%arg0) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.exp
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>):
    %0 = "complex.exp"(%arg0) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.exp
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>):
    %0 = "complex.exp"(%arg0) <{fastmath = #arith.fastmath<nnan>}> {my.note} : (complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.expm1
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>):
    %0 = "complex.expm1"(%arg0) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.log
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>):
    %0 = "complex.log"(%arg0) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.log1p
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>):
    %0 = "complex.log1p"(%arg0) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.sin
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>):
    %0 = "complex.sin"(%arg0) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.cos
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>):
    %0 = "complex.cos"(%arg0) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.tan
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>):
    %0 = "complex.tan"(%arg0) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.tanh
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>):
    %0 = "complex.tanh"(%arg0) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.add
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>, complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>, %arg1: complex<f32>):
    %0 = "complex.add"(%arg0, %arg1) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.sub
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>, complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>, %arg1: complex<f32>):
    %0 = "complex.sub"(%arg0, %arg1) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.mul
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>, complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>, %arg1: complex<f32>):
    %0 = "complex.mul"(%arg0, %arg1) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.mul
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>, complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>, %arg1: complex<f32>):
    %0 = "complex.mul"(%arg0, %arg1) <{fastmath = #arith.fastmath<fast>}> {my.note} : (complex<f32>, complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.div
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>, complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>, %arg1: complex<f32>):
    %0 = "complex.div"(%arg0, %arg1) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.pow
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>, complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>, %arg1: complex<f32>):
    %0 = "complex.pow"(%arg0, %arg1) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.atan2
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>, complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>, %arg1: complex<f32>):
    %0 = "complex.atan2"(%arg0, %arg1) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.powi
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>, %arg1: i32):
    %0 = "complex.powi"(%arg0, %arg1) : (complex<f32>, i32) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.powi
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>, i32) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>, %arg1: i32):
    %0 = "complex.powi"(%arg0, %arg1) <{fastmath = #arith.fastmath<reassoc>}> {my.note} : (complex<f32>, i32) -> complex<f32>
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.eq
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>, complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>, %arg1: complex<f32>):
    %0 = "complex.eq"(%arg0, %arg1) : (complex<f32>, complex<f32>) -> i1
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.neq
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>, complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>, %arg1: complex<f32>):
    %0 = "complex.neq"(%arg0, %arg1) {my.note} : (complex<f32>, complex<f32>) -> i1
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

// ----- complex.bitcast
"builtin.module"() ({
  "func.func"() <{function_type = (complex<f32>) -> (), sym_name = "f"}> ({
  ^bb0(%arg0: complex<f32>):
    %0 = "complex.bitcast"(%arg0) {my.note} : (complex<f32>) -> i64
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
