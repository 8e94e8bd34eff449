"""The line for a seat, through the game server alone."""

import asyncio
from collections import Counter

import pytest

from bot.services.asker import Asker
from bot.tables import MOST_IN_LINE, Reason
from engine import Level
from tests.engine.sheet import dealt
from tests.support.club import until
from tests.support.deals import going_out, opened
from tests.support.server import ANN, BO, CY, DI, ED, FLO, GUS, HAL, IVY, PEOPLE, asker
from tests.tables.test_invariants import a_deal_ending, refused

# Ann is the emperor and Ed the guard.
COURT_LOSES = a_deal_ending([1, 2, 0, 3])  # Ann comes third, and Ed is left with his cards
DRAWN = a_deal_ending([0, 1, 2, 3])


async def after(server, deal, line, length=None, **settings):
    """The id of a table that has just played this deal, while these people got in line."""
    server.stacked += [deal.dealt] * 3
    group = await server.group(auto_pass=False, turn_seconds=None, **settings)
    table = (await server.seats.open(Asker(None), group, deal.rules.name, length)).id
    for person in (*PEOPLE[:5], *line):
        await server.seats.sit(asker(person), table)
    await server.enact(table, deal)
    return table


def seen(server, table):
    view = server.tables.view(table)
    return view.table.players, view.table.waiting, view.offers


async def test_losers_get_up_last_out_first_and_go_to_the_back(server):
    table = await after(server, COURT_LOSES, [FLO, GUS, HAL])
    assert seen(server, table) == ((ANN, BO, CY, DI, ED), (FLO, GUS, HAL), (FLO, GUS))
    await server.seats.sit(asker(GUS), table)
    assert seen(server, table) == ((ANN, BO, CY, DI, GUS), (FLO, HAL, ED), (FLO,))
    await server.seats.sit(asker(FLO), table)
    assert seen(server, table) == ((FLO, BO, CY, DI, GUS), (HAL, ED, ANN), ())
    with refused(Reason.ALREADY_WAITING):
        await server.seats.sit(asker(ED), table)


async def test_one_who_has_just_got_up_does_not_unseat_the_other_loser(server):
    table = await after(server, COURT_LOSES, [FLO])
    await server.seats.sit(asker(FLO), table)
    await server.seats.leave(asker(ED), table)
    await server.seats.sit(asker(ED), table)
    assert seen(server, table) == ((ANN, BO, CY, DI, FLO), (ED,), ())
    await server.seats.leave(asker(BO), table)
    assert seen(server, table)[2] == (ED,)


async def test_the_line_takes_computers_seats_then_abandoned_ones_then_losers(server):
    server.stacked.append(COURT_LOSES.dealt)
    table = await server.dealt([ANN, BO, CY, DI], level=Level.EASY)
    for person in (FLO, GUS, HAL):
        await server.seats.sit(asker(person), table)
    await server.seats.leave(asker(CY), table)
    for person in (ANN, BO, DI):
        await server.play.set_autoplay(asker(person), table, True)
    await until(lambda: not server.tables.view(table).playing, 3600)
    rising = [person for person in server.tables.view(table).table.rising if person != CY]
    taken = []
    for person in (FLO, GUS, HAL):
        taken.append((await server.seats.sit(asker(person), table)).table.seat_of(person))
    assert taken == [4, 2, rising[0] - ANN]
    assert server.tables.view(table).table.waiting == (rising[0],)


async def test_after_a_draw_whoever_has_sat_longest_gets_up(server):
    table = await after(server, DRAWN, [FLO, GUS])
    assert seen(server, table)[2] == (FLO,)
    await server.seats.sit(asker(FLO), table)
    await server.seats.deal(asker(FLO), table)
    await server.enact(table, DRAWN)
    await server.seats.sit(asker(GUS), table)
    assert seen(server, table) == ((FLO, GUS, CY, DI, ED), (ANN, BO), ())


async def test_an_offer_goes_to_the_next_after_a_minute_or_stays_with_its_holder(server):
    table = await after(server, DRAWN, [FLO, GUS])
    await server.seats.deal(asker(ANN), table)
    await asyncio.sleep(59)
    assert (seen(server, table)[2], server.tables.view(table).playing) == ((FLO,), None)
    await asyncio.sleep(2)
    assert seen(server, table)[1:] == ((GUS,), (GUS,))
    await server.seats.sit(asker(FLO), table)  # too late to hold this deal up again
    await asyncio.sleep(60)
    assert server.tables.view(table).playing.owners == (ANN, BO, CY, DI, ED)
    assert seen(server, table)[1] == (FLO,)


async def test_a_called_deal_starts_with_the_last_answer(server):
    table = await after(server, COURT_LOSES, [FLO, GUS])
    await server.seats.deal(asker(ED), table)
    assert not (await server.seats.sit(asker(FLO), table)).playing
    view = await server.seats.leave(asker(GUS), table)
    assert view.playing.owners == (ANN, BO, CY, DI, FLO)


async def test_an_offer_does_not_run_out_while_the_bot_is_down(server):
    table = await after(server, DRAWN, [FLO])
    await asyncio.sleep(50)
    await server.stop()
    await asyncio.sleep(600)
    await server.start()
    await asyncio.sleep(50)
    assert FLO in (await server.seats.sit(asker(FLO), table)).table.people


async def test_a_group_can_choose_that_nobody_gets_up(server):
    table = await after(server, COURT_LOSES, [FLO], rotation=False)
    assert (await server.seats.deal(asker(ANN), table)).playing.owners == (ANN, BO, CY, DI, ED)
    assert seen(server, table)[1] == (FLO,)


async def test_a_match_keeps_its_players_and_its_line_has_the_losers_seats_in_the_rematch(server):
    table = await after(server, COURT_LOSES, [FLO, GUS, HAL], length=2)
    assert seen(server, table)[2] == ()
    await server.seats.deal(asker(ANN), table)
    await server.enact(table, COURT_LOSES)
    again = (await server.services.rematches.ask(asker(BO), table)).id
    assert seen(server, again)[1:] == ((FLO, GUS, HAL), (FLO, GUS))
    for person in (FLO, GUS):
        await server.seats.sit(asker(person), again)
    for person in (CY, DI):
        view = await server.seats.ready(asker(person), again, 0)
    assert (view.playing.owners, view.table.waiting) == ((FLO, BO, CY, DI, GUS), (HAL,))


@pytest.mark.parametrize(("pause", "carried"), [(60, (FLO,)), (3600, ())])
async def test_the_groups_next_table_takes_over_a_recent_line(server, pause, carried):
    await after(server, COURT_LOSES, [FLO, GUS], length=1)
    await asyncio.sleep(pause)
    server.outsiders.add(GUS)
    view = await server.seats.open(asker(BO), server.groups[1], "guizi", None)
    assert (view.table.waiting, view.offers) == (carried, carried)


async def test_taking_over_a_seat_does_not_jump_the_line(server):
    server.stacked.append(DRAWN.dealt)
    table = await server.dealt(auto_pass=False, turn_seconds=None, rotation=False)
    await server.seats.sit(asker(FLO), table)
    await server.seats.leave(asker(CY), table)
    await server.seats.sit(asker(GUS), table, 2)
    await server.enact(table, DRAWN)
    await server.seats.sit(asker(FLO), table)
    assert seen(server, table) == ((ANN, BO, FLO, DI, ED), (GUS,), ())


async def test_totals_follow_people_and_a_changed_seat_cancels_all_tribute(server):
    lost = going_out(opened(dealt("baohuang")), [2, 3, 4])
    table = await after(server, lost, [FLO])
    before = server.tables.view(table).table
    view = await server.seats.sit(asker(FLO), table)
    (risen,) = view.table.waiting
    assert view.table.total_of(risen, 0) == before.total_of(risen, 0) < 0
    assert view.table.total_of(FLO, 0) == 0
    await server.seats.deal(asker(FLO), table)
    assert (lost.outcome.debts != (), (await server.on_disk())[table].current.deal.payments) == (
        True,
        (),
    )


async def test_the_line_has_a_limit(server):
    table = await server.dealt()
    for person in range(100, 100 + MOST_IN_LINE):
        await server.seats.sit(asker(person), table)
    with refused(Reason.LINE_FULL):
        await server.seats.sit(asker(IVY), table)


async def test_a_table_whose_players_all_leave_waits_for_its_line_and_then_closes(server):
    table = await after(server, DRAWN, [FLO])
    for person in PEOPLE[:5]:
        await server.seats.leave(asker(person), table)
    assert seen(server, table)[2] == (FLO,)
    await asyncio.sleep(61)
    assert len(server.tables) == 0


async def test_erasing_takes_someone_out_of_the_line(server):
    table = await server.dealt()
    await server.seats.sit(asker(FLO), table)
    await server.services.people.erase(asker(FLO))
    assert FLO not in (await server.on_disk())[table].table.named


@pytest.mark.parametrize("rules", ["guizi", "baohuang"])
async def test_nine_people_over_eight_deals_all_play_at_least_two(server, rules):
    table = await server.dealt(PEOPLE, rules, level=Level.EASY)
    played = Counter()
    for _ in range(8):
        view = server.tables.view(table)
        played.update(view.playing.owners)
        assert [person for person in PEOPLE if view.hand_of(person)] == sorted(view.playing.owners)
        for person in view.playing.owners:
            await server.play.set_autoplay(asker(person), table, True)
        await until(lambda: not server.tables.view(table).playing, 3600)
        await server.seats.deal(asker(view.playing.owners[0]), table)
        while offers := server.tables.view(table).offers:
            await server.seats.sit(asker(offers[0]), table)
    assert min(played[person] for person in PEOPLE) >= 2
