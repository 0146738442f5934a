  %0=arith.addf %x,%x fastmath<nnan,nsz>:f32
