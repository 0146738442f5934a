  %1 = t.map kind=add size =4 %r#1[ %x , %x ]  [1]: i32
t.mesh <["x"=2]>
