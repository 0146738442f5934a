  scf.if %s{
  }else{
  }
  func.func @empty(){ }
