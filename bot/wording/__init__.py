"""What both front ends say: the Fluent files, and the names of plays, people and results."""
