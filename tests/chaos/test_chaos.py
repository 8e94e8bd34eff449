import sys

import pytest

from bot.demo.standin import Fault
from engine import RULE_SETS
from tests.chaos.run import Plan, run_chaos


@pytest.mark.real_time
@pytest.mark.skipif(sys.platform != "linux", reason="needs signals, and limits on another process")
async def test_twenty_tables_lose_nothing_to_a_bad_network_a_full_disk_a_freeze_and_kills(tmp_path):
    plan = Plan(
        seed=13, kills=4, most_calls_in_a_life=2000, fault_seconds=0.1, last_deal_unkilled=False
    )

    report = await run_chaos(plan, tmp_path)

    assert report.violations == []
    assert report.figures["kills"].total() == plan.kills
    assert {*report.figures["failed calls"]} == {*Fault}
    assert report.figures["troubles"] == {"full disks": 1, "short freezes": 1}
    assert {"ButtonPlayer", "Typist", "PagePlayer"} <= {*report.figures["moves"]}
    assert {*report.figures["deals"]} == {*RULE_SETS}
