// RUN: t-opt %s | FileCheck %s
// CHECK: {{.*}}:5:4


   t.a
