^next ( %x : i32 ) :
