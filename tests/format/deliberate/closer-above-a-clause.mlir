t.mul maps = [
          #left,
          #right
        ]
        ins(%a : i8)
t.mul maps = [
  #left
]
  ins(%a : i8)
t.mul maps = [
      #left
    ]
t.next
