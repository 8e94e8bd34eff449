"""Regional 保皇 in the chat."""

import asyncio

from bot.chat import buttons
from bot.services.group_settings import SETTINGS
from engine import to_record
from tests.engine.regional import about_to_be_caught, void_deal
from tests.support.club import everything, last, results, stack
from tests.support.people import prompt_of, steps


async def seated_for(club, deal):
    """Five people who have made this deal's moves."""
    people = await club.people(5)
    group = club.group(people)
    await club.configure(people[0], group, "Automatic passes")
    club.stacked.append(deal.dealt)
    await club.deal(group, people, deal.rules.name)
    await club.enact(deal, people)
    await asyncio.sleep(10)
    return group, people


def labels(person):
    return [button.text for button in steps(prompt_of(person))]


async def test_a_town_is_named_in_chinese_and_the_picker_keeps_the_families_apart(idle_club):
    await idle_club.start(default_language="zh")
    (ann,) = people = await idle_club.people(1)
    (lobby,) = await idle_club.say(ann, idle_club.group(people), "/newgame 潍坊")
    assert all(words in lobby.text for words in ("潍坊保皇", "205 张", "添2"))
    await idle_club.press(ann, lobby.chat, "更多")
    rows = [[b.text for b in row] for row in lobby.keyboard if row[0].data.startswith("k:")]
    assert [len(row) for row in rows] == [3, 2, 2, 2]
    assert rows[-1] == ["🃏 青岛保皇", "✓ 潍坊保皇"]


async def test_a_house_option_changes_a_preset_and_rules_say_what_is_in_force(club):
    (ann,) = people = await club.people(1)
    group = club.group(people)
    await club.configure(ann, group, "House", "Shandong", "Kept for last", "nothing kept")
    assert last(group).button("Kept for last: nothing kept")
    await club.configure(ann, group, "House", "Shandong", "Redoubles")
    await ann.press(
        last(group), buttons.ChooseSetting("redouble", SETTINGS["redouble"].values.index(True)).data
    )
    await asyncio.sleep(5)
    text = (await club.say(ann, group, "/rules weifang"))[0].text
    assert all(words in text for words in ("41 cards", "Redoubling", "Top🃏", "adds their highest"))
    assert not any(words in text for words in ("Claims", "caught"))


async def test_a_claim_is_confirmed_announced_and_counted(club):
    group, people = await club.table(5, "weihai")
    ann, bo, *others = people
    await club.press(ann, ann.chat, "Claim", 2)
    assert "−24" in prompt_of(ann).text
    await club.press(ann, ann.chat, "Yes", 2)
    await club.say(bo, bo.chat, "不抢")
    assert "2 of 5 have answered" in last(group).text
    assert "claims" not in last(group).text.split("⏳")[0]
    for person in others:
        await club.press(person, group, "No claim", 2)
    await asyncio.sleep(5)
    assert "Ann claims" in everything(group)
    await club.finish(group, people)
    assert "Claims: 1" in (await club.say(ann, group, "/stats"))[0].text


async def test_yields_add_cards_a_timeout_yields_and_a_call_shows_three(club):
    stack(club, {0: "BJ* S8 S8 S8", 1: "S2", 2: "H9 H9 H9", 3: "H9"}, "weifang")
    group, (_, bo, cy, di, _) = await club.table(5, "weifang")
    await asyncio.sleep(55)
    assert await club.moves() == [("0 yield", "timeout")]
    assert "costs you your ♠2" in prompt_of(bo).text
    await club.say(bo, bo.chat, "让位")
    await club.say(cy, cy.chat, "叫保 红桃9")
    assert "Bo yields, and adds ♠2" in everything(group)
    assert "Cy calls, showing ♥9 ♥9 ♥9" in everything(group)
    assert "You: guard" in prompt_of(di).text
    assert "Top🃏" in prompt_of(di).text


async def test_a_redouble_is_asked_of_the_commoners_and_names_nobody(club):
    stack(club, {0: "BJ*", 1: "LJ*"}, "weihai")
    group, people = await club.table(5, "weihai")
    ann, bo, cy, di, ed = people
    for person in people:
        await club.press(person, person.chat, "No claim", 1)
    await club.press(ann, ann.chat, "Accept", 2)
    for label in ("Declare", "Yes"):
        await club.press(bo, bo.chat, label, 2)
    for person in (ann, cy, di, ed):
        await club.press(person, person.chat, "Ready", 2)
    await asyncio.sleep(5)
    assert "isn't your turn" in (await club.press(ann, group, "No redouble", 1)).text
    for person, text in ((cy, "踢"), (di, "redouble"), (ed, "过")):
        await club.say(person, person.chat, text)
    assert "⚡ Redoubled!" in everything(group)


async def test_kept_cards_are_marked_and_a_play_that_could_be_caught_asks_first(club):
    group, people = await seated_for(club, about_to_be_caught())
    ann, *_, ed = people
    assert "🔒6" in prompt_of(ann).text
    assert "for last" in prompt_of(ann).text
    assert labels(ann) == ["9 risky"]
    assert "must be your last play" in (await club.say(ann, ann.chat, "6"))[0].text
    await club.say(ann, group, "9", reply_to=last(group))
    assert "you are caught" in last(ann.chat).text
    await club.press(ann, ann.chat, "Yes")
    await club.say(ed, ed.chat, "K")
    assert "Ann is caught, 5th!" in everything(group)
    assert "You're caught" in last(ann.chat).text
    assert "Caught: Ann" in (await club.finish(group, people)).text
    assert "Times caught: 1" in (await club.say(ann, group, "/stats"))[0].text


async def test_a_void_deal_is_told_and_exported_and_counts_for_nothing(club):
    group, (ann, *_) = await seated_for(club, void_deal())
    assert "Nobody took the throne" in results(group)[0].text
    assert "commoner" not in results(ann.chat)[0].text
    (record,) = await club.export()
    assert (record["moves"], record["scores"]) == (to_record(void_deal())["moves"], [0] * 5)
    assert "No finished deals" in (await club.say(ann, group, "/stats"))[0].text
    (history,) = await club.say(ann, group, "/history")
    assert "No deal" in history.text
    await ann.press(history, buttons.ShowPastDeal(1, 1).data)
    await asyncio.sleep(5)
    assert "nobody can be made to call" in history.text
    await club.restart()
    assert "Deal 2" in (await club.say(ann, group, "/next"))[0].text
