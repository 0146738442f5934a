t.f {
           // CHECK: colons
      // CHECK-NEXT: stay aligned
      t.second
}
