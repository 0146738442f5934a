  %1 = linalg.generic {indexing_maps = [#last, #all], iterator_types = ["parallel", "parallel"]} ins(%bias : tensor<16384xbf16>) outs(%0 : tensor<65536x16384xbf16>) {
  ^bb0(%b: bf16, %x: bf16):
    linalg.yield %x : bf16
  } -> tensor<65536x16384xbf16>
