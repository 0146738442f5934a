gpu.launch blocks(%x) in (%n = %m)
 module(@kernels) {
gpu.terminator
}
