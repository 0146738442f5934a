      t.trailing   %a   // ir-fmt: skip
t.next   %a
