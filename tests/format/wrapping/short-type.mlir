%size = t.size_of on(#t.affinity<@the_first_of_many_devices>) tensor<4096x4096x4096xf32, #a_long_encoding> : index
