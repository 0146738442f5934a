     t.op {list = [
         1,
         2
     ]}
