import asyncio

import pytest
from hypothesis import settings

from tests.support.virtual_time import VirtualTimeLoop, hold_clock_for_aiosqlite

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

hold_clock_for_aiosqlite()


@pytest.fixture(autouse=True)
def _quick_computers(request, monkeypatch):
    """Playouts are most of `normal`'s time, and only the players' own tests are about them."""
    if request.path.parent.name != "players":
        monkeypatch.setattr("engine.players.normal.PLAYOUT_CARDS", 0)


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "real_time: run on the real clock, as subprocesses and browsers need"
    )


def pytest_asyncio_loop_factories(config, item):
    if item.get_closest_marker("real_time"):
        return {"real": asyncio.new_event_loop}
    return {"virtual": VirtualTimeLoop}
