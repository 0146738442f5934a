%0 = t.mask %the_mask { t.reduce <add>, %source, %acc [2] : vector<1x[4]x1xf32> to vector<1x[4]xf32> } :
    vector<1x[4]x1xi1> -> vector<1x[4]xf32>
t.call @a_function_with_a_long_name(%the_first_argument, %the_second_argument, %the_third_argument, %x)
    : (i8, i8, i8, i8) -> ()
