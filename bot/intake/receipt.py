"""The mark that an update has been handled."""

from storage import inbox
from storage.writer import Write


class Receipt:
    """Goes into the commit of the update's effect, so that the two are stored together or not."""

    def __init__(self, entry: inbox.Entry) -> None:
        self._write = inbox.save(entry._replace(payload=None))
        self.used = False

    def use(self) -> Write:
        self.used = True
        return self._write
