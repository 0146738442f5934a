module {
// CHECK-LABEL: @f
t.f @f {
  // CHECK: t.first
  t.first
}
}
