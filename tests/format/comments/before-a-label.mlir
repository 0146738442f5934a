t.f {
t.a
        // At the end of a block.
    // Still the same run.
  ^bb1:  // pred: ^bb0
t.b
  // About the label.
  ^bb2:
t.c
}
