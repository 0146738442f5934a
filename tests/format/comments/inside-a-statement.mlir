t.third %a, // first operand
// about the second
%b
