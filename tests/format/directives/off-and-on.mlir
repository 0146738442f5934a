t.before   %a
    // ir-fmt: off
    t.row   1,   20
    t.row  300,   4
    // ir-fmt: on
t.between   %a
