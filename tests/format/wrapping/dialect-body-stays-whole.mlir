#layout = #gpu.layout<{sizePerThread = [2, 2], threadsPerWarp = [4, 8], warpsPerBlock = [1, 1], order = [1, 0]}>
