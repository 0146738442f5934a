#transposed = affine_map<(batch, heads, rows, columns, depth) -> (batch, heads, columns, rows, depth * 2 + 1)>
#accesses = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
#layout = #gpu.layout<{sizePerThread = [2, 2], threadsPerWarp = [4, 8], warpsPerBlock = [1, 1], order = [1, 0]}>
func.func @project(%tokens: tensor<65536x1024xbf16>, %weights: tensor<1024x16384xbf16>, %bias: tensor<16384xbf16>) -> tensor<65536x16384xbf16> {
  %0 = "stablehlo.dot"(%tokens, %weights) : (tensor<65536x1024xbf16>, tensor<1024x16384xbf16>) -> tensor<65536x16384xbf16>
  %1 = linalg.generic {indexing_maps = [#last, #all], iterator_types = ["parallel", "parallel"]} ins(%bias : tensor<16384xbf16>) outs(%0 : tensor<65536x16384xbf16>) {
  ^bb0(%b: bf16, %x: bf16):
    linalg.yield %x : bf16
  } -> tensor<65536x16384xbf16>
  return %1 : tensor<65536x16384xbf16>
}
func.func private @only_the_result_moves(%image: tensor<1x224x224x3xf32>, %k: index) -> tensor<1x112x112x64xf32>
func.func @clauses() {
  %2 = linalg.matmul ins(%left, %right : tensor<128x256xf32, #first_encoding>, tensor<256x512xf32, #second_encoding>) outs(%sum : tensor<128x512xf32>) -> tensor<128x512xf32>
  %3:2 = scf.for %index = %lower_bound to %upper_bound step %stride iter_args(%total = %zero, %count = %none) -> (f32, i64) {
    scf.yield %total, %count : f32, i64
  }
  %4 = "t.convolve"(%image, %kernel) <{dilations = array<i64: 1, 1>, padding = "same", strides = array<i64: 2, 2>, groups = 1 : i64, layout = "nhwc"}> : (tensor<8xf32>, tensor<2xf32>) -> tensor<4xf32>
  %5 = tt.dot %a, %b, %c : tensor<64x32xf16, #ttg.dot_op<{opIdx = 0, parent = #mma}>> * tensor<32x64xf16, #ttg.dot_op<{opIdx = 1, parent = #mma}>> -> tensor<64x64xf32, #mma>
  %6 = vector.mask %mask { vector.transfer_read %source[%row, %column], %pad : memref<?x?xf32>, vector<4x8xf32> } : vector<4x8xi1> -> vector<4x8xf32>
  %primes = arith.constant dense<[2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97, 101, 103, 107, 109, 113]> : tensor<30xi32>
  %rows = arith.constant dense<[[0.125, 0.25, 0.375, 0.5, 0.625], [0.75, 0.875, 1.0, 1.125, 1.25], [1.375, 1.5, 1.625, 1.75, 1.875]]> : tensor<3x5xf32>
  %blob = arith.constant dense<"0x000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F"> : tensor<48xi8>
  %in, %out = firrtl.instance child sym @child @Child(in request: !firrtl.uint<32>, out response: !firrtl.uint<32>)
  %first_result, %second_result, %third_result, %fourth_result, %fifth_result, %sixth_result, %seventh_result = t.many
  t.short %in : i1 // A trailing comment forces no wrap, however far it runs past the width of the page.
  t.text "éééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééééé" : i1
}
hw.module @Queue(in %clock : !seq.clock, in %reset : i1, in %data : i64, in %valid : i1, out ready : i1) {
}

func.func @aligned(%rows: vector<3x5xf32>,
                   %columns: vector<5x7xf32>) -> vector<3x7xf32> {
  %loaded = vector.transfer_read %source[%zero, %zero, %zero, %zero], %padding {in_bounds = [true, true, true, true, true, true, true, true, true, true, true, true, true, true]} :
    memref<?xi8>, vector<1xi8>
  %sum = linalg.generic {indexing_maps = [#first, #second, #third], iterator_types = ["parallel", "parallel", "reduction"]}
    ins(%a : tensor<2xf32>) outs(%b : tensor<2xf32>)
  %offset = affine.apply affine_map<()[s0, s1, s2] -> (s0 + s1 * 128 + s2 * 64 + 512)>()[%first, %second, %third]
}
