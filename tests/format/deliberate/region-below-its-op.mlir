     %0 = t.reduce %a
       (%x: i8) {
         %1 = t.a
         %2 = t.b
       }
       finally {
         t.c
       }
