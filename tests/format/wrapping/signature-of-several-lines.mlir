func.func private @f(%a: i8, %b: i8,
  %c: i8)
  -> i8
