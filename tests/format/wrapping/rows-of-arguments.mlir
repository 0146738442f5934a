func.func private @f(%a0: i8, %a1: i8,
    %b0: i8, %b1: i8,
    %c: i8) -> i8
func.func private @g(%a0: i8, %a1: i8,
    %b0: i8, %b1: i8) -> i8
