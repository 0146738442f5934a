func.func @table() {
t.before   %a
    // ir-fmt: off
    t.row   1,   20
    t.row  300,   4
    // ir-fmt: on
t.between   %a
  // ir-fmt: skip
      t.kept   %a {
   t.with   its_region
      }
t.next   %a
      t.trailing   %a   // ir-fmt: skip
%m = t.matrix   [
  // ir-fmt: off
     1,   0
  // ir-fmt: on
]  : i1
t.after   %a
}
// ir-fmt: off

// -----

t.still   off
