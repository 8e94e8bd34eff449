"""Each group's booking, and its message."""

import logging

from storage.database import Reader
from storage.documents import dump, load
from storage.documents.booking import Booking, BookingPosting
from storage.writer import Write

log = logging.getLogger(__name__)


def save(booking: Booking) -> Write:
    """Stores a group's booking in the place of any earlier one."""
    return Write(
        "INSERT INTO bookings VALUES (?, ?, NULL)"
        " ON CONFLICT DO UPDATE SET document = excluded.document",
        (booking.group_id, dump(booking)),
    )


def save_posting(group_id: int, posting: BookingPosting) -> Write:
    """Stores what the group's chat shows of its booking."""
    return Write("UPDATE bookings SET posting = ? WHERE group_id = ?", (dump(posting), group_id))


async def load_all(reader: Reader) -> list[tuple[Booking, BookingPosting]]:
    """Returns every booking with its message, but for any that cannot be read."""
    loaded = []
    for group_id, document, posting in await reader.rows("SELECT * FROM bookings"):
        try:
            loaded.append((load(Booking, document), load(BookingPosting, posting or "{}")))
        except ValueError:
            log.error("group %d: its booking cannot be read, and is forgotten", group_id)
    return loaded
