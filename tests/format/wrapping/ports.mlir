hw.module @Queue(in %clock : !seq.clock, in %reset : i1, in %data : i64, in %valid : i1, out ready : i1) {
}
