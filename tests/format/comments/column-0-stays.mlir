t.f {
// CHECK-LABEL: a run with a line in column 0
    // CHECK: does not move
    t.first
}
