func.func private  @${NAME}(tensor<${SIZE}xf32>)
