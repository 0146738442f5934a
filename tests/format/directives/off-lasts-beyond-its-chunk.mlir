// ir-fmt: off

// -----

t.still   off
