     t.op dense<[[ 1, -20],
                 [10,   2]]>
     t.op dense<[[ 1,  2 ],
                 [ 3,  4 ]]>
