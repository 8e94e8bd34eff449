import sys

import pytest

from bot.demo.standin import Fault
from tests.chaos.run import Plan, run_chaos


@pytest.mark.real_time
@pytest.mark.skipif(sys.platform != "linux", reason="needs signals, and limits on another process")
async def test_tables_matches_and_daily_deals_lose_nothing_to_faults_and_kills(tmp_path):
    plan = Plan(
        seed=13,
        kills=4,
        tables=4,
        matches=1,
        dailies=1,
        more_dailies=False,
        daily_players=2,
        evenings=0,  # a booking is minutes ahead
        most_calls_in_a_life=300,
        failing_calls=0.05,
        fault_seconds=0.1,
        stuck_seconds=300,
        last_deal_unkilled=False,
    )

    report = await run_chaos(plan, tmp_path)

    assert report.violations == []
    assert report.figures["kills"].total() == plan.kills
    assert {*report.figures["failed calls"]} == {*Fault}
    assert report.figures["troubles"] == {"full disks": 1, "short freezes": 1}
    assert {"ButtonPlayer", "Typist", "PagePlayer"} <= {*report.figures["moves"]}
    assert len(report.figures["deals"]) == plan.tables + plan.matches
    assert report.figures["matches finished"] >= 2
    assert report.figures["daily tries finished"] == plan.daily_players
