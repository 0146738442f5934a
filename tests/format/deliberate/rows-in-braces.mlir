     t.op {
       ro %a,
       wo %b
     }
