"""Brings each chat up to date with the stored state, within that chat's budget."""
