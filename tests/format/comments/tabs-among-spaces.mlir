t.f {
  // one
	// two
	  // three
  t.a
	// four
	  // five
  t.b
}
