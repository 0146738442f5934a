t.f {
t.a
%2nd = t.b
}
