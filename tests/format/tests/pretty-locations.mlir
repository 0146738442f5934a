t.f(%a: i8 my-models/net.py:3:9) {
return /home/net.py:4:11
} net.py:3:1
