!pair=tuple <i1,  complex< f32 >>
