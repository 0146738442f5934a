t.f {
    %low = t.constant -128: i8  // The least.
    %high = t.constant 127 : i8 // The greatest.
    %one = t.constant 1   : i8  // The step.
}
