t.loop {
  t.yield
} attributes {inclusive_upper_bound = array<i1: true>, independent = [#t.device<none>], unroll = 16 : i32}
