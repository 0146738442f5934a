%0 = tensor.insert_slice %the_source_tensor into %the_destination[%row, %column] [%height, %width] [1, 1]
%1 = tensor.extract_slice %source[%first_offset, %second_offset, %third_offset] [%first_size, %second_size, %third_size] [1, 1, 1]
t.store %the_value, %the_destination, offsets = [%row, %column], sizes = [%height, %width], strides = [1, 1]
