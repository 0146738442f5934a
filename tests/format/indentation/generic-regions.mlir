"t.while"() ({
^bb0:
"t.yield"() : () -> ()
}, {
"t.yield"() : () -> ()
}) {
unroll = 2,
tiles =
[4, 4]
} : () -> ()
