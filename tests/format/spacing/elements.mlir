  %4 = arith.constant dense<[(1.0,2.0),(- 3.0,4.0)]>:tensor<2xcomplex<f32>>
