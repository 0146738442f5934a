  // ir-fmt: skip
      t.kept   %a {
   t.with   its_region
      }
t.next   %a
