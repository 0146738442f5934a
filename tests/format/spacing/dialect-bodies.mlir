  %3 = t.body #t.kept< a ,  b > : !t.buffer<*>{%b} => !t.time
