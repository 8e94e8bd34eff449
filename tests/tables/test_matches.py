"""Matches, through the game server alone."""

import asyncio
from dataclasses import replace

import pytest

from bot.services.asker import Asker
from bot.tables import Reason, Refusal, placings
from storage import matches
from storage.documents.table import Closing
from tests.engine.sheet import dealt
from tests.support.deals import going_out, opened
from tests.support.server import ANN, BO, CY, DI, ED, FLO, PEOPLE, asker

# Ann is the emperor, Bo the guard, and the other three go out.
LOST = going_out(opened(dealt("guizi")), [2, 3, 4])


async def started(server, length, people=PEOPLE[:5]):
    server.stacked += [LOST.dealt] * 4
    group = await server.group(auto_pass=False, turn_seconds=None)
    table = (await server.seats.open(Asker(None), group, "guizi", length)).id
    for person in people:
        await server.seats.sit(asker(person), table)
    return group, table


async def refusal_of(call):
    with pytest.raises(Refusal) as refused:
        await call
    return refused.value.reason


@pytest.mark.parametrize("length", [0, -1, 25])
async def test_a_match_has_from_1_to_24_deals(server, length):
    opening = server.seats.open(Asker(None), await server.group(), "guizi", length)
    assert (await refusal_of(opening), len(server.tables)) == (Reason.MATCH_LENGTH, 0)


async def test_the_next_deal_waits_for_everyone_even_across_a_restart(server):
    _, table = await started(server, 2)
    await server.enact(table, LOST)
    for person in (ANN, ANN, BO, CY, DI):
        await server.seats.ready(asker(person), table, 1)
    await server.restart()
    assert (server.tables.view(table).playing, server.tables.view(table).table.not_ready) == (
        None,
        [ED],
    )
    assert (await server.seats.ready(asker(ED), table, 1)).playing.number == 2
    assert await refusal_of(server.seats.ready(asker(ED), table, 1)) == Reason.OUT_OF_DATE


async def test_it_deals_when_the_only_person_awaited_leaves(server):
    _, table = await started(server, 2)
    await server.enact(table, LOST)
    for person in (ANN, BO, CY, DI):
        await server.seats.ready(asker(person), table, 1)
    assert (await server.seats.leave(asker(ED), table)).playing.owners == (ANN, BO, CY, DI, None)


async def test_a_newcomer_who_fills_the_table_does_not_deal_for_the_others(server):
    _, table = await started(server, 2)
    await server.enact(table, LOST)
    await server.seats.leave(asker(ED), table)
    view = await server.seats.sit(asker(FLO), table)
    assert (view.playing, view.table.not_ready) == (None, [ANN, BO, CY, DI])


async def test_the_rules_and_the_length_are_frozen(server):
    group, table = await started(server, 2)
    await server.enact(table, LOST)
    for change in (
        server.seats.choose_rules(asker(ANN), table, "baohuang"),
        server.seats.choose_length(asker(ANN), table, 4),
    ):
        assert await refusal_of(change) == Reason.MATCH_UNDER_WAY
    await server.groups.save(replace(group, house_options={"eggs": "stack"}))
    admin = Asker(None, group, is_anonymous_admin=True)
    await server.services.groups.change_setting(admin, group, "rules", "baohuang")
    assert (await server.seats.deal(asker(ANN), table)).playing.public.rules == LOST.rules


async def test_leavers_keep_their_points_newcomers_start_at_nothing_and_ties_share(server):
    group, table = await started(server, 2)
    await server.enact(table, LOST)
    await server.seats.leave(asker(ED), table)
    await server.seats.sit(asker(FLO), table)
    await server.seats.deal(asker(ANN), table)
    await server.enact(table, LOST)
    ended = server.announced[-1].table
    assert ended.closed is Closing.COMPLETED
    assert [(p.rank, p.scorer.person, p.points) for p in placings(ended.match)] == [
        (1, CY, [2, 2]),
        (1, DI, [2, 2]),
        (3, ED, [2, None]),
        (3, FLO, [None, 2]),
        (5, BO, [-2, -2]),
        (6, ANN, [-4, -4]),
    ]
    records = [await matches.record_of(server.database.reader, p, group.id) for p in (DI, ED)]
    assert records == [(1, 1), (1, 0)]


async def test_between_deals_it_takes_most_of_the_table_to_end_it(server):
    _, table = await started(server, 8)
    await server.enact(table, LOST)
    views = [await server.seats.end(asker(person), table) for person in (ANN, ANN, BO, CY)]
    assert [view.table.closed for view in views] == [None, None, None, Closing.ENDED]


async def test_taps_on_rematch_at_once_open_one_table_and_each_counts_as_ready(server):
    _, table = await started(server, 1)
    await server.enact(table, LOST)
    ended, people = server.announced[-1].table, PEOPLE[:5]
    views = await asyncio.gather(
        *(server.services.rematches.ask(asker(p), ended.id) for p in people)
    )
    (again,) = {view.id for view in views}
    view = server.tables.view(again)
    assert (view.playing.owners, view.table.match.length) == (tuple(people), 1)
