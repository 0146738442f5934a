     %0=t.op ins(%a : i8)
             outs(%b : i8)
