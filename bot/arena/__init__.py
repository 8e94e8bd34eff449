"""Measures and tunes the computer players."""
