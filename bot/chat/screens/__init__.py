"""Messages as pure functions of views. Nothing here sees a whole deal."""
