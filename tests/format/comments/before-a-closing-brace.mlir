t.f {
   t.if {
   t.a
   // CHECK: } else {
   } else {
     t.b
     // The end of the block.
   }
}
