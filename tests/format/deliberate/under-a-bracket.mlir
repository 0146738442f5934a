     func.func private @f(%a : i8,
                          %b : i8)
