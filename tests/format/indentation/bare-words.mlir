store %sum, %cell[] : memref<index>
 padded by 2
load %cell[]
