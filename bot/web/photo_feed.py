"""Photos go over the socket, so that only those at a table can have its players'."""

import base64

from bot.web import models


class PhotoFeed:
    """Remembers which photos one page has, and so sends each only when it changes."""

    def __init__(self) -> None:
        self._sent: dict[int, bytes] = {}

    def changes(self, due: dict[int, bytes]) -> list[models.Photo]:
        """Returns the messages that leave the page with just these JPEGs, by person."""
        sent, self._sent = self._sent, due
        return [
            models.Photo(person=each, image=_data_address(due[each]) if each in due else None)
            for each in sent | due
            if sent.get(each) != due.get(each)
        ]


def _data_address(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"
