func.func private @f(%a: tensor<128x256x512x1024xf32>) -> (tensor<128x256x512x1024xf32>, tensor<128x256x512x1024xf32>, tensor<128x256x512x1024xf32>, tensor<128x256x512x1024xf32>)
