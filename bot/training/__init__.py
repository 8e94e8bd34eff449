"""Trains the computer players by self-play. Start reading at `__main__.py`."""
