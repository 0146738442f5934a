  %2 = memref.reinterpret_cast %a to offset: [0], sizes: [4] : memref<4 x f32> to memref<4xf32>
