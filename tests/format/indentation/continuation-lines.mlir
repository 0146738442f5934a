%next = arith.addi %acc,
%i :
index
