"""Whoever loses, borrows or gets back a seat is told so."""

import asyncio

from bot.services.opener import MOST_OPENED_BY_ONE
from tests.support.club import everything, last, results


async def with_a_watcher(club):
    *players, flo = people = await club.people(6)
    group = club.group(people)
    await club.deal(group, players)
    return group, players, flo


async def test_someone_waiting_for_a_seat_that_is_taken_back_keeps_their_place(club):
    group, (ann, *_), flo = await with_a_watcher(club)
    for person, text in ((ann, "/leave"), (flo, "/join"), (ann, "/join")):
        await club.say(person, group, text)
    assert "number 1 in line" in last(flo.chat).text
    assert "In line: Flo" in last(group).text


async def test_owner_and_newcomer_both_hear_whose_seat_it_is_and_get_the_result(club):
    group, (ann, *others), flo = await with_a_watcher(club)
    await club.say(ann, group, "/leave")
    await club.press(flo, group, "Take over")
    assert "Flo took over your cards" in last(ann.chat).text
    assert "playing Ann's seat" in last(flo.chat).text
    await club.restart()
    await club.finish(group, [flo, *others])
    assert "Your cards (" not in everything(ann.chat)
    assert len(results(ann.chat)) == 1
    assert "playing Ann's seat" in results(flo.chat)[0].text


async def test_the_owner_can_have_the_seat_back_and_the_newcomer_no_other(club):
    group, players, flo = await with_a_watcher(club)
    ann, bo, *_ = players
    await club.say(ann, group, "/leave")
    await club.press(flo, group, "Take over")
    await club.press(ann, ann.chat, "my seat again")
    assert "Your cards (" in last(ann.chat).text
    assert "Your cards (" not in everything(flo.chat)
    assert "handed on" in last(flo.chat).text
    await club.say(bo, group, "/leave")
    assert "seen a hand" in (await club.press(flo, group, "Take over")).text
    await club.finish(group, players)
    assert results(flo.chat)


async def test_a_departure_without_a_service_message_is_noticed_by_an_admin_bot(club):
    group, (_, bo, cy, *_) = await club.table()
    group.promote_bot()
    group.tells_departures = False
    group.change_status(cy, "restricted", cy.introduce())
    await asyncio.sleep(10)
    assert "Cy left" not in last(group).text
    for person in (bo, cy):
        person.leave(group)
        await asyncio.sleep(10)
        assert f"{person.name} left" in last(group).text


async def test_anonymous_openers_cannot_take_all_the_tables(club):
    (ann,) = people = await club.people(1)
    *others, group = [club.group(people) for _ in range(MOST_OPENED_BY_ONE + 1)]
    for other in others:
        ann.say(other, "/newgame", anonymous=True)
    await asyncio.sleep(10)
    await club.say(ann, group, "/newgame", anonymous=True)
    assert "opened anonymously" in last(group).text
    for other in others:
        ann.say(other, "/join")
    await asyncio.sleep(10)
    await club.say(ann, group, "/newgame", anonymous=True)
    assert "ten tables" in (await club.press(ann, group, "Join")).text
