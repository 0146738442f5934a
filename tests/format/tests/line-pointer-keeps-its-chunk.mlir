// CHECK: [[@LINE+1]]:7
      t.columns   count
