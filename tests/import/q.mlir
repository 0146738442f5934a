q.global @a : i8
q.global private @b = 1 : i8
q.global @c : i8 = 1 : index
q.func @f(%x: f32) {
  q.scope {
    %q = create <low = 1> : <f32>
    %r = create <low = 1, high = 2> in <lifo> {shared} : !q.queue<f32>
    %v, %done = pop %q : <f32>
    %sum = add %v, %v carry %x : f32, f32
    %g = generated %sum, %done {flag} : f32, !q.token -> i1
  }
  q.end
}
