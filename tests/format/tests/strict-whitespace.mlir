// RUN: t-opt %s | FileCheck %s --strict-whitespace
//CHECK:name: 
 t.a 
