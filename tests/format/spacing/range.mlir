%r=t.range %a:%b:%c:!t.range
