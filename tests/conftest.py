import asyncio
import gc
import os
import shutil

import pytest
from hypothesis import settings

from tests.support.virtual_time import VirtualTimeLoop, hold_clock_for_aiosqlite

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

hold_clock_for_aiosqlite()

# Every move is synced, which on a disk takes a good part of the tests' time.
_RAM_DISK = "/dev/shm"
if os.access(_RAM_DISK, os.W_OK) and shutil.disk_usage(_RAM_DISK).free > 2**30:
    os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", _RAM_DISK)


@pytest.fixture(autouse=True)
def _quick_computers(request, monkeypatch):
    """Solving the last cards takes time, and only the players' own tests are about it."""
    if request.path.parent.name != "players" and not request.node.get_closest_marker(
        "real_computers"
    ):
        monkeypatch.setattr("engine.players.normal.ENDGAME_CARDS", 0)


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "real_time: run on the real clock, as subprocesses and browsers need"
    )


def pytest_collection_finish():
    """As the bot does once it is loaded."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


def pytest_asyncio_loop_factories(config, item):
    if item.get_closest_marker("real_time"):
        return {"real": asyncio.new_event_loop}
    return {"virtual": VirtualTimeLoop}
