scf.if %c { t.note "first"
} else {
    t.note "second" }
