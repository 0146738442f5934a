t.last #t.body<kept   as
     written>
