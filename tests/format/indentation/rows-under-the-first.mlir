%eye = arith.constant dense<[[1, 0],
[0, 1]]> : tensor<2x2xi8>
