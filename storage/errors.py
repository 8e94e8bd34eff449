"""What can go wrong with the database."""


class UnusableDatabase(Exception):
    """The file cannot be opened as ours, and was left as it is. `problem` is a code for why."""

    def __init__(self, problem: str, **details: object) -> None:
        super().__init__(problem, details)
        self.problem = problem
        self.details = details


class CommitFailed(Exception):
    """Nothing of the commit was stored, as when the disk is full."""
