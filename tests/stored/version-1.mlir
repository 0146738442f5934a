q.scope @s {
  %c = constant 1 : i8
  %i = constant 0 : index
  %sum = add %c, %c in <lifo> : i8
  %product = mul %sum, %c : i8
  %q = create read|write "a, b" lifo shared depth 4 : <f32>
  %v = pop %q[1, %i] : !q.queue<f32>
  cell {}
}
"q.func"() <{function_type = (i8) -> (), sym_name = "f"}> ({
^entry(%a: i8):
  q.jump (%a, %a), () over 1 to 2, 3 ^next
^next:
  q.end
}) : () -> ()
