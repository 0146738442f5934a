func.func @dot(%lhs:tensor<65536x1024xbf16>,%rhs:tensor<1024x4096xbf16>,%bias:tensor<4096xbf16>)->tensor<65536x4096xbf16> {
// CHECK: my.dot
%out=my.dot %lhs,%rhs,%bias {fused=true}:tensor<65536x4096xbf16>
return %out:tensor<65536x4096xbf16>
}
