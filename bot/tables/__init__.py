"""Tables: who sits where, whose move it is, and the one road by which either changes."""
