"""What can go wrong with the database."""


class UnusableDatabase(Exception):
    """The file cannot be opened as ours, and was left as it is. The message says why."""


class CommitFailed(Exception):
    """Nothing of the commit was stored, as when the disk is full."""
