  t.ports(in %p : i1, out q: i1)
