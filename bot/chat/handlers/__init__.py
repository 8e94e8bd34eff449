"""What each command and button does. A handler parses, calls one service method, and draws."""
