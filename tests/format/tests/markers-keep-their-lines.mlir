// Markers count lines, so this chunk keeps its own.


func.func @diagnostics() { t.first


// expected-error @+1 {{too long}}
%0="t.op"(%a) : (tensor<65536x1024xbf16>, tensor<1024x16384xbf16>) -> tensor<65536x16384x16384x16384xbf16> }
