"""The daily deals: the life of a `day`, each member's `tries`, and the `standings`."""
