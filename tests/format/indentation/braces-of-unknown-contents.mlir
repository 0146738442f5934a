t.jump %n {
default: ^far,
1: ^near
}
