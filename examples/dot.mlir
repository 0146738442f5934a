func.func @dot(%lhs:tensor<128x1024xbf16>,%rhs:tensor<1024x4096xbf16>,%bias:tensor<4096xbf16>)->tensor<128x4096xbf16> {
// CHECK: my.dot
%out=my.dot %lhs,%rhs,%bias {fused=true}:tensor<128x4096xbf16>
return %out:tensor<128x4096xbf16>
}
