     t.op [
       @a(i8)
       @b(i8)
     ]
