// expected-error @+1 {{cannot be read, and so is copied}}
   func.func   @unbalanced( {
