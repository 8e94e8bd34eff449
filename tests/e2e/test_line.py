"""The line for a seat, as those in it and their group are told of it."""

import asyncio

from tests.support.club import last, newest_with, results, until
from tests.support.people import ASIDE, prompt_of


async def full_table(club, in_line, rules="guizi"):
    people = await club.people(5 + in_line)
    group = club.group(people)
    await club.deal(group, people[:5], rules)
    for person in people[5:]:
        assert "You're in line" in (await club.press(person, group, "Get in line")).text
    return group, people[:5], people[5:]


async def play_out(club, group, players):
    before = len(results(group))
    for person in players:
        person.say(person.chat, "/auto on")
    await until(lambda: len(results(group)) > before, 3600)
    await asyncio.sleep(5)


async def test_the_line_is_shown_and_a_seat_is_offered_taken_and_given_up(club):
    group, players, (flo,) = await full_table(club, 1)
    assert "In line: Flo" in last(group).text
    assert ("number 1 in line" in last(flo.chat).text, last(flo.chat).silent) == (True, True)
    await play_out(club, group, players)
    (rising,) = [
        each for each in players if f"Getting up for them: {each.name}" in last(group).text
    ]
    offer = last(flo.chat)
    assert ("A seat is free for you" in offer.text, offer.silent) == (True, False)
    assert all(ASIDE.search(button.text) for button in offer.buttons)

    answer = await club.press(players[0], group, "Deal again")
    assert ("I deal once Flo" in answer.text, prompt_of(players[0])) == (True, None)
    await club.press(flo, flo.chat, "Sit at the table")
    assert "You've got up" in last(rising.chat).text
    assert f"In line: {rising.name}" in last(group).text
    assert (bool(prompt_of(flo)), prompt_of(rising)) == (True, None)


async def test_one_who_watches_is_sent_no_card_and_an_offer_that_lapses_can_be_had_again(club):
    group, players, (flo,) = await full_table(club, 1, "baohuang")
    sent = []
    flo.chat.listen(lambda _, message: sent.append(message.text))
    assert "You're in line" in (await club.press(flo, group, "My hand")).text
    assert "number 1 in line" in (await club.say(flo, flo.chat, "/hand"))[0].text
    await play_out(club, group, players)
    await asyncio.sleep(61)
    assert "no longer in line" in last(flo.chat).text
    assert [text for text in sent if "line" not in text] == ["/hand"]

    assert "Join once more" in (await club.press(flo, flo.chat, "Get in line")).text
    await club.restart()
    await club.say(flo, flo.chat, "/join")
    outlook = newest_with(group, "Deal again").text.partition("Next deal")[2]
    assert ("Flo" in outlook, "nobody pays tribute" in outlook) == (True, True)


async def test_an_admin_can_choose_that_nobody_gets_up(club):
    people = await club.people(6)
    group = club.group(people)
    await club.configure(people[0], group, "Losers get up: on")
    await club.deal(group, people[:5], "guizi")
    await club.say(people[5], group, "/join")
    await play_out(club, group, people[:5])
    assert ("In line: Flo" in last(group).text, "offered" in last(group).text) == (True, False)


async def test_a_scorecard_marks_the_deals_that_autoplay_played(club):
    group, (ann, bo) = await club.table(2, "guizi 2")
    await club.finish(group, [ann, bo])
    await club.say(ann, group, "/next")
    await club.say(bo, bo.chat, "/auto on")
    await club.finish(group, [ann])
    card = newest_with(group, "Rematch").text.split("\n")
    by_deal = {
        name: card[n + 1].split()
        for n, row in enumerate(card)
        for name in ("Ann", "Bo")
        if f" {name}  " in row
    }
    assert {name: ["💤" in each for each in deals] for name, deals in by_deal.items()} == {
        "Ann": [False, False],
        "Bo": [False, True],
    }
