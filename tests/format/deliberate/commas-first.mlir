     t.record
       { x = 1
       , y = 2
       }
