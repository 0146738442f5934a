     t.fill ins(%a : i8)
           outs(%b : i8)
