func.func private @only_the_result_moves(%image: tensor<1x224x224x3xf32>, %k: index) -> tensor<1x112x112x64xf32>
