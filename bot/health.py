"""Signs that the bot can work: a file that it touches while it hears Telegram, and disk room."""

import os
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

from bot.errors import HostError

TOUCH_SECONDS = 10
STALE_SECONDS = 120
TRIAL_BYTES = 2**18


def check_room(folder: Path) -> None:
    """Raises `HostError` if a trial write fails, since free space says nothing of quotas."""
    try:
        with TemporaryFile(dir=folder, buffering=0) as trial:
            for _ in range(2):  # a first write may be cut short without an error
                trial.write(os.urandom(TRIAL_BYTES))
            os.fsync(trial.fileno())
    except PermissionError:
        pass  # whoever asks need not be the bot's user
    except OSError as error:
        raise HostError("no-room", path=folder, why=error.strerror) from None


class Heartbeat:
    """The files beside the database by which a running bot tells `health` how it is."""

    def __init__(self, database_path: Path) -> None:
        self._path = Path(f"{database_path.resolve()}.alive")
        self._behind = Path(f"{database_path.resolve()}.behind")
        self.files = (self._path, self._behind)
        self._touched_at = -float(TOUCH_SECONDS)

    def beat(self) -> None:
        """Records that the bot has just heard from Telegram."""
        if time.monotonic() - self._touched_at >= TOUCH_SECONDS:
            self._touched_at = time.monotonic()
            with suppress(OSError):  # a missed beat is itself the report
                self._path.touch(mode=0o600)

    def set_behind(self, behind: bool) -> None:
        """Records whether the bot has more work than it can keep up with."""
        with suppress(OSError):
            if behind:
                self._behind.touch(mode=0o600)
            else:
                self._behind.unlink()

    def stop(self) -> None:
        """Removes the files, as the bot is stopping."""
        self.set_behind(False)
        with suppress(OSError):
            self._path.unlink()

    def is_behind(self) -> bool:
        """Says whether the bot last reported that it cannot keep up."""
        return self._behind.exists()

    def is_alive(self) -> bool:
        """Says whether the bot has heard from Telegram in the last `STALE_SECONDS`."""
        try:
            return time.time() - self._path.stat().st_mtime < STALE_SECONDS
        except FileNotFoundError:
            return False
