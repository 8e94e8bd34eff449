"""Reading what people type: plays, answers, and commands by their Chinese names."""
