"""Two real runs that differ only in secrets send a reader the same, button data included."""

from random import Random

import pytest

from bot.demo.standin import StandIn
from engine import RULE_SETS, apply, legal_moves, rule_set, seat_view, shuffled_hands, start_deal
from tests.support.club import Club
from tests.support.reshuffling import reshuffled
from tests.support.virtual_time import wall_clock

READER = 2


async def sent_during(deal, database_path):
    """What the group and the reader are sent while five people make the deal's moves."""
    async with StandIn(clock=wall_clock, log_calls=True) as telegram:
        club = Club(telegram, database_path)
        await club.start()
        people = await club.people(5)
        group = club.group(people)
        await club.configure(people[0], group, "Automatic passes")
        club.stacked.append(deal.dealt)
        await club.deal(group, people, deal.rules.name)
        await club.enact(deal, people, pause=7)
        await club.stop()
    return [
        [
            (call.method, call.params.get("text"), call.params.get("reply_markup"))
            for call in telegram.log
            if call.params.get("chat_id") == chat.id and call.method != "deleteMessage"
        ]
        for chat in (group, people[READER].chat)
    ]


def begun(rules, rng):
    deal = start_deal(rules, shuffled_hands(rules, rng))
    while len(deal.moves) < 16:
        deal = apply(deal, rng.choice(legal_moves(seat_view(deal, rng.choice(deal.due)))))
    return deal


def has_the_bots_suits(deal):
    """A tap names ranks, so a twin can be played only if the bot would choose the same suits."""
    now = start_deal(deal.rules, deal.dealt)
    for move in deal.moves:
        if move not in legal_moves(seat_view(now, move.seat)):
            return False
        now = apply(now, move)
    return True


@pytest.mark.parametrize("name", RULE_SETS)
async def test_the_group_and_a_seat_are_sent_the_same_whatever_they_cannot_know(name, tmp_path):
    rng = Random(5)
    while True:
        deal = begun(rule_set(name), rng)
        twin = reshuffled(deal, READER, rng)
        if twin.court.guard != deal.court.guard and has_the_bots_suits(twin):
            break
    (group, private), (twin_group, twin_private) = [
        await sent_during(each, tmp_path / f"{n}.db") for n, each in enumerate((deal, twin))
    ]
    assert len(group) > 12
    assert group == twin_group
    assert private == twin_private
