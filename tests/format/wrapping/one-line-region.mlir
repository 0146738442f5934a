  %6 = vector.mask %mask { vector.transfer_read %source[%row, %column], %pad : memref<?x?xf32>, vector<4x8xf32> } : vector<4x8xi1> -> vector<4x8xf32>
