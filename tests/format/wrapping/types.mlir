  %0 = "stablehlo.dot"(%tokens, %weights) : (tensor<65536x1024xbf16>, tensor<1024x16384xbf16>) -> tensor<65536x16384xbf16>
