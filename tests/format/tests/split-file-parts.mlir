// RUN: split-file %s %t
//--- a.mlir
 t.a
//--- b.py
def f(x,y=2):
    # it's (open
// -----
//--- c.mlir
 t.c
//--- d.txt
  ( last
