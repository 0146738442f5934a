

module {
func.func @f() -> index
{
        t.a



 t.b
}
}


