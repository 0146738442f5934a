  t.short %in : i1 // A trailing comment forces no wrap, however far it runs past the width of the page.
