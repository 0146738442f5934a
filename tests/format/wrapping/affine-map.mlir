#transposed = affine_map<(batch, heads, rows, columns, depth) -> (batch, heads, columns, rows, depth * 2 + 1)>
