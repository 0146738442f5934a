func.func private @f(%a: i8) -> i8 attributes {first_attribute = "the first value", second_attribute = "the second value", third = "the third value"}
module attributes {first_attribute = "the first value", second_attribute = "the second value", third = 3} {
}
