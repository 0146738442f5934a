t.f {
    %0 = "t.call"() {
      callee = "f"
    // CHECK: () -> i8
    } : () -> i8
}
