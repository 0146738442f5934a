// RUN: t-opt %s | FileCheck %s
// CHECK: "a":3:4
   t.a loc("a":3:4)
