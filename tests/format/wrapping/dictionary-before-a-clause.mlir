  %sum = linalg.generic {indexing_maps = [#first, #second, #third], iterator_types = ["parallel", "parallel", "reduction"]}
    ins(%a : tensor<2xf32>) outs(%b : tensor<2xf32>)
