%m = t.matrix   [
  // ir-fmt: off
     1,   0
  // ir-fmt: on
]  : i1
t.after   %a
