"""The line for a seat, and a friends' table, at the card table."""

import asyncio

from tests.e2e.test_friends import follow, friends, link_in
from tests.support.club import until
from tests.support.pages import table_button


async def test_a_watcher_gets_in_line_sees_no_hand_and_accepts_a_seat(club, visit):
    ann, bo = people = await club.people(2)
    group = club.group(people)
    await club.deal(group, [ann], "guizi")
    player, watcher = await visit(ann), await visit(bo, table_button(ann.chat))
    assert await watcher.request("sit") is None
    assert player.state["table"]["line"] == ["🪑 In line: Bo"]
    assert "number 1" in watcher.state["you"]["placeInLine"]
    player.autopilot()
    await until(lambda: watcher.state["you"]["offered"], 900)
    assert not any(state["you"]["hand"] for state in watcher.replies("table"))
    assert await player.request("deal", after=1) is None
    assert player.state["table"]["deals"] == 1
    assert await watcher.request("sit") is None
    assert len(watcher.state["you"]["hand"]["cards"]) == 20


async def test_the_host_shares_renews_and_removes_and_a_removed_page_is_sent_home(club, visit):
    ann, bo = await friends(club, 2, "guizi 1")
    link, (cy,) = link_in(ann.chat), await club.people(1, ["Cy"])
    host, guest = await visit(ann), await visit(bo)
    outsider = await visit(cy, table_button(ann.chat))
    assert (outsider.state["type"], "f_" in str(outsider.received)) == ("home", False)
    old = guest.state["invitation"]
    assert (old["link"], old["isHost"], old["removable"]) == (link, False, [])
    assert old["sharing"].startswith("https://t.me/share/url?url=")
    for kind, more in ("renew", {}), ("remove", {"person": 1}), ("rules", {"rules": "weihai"}):
        assert await guest.request(kind, **more) == "refused-host_only"

    (removable,) = host.state["invitation"]["removable"]
    assert await host.request("remove", person=removable["person"]) is None
    assert await host.request("renew") is None
    await asyncio.sleep(1)
    new = host.state["invitation"]["link"]
    assert (guest.state["type"], new in str(guest.received)) == ("home", False)

    await follow(cy, new)
    assert await host.request("deal", after=0) is None
    for page in host, outsider:  # whose page the chat has led to the table
        page.autopilot()
    await until(lambda: host.state["scorecard"], 900)
    assert await outsider.request("rematch") is None
    assert outsider.state["invitation"]["link"] == new
