  %2 = linalg.matmul ins(%left, %right : tensor<128x256xf32, #first_encoding>, tensor<256x512xf32, #second_encoding>) outs(%sum : tensor<128x512xf32>) -> tensor<128x512xf32>
