"""Matches and the daily deals over the card table's socket."""

import asyncio

from bot.tables.table import IDLE_SECONDS
from tests.support.club import until
from tests.support.daily import WORKING, daily_worker
from tests.support.pages import table_button

__all__ = ["daily_worker"]


async def played_out(*pages):
    for page in pages:
        page.autopilot()
    await until(lambda: all(page.deal["result"] for page in pages), 3600)


def cards_left(page):
    return {row["seat"] for row in page.deal["result"]["rows"] if row["left"]}


async def test_a_match_is_chosen_played_ended_by_vote_and_played_again(club, visit):
    people = await club.people(2)
    group = club.group(people)
    await club.say(people[0], group, "/newgame guizi")
    await club.say(people[1], group, "/join")
    ann, bo = pages = [await visit(person) for person in people]
    assert await ann.request("length", length=25) == "refused-match_length"
    for kind, fields in (("length", {"length": 4}), ("deal", {"after": 0})):
        assert await ann.request(kind, **fields) is None
    await played_out(*pages)
    assert await ann.request("rules", rules="baohuang") == "refused-match_under_way"
    await ann.request("again", after=1)
    assert (bo.state["table"]["match"]["awaited"], bo.state["you"]["awaited"]) == ("Bo", True)
    await bo.request("again", after=1)
    assert ann.state["table"]["dealName"] == "Deal 2 of 4"
    await bo.request("end")
    assert ("1 of the 2" in bo.state["table"]["match"]["votes"], bo.state["scorecard"]) == (
        True,
        None,
    )
    await ann.request("end")
    (record,) = await club.export()
    rows = ann.state["scorecard"]["sections"][0]["rows"]
    own = [int(row["points"].replace("−", "-")) for row in rows if row["own"]]
    assert (len(rows), own) == (5, record["scores"][:1])
    for page in pages:
        assert await page.request("rematch") is None
    assert (ann.state["id"], ann.state["table"]["dealName"]) == (bo.state["id"], "Deal 1 of 4")
    assert ann.state["table"]["next"] is None
    await ann.request("end")  # an admin needs no second vote
    assert bo.state["table"]["closed"]


async def test_a_page_that_missed_the_end_of_a_match_still_gets_its_scorecard(club, visit):
    people = await club.people(2)
    group = club.group(people)
    await club.say(people[0], group, "/newgame guizi 1")
    await club.say(people[0], group, "/fill")
    link = table_button(people[0].chat)
    present = await visit(people[0], link)
    await played_out(present)
    await club.stop()
    await club.start()
    late, watcher = [await visit(person, link) for person in people]
    assert late.state["scorecard"] == present.state["scorecard"] is not None
    assert late.deal["result"] == present.deal["result"]
    assert (watcher.state["type"], watcher.replies("refused")[0]["why"]) == (
        "home",
        "refused-table_closed",
    )
    ended = late.state["id"]
    assert await late.request("rematch") is None
    assert late.state["id"] != ended
    await late.close()
    await asyncio.sleep(IDLE_SECONDS)
    assert (await visit(people[0], link)).state["type"] == "home"


async def test_the_daily_deals_show_no_other_hand_and_nobody_can_watch(club, visit, daily_worker):
    people = await club.people(3)
    group = club.group(people[:2])
    await club.say(people[0], group, "/daily")
    ann, bo, stranger = [await visit(person) for person in people]
    assert ann.state["daily"] == [{"group": 1, "title": "Friday", "played": 0, "of": 3}]
    assert await stranger.request("daily", group=1) == "refused-not_a_member"
    await ann.request("daily", WORKING + 1, group=1)
    assert ann.replies("dealt") == [{"type": "dealt", "group": 1}]
    await ann.request("daily", group=1)
    table = ann.state["id"]
    assert (ann.state["table"]["hints"], ann.state["you"]["tip"]) == (False, False)
    assert await bo.request("go", table=table) == "refused-not_a_member"
    assert (await visit(people[1], table_button(people[0].chat))).state["type"] == "home"
    withheld = 0
    for number in (1, 2, 3):
        await played_out(ann)
        assert cards_left(ann) <= {0}
        withheld += sum(seat["cards"] for seat in ann.deal["seats"][1:])
        await ann.request("replay", deal=number)
        seats = ann.replies("replay")[-1]["seats"]
        assert [seat["cards"] is None for seat in seats] == [False, True, True, True, True]
        assert await bo.request("replay", table=table, deal=number) == "refused-no_such_deal"
        await ann.request("again", after=number)
    assert withheld
    reloaded = await visit(people[0], table=table)
    assert reloaded.deal["result"] == ann.deal["result"]
    assert await bo.request("go", table=table) == "refused-table_closed"
    assert await ann.request("review", WORKING + 1, deal=3) is None
    assert not ann.replies("review")[0]["failed"]
    await ann.request("daily", group=1)
    rows = ann.replies("standings")[0]["board"]["sections"][0]["rows"]
    assert {(row["name"], row["own"]) for row in rows} == {("Ann", True), ("Hard computer", False)}
