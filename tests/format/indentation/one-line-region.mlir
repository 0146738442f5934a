%m = vector.mask %mask { vector.reduction <add>, %v : vector<4xi8> into i8 } : vector<4xi1> -> i8
