// RUN: my-opt %s | FileCheck %s
#map = affine_map<(d0) -> (d0 + 1)>
!row = tensor<4xf32, #t.layout<#map>>
func.func @f(%a: !row loc(#at), %n: index) -> !row {
  // CHECK: scf.for
  %c = arith.constant dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32> loc("a":1:2)
  %r = scf.for %i = %n to %n step %n iter_args(%x = %a) -> (!row) {
    %y = linalg.generic {maps = [#map, affine_map<(d0) -> (d0)>]}
        ins(%x : !row) outs(%x : !row) {
    ^bb0(%p: f32, %q: f32):
      linalg.yield %p : f32  // trailing
    } -> !row
    scf.yield %y : !row
  }
  return %r : !row
}
#at = loc(unknown)

// -----

// expected-error @+2 {{no}}
#unused = 1
t.op {a = dense_resource<r> : tensor<9xi8>}
{-# dialect_resources: { builtin: { r: "0x01000000AA" } } #-}
