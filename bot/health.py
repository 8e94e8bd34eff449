"""A file beside the database, touched while the bot is in touch with Telegram."""

import time
from contextlib import suppress
from pathlib import Path

TOUCH_SECONDS = 10
STALE_SECONDS = 120


class Heartbeat:
    def __init__(self, database_path: Path) -> None:
        self._path = Path(f"{database_path}.alive")
        self._touched_at = -float(TOUCH_SECONDS)

    def beat(self) -> None:
        if time.monotonic() - self._touched_at >= TOUCH_SECONDS:
            self._touched_at = time.monotonic()
            with suppress(OSError):  # a missed beat is itself the report
                self._path.touch()

    def stop(self) -> None:
        with suppress(OSError):
            self._path.unlink()

    def is_alive(self) -> bool:
        try:
            return time.time() - self._path.stat().st_mtime < STALE_SECONDS
        except OSError:
            return False
