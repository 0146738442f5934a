%copy = linalg.generic
{indexing_maps = [#id, #id],
iterator_types = ["parallel"]}
ins(%eye : tensor<2xi8>)
outs(%eye : tensor<2xi8>) {
^bb0(%in: i8, %out: i8):
linalg.yield %in : i8
} -> tensor<2xi8>
