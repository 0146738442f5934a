#map=affine_map< (d0,d1) [s0]->(d0+d1*2-s0,- d0,(d0)floordiv 4) >
#set  =  affine_set<(d0):(d0-1>=0,d0==0)>
