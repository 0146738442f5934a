    t.make_a_tuple_from(a = tensor<128x256x512x1024xf32>, b = tensor<128x256x512x1024xf32>, c = tensor<128x256x512x1024xf32>,
                        d = i8)
