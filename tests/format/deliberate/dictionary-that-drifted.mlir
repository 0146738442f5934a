%0 = t.conv {dilations = [1, 1],
                   strides = [2, 2]} : i8
