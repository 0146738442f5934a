    // An indented comment follows the code.
t.f {
 // So does this one.
t.first
}
