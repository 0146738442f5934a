%0 = t.reduce
    outs(%first, %second, %third : tensor<1024x1024x1024xf32>, tensor<1024x1024xf32>, tensor<1024x1024xf32>) {
      t.yield
    }
