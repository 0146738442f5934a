func.func private @a_function_with_a_long_name(%a: tensor<8x8xf32>, %b: tensor<8x8xf32>,
                                               %c: tensor<8x8xf32>, %d: tensor<8x8xf32>, %e: tensor<8xf32>) -> i1
%0 = t.contract {
  maps_of_the_operands = [affine_map<(batch, row, column, depth) -> (batch, row * 2 + depth, column * 2)>,
                          affine_map<(batch, row, column, depth) -> (batch)>],
  fits = [1,
          2]
}
