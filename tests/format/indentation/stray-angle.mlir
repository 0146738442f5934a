t.compare %a < %b
