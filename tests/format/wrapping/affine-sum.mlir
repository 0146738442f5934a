#m = affine_map<(d0, d1) -> ((d0 * 64 + d1) floordiv 1024 + ((d0 * 64 + d1) mod 1024) floordiv 32 + ((d0 * 64 + d1 + 4096) mod 1024) mod 32)>
