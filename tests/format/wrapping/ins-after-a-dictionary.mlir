t.op {
  a = 1
} ins(%a, %b : tensor<128x256x512x1024xf32>, tensor<128x256x512x1024xf32>) outs(%c : tensor<128x256x512x1024xf32>)
