import logging

import pytest

from bot.demo.standin import StandIn
from tests.support.api_spec import call_problems
from tests.support.club import Club
from tests.support.virtual_time import wall_clock


@pytest.fixture
async def idle_club(tmp_path, caplog, request):
    """A club whose bot has not been started. No test may leave an error or a bad call behind."""
    async with StandIn(clock=wall_clock, log_calls=True) as telegram:
        club = Club(telegram, tmp_path / "minghuang.db")
        yield club
        club.rest()
        await club.stop()
    assert call_problems(telegram.log, results=False) == []
    if not request.node.get_closest_marker("logs_errors"):
        logged = caplog.get_records("setup") + caplog.get_records("call")
        assert [record.getMessage() for record in logged if record.levelno >= logging.ERROR] == []


@pytest.fixture
async def club(idle_club):
    await idle_club.start()
    return idle_club
