t.f {
    %0 = t.conv
       ins (%a, %b : i8, i8)
      outs (%c : i8) -> i8
    t.copy
     ins(%a : i8)
    outs(%c : i8)
}
