"""The error that ends a command with one line instead of a traceback."""


class HostError(Exception):
    """A mistake that whoever runs the command can mend. The message names the cause."""
