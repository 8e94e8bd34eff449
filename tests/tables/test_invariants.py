"""What the services promise to any caller: concurrent, cancelled or careless."""

import asyncio
import json
from contextlib import contextmanager
from random import Random

import pytest

from bot.services.asker import Asker
from bot.tables import Reason, Refusal, computers
from engine import Action, Fault, Move, rule_set
from engine.players.values import best
from storage import inbox
from storage.errors import CommitFailed
from storage.writer import Receipt, Write
from tests.support.deals import arranged_deal, going_out, opened
from tests.support.disk import full_disk, slow_disk
from tests.support.server import ANN, BO, CY, FLO, Server, asker


@contextmanager
def refused(reason):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.reason is reason


def a_deal_ending(order):
    """Seat 0 is the emperor and seat 4 the guard."""
    return going_out(opened(arranged_deal(rule_set("guizi"), {0: "H3", 4: "H4"}, Random(1))), order)


async def test_a_move_is_announced_only_once_it_is_on_the_disk(server):
    table, heard = await server.dealt(), []
    server.tables.subscribe(table, heard.append)
    with slow_disk(2):
        playing = asyncio.create_task(server.play.move(*server.a_move(table, ANN)))
        await asyncio.sleep(1)
        assert (heard, server.tables.view(table).deal.public.answered) == ([], 0)
        await playing
    assert [view.deal.public.answered for view in heard] == [1]


async def test_a_move_that_cannot_be_stored_changes_nothing_and_tells_nobody(server):
    table, heard = await server.dealt(), []
    server.tables.subscribe(table, heard.append)
    before, receipt = server.tables.view(table), inbox.InboxEntry(1, 1, "{}").receipt()
    with full_disk(), pytest.raises(CommitFailed):
        await server.play.move(*server.a_move(table, ANN, receipt))
    assert (heard, server.tables.view(table), receipt.stored) == ([], before, False)
    await server.play.move(*server.a_move(table, ANN, receipt))
    assert receipt.stored


async def test_a_move_is_not_stored_without_its_receipt(server):
    table = await server.dealt()
    unstorable = Receipt(Write("INSERT INTO inbox VALUES {rows}", (1, None, None)))
    with pytest.raises(CommitFailed):
        await server.play.move(*server.a_move(table, ANN, unstorable))
    assert await server.moves() == []


async def test_a_caller_cancelled_during_its_commit_leaves_memory_equal_to_the_disk(server):
    table = await server.dealt()
    with slow_disk(2):
        playing = asyncio.create_task(server.play.move(*server.a_move(table, ANN)))
        await asyncio.sleep(1)
        playing.cancel()
        await server.play.move(*server.a_move(table, BO))
    assert len(await server.moves()) == server.tables.view(table).deal.public.answered == 2


async def test_a_caller_cancelled_before_its_turn_changes_nothing(server):
    table = await server.dealt()
    with slow_disk(2):
        first, second = (
            asyncio.create_task(server.play.move(*server.a_move(table, p))) for p in (ANN, BO)
        )
        await asyncio.sleep(1)
        second.cancel()
        await first
        await server.play.move(*server.a_move(table, CY))
    assert [move for move, _ in await server.moves()] == ["0 ready", "2 ready"]


async def test_two_opens_at_once_give_a_group_one_table_and_a_person_one_practice(server):
    group, tables = await server.group(), server.tables
    for opening in (
        lambda: server.seats.open(Asker(None), group, "guizi", None),
        lambda: server.seats.practise(asker(ANN), "guizi"),
    ):
        _, second = await asyncio.gather(opening(), opening(), return_exceptions=True)
        assert second.reason is Reason.TABLE_OPEN
    assert len(tables) == len(await server.on_disk()) == 2


async def test_a_table_opens_even_if_its_opener_is_cancelled(server):
    group = await server.group()
    with slow_disk(2):
        opening = asyncio.create_task(server.seats.open(Asker(None), group, "guizi", None))
        await asyncio.sleep(1)
        opening.cancel()
        await asyncio.sleep(2)
    assert [server.tables.in_group(group.id).id] == [*await server.on_disk()]


async def test_tables_still_being_opened_count_towards_the_limit(tmp_path):
    server = Server(tmp_path / "minghuang.db", most_tables=1)
    await server.start()
    openings = (server.seats.practise(asker(person), "guizi") for person in (ANN, BO))
    _, second = await asyncio.gather(*openings, return_exceptions=True)
    await server.stop()
    assert second.reason is Reason.SERVER_FULL


@pytest.mark.parametrize("taken_over", [False, True])
async def test_a_move_queued_behind_the_loss_of_its_seat_is_refused(server, taken_over):
    table = await server.dealt()
    move, group = server.a_move(table, ANN), server.groups[1]
    ahead = [
        server.seats.leave(asker(ANN), table),
        *([server.seats.sit(asker(FLO, group=group), table, 0)] if taken_over else []),
    ]
    *_, late = await asyncio.gather(*ahead, server.play.move(*move), return_exceptions=True)
    assert late.reason is (Reason.NOT_YOUR_SEAT if taken_over else Reason.HAS_LEFT)
    assert await server.moves() == []


async def test_nobody_can_move_for_another_seat_or_see_its_hand(server):
    table = await server.dealt()
    _, _, turn, move = server.a_move(table, ANN)
    with refused(Reason.NOT_YOUR_SEAT):
        await server.play.move(asker(ANN), table, turn, Move(1, Action.READY))
    with refused(Reason.NOT_YOUR_SEAT):
        await server.play.move(asker(BO), table, turn, move)
    for look in (server.play.hand, server.play.hint):
        with refused(Reason.NOT_YOUR_SEAT):
            look(asker(BO), table, turn)
    assert server.tables.view(table).hand_of(FLO) is None


async def test_an_illegal_move_is_refused_with_the_engines_reason(server):
    _, table, turn, _ = server.a_move(await server.dealt(), ANN)
    with refused(Fault.WRONG_PHASE):
        await server.play.move(asker(ANN), table, turn, Move(0, Action.PASS))


async def test_nobody_can_sit_at_anothers_practice_table(server):
    view = await server.seats.practise(asker(ANN), "guizi")
    with refused(Reason.NOT_A_MEMBER):
        await server.seats.sit(asker(BO), view.id)


async def test_a_timeout_queued_behind_a_pause_makes_no_move(server):
    table = await server.dealt()
    server.tables.shown(table, server.tables.view(table).turn_of(ANN))
    await asyncio.sleep(59)
    with slow_disk(2):
        await server.play.set_paused(asker(BO), table, True)
        await asyncio.sleep(600)
    assert await server.moves() == []


async def test_a_clock_starts_when_the_turn_is_first_shown(server):
    table = await server.dealt()
    turn = server.tables.view(table).turn_of(ANN)
    await asyncio.sleep(600)
    for _ in range(2):
        assert await server.moves() == []
        server.tables.shown(table, turn)
        await asyncio.sleep(31)
    assert [cause for _, cause in await server.moves()] == ["timeout"]


async def test_an_illegal_move_from_a_computer_is_logged_and_replaced(server, monkeypatch, caplog):
    monkeypatch.setattr(computers, "best", lambda values: Move(best(values).seat, Action.ACCEPT))
    table = await server.dealt([ANN])
    await server.play.set_autoplay(asker(ANN), table, True)
    await asyncio.sleep(60)
    assert len(await server.moves()) > 20
    assert "table 1: a computer chose an illegal move: wrong_phase" in caplog.text


async def test_a_listener_that_fails_keeps_no_other_from_hearing(server, caplog):
    table, heard = await server.dealt(), []
    server.tables.subscribe(table, lambda view: 1 / 0)
    stop = server.tables.subscribe(table, heard.append)
    await server.play.move(*server.a_move(table, ANN))
    stop()
    await server.play.move(*server.a_move(table, BO))
    assert (len(heard), "a listener failed" in caplog.text) == (1, True)


async def test_the_first_player_out_is_dealt_to_first_next_time(server):
    deal = a_deal_ending([2, 0, 4])
    server.stacked.append(deal.dealt)
    table = await server.dealt(auto_pass=False)
    await server.enact(table, deal)
    await server.restart()
    await server.seats.deal(asker(ANN), table)
    assert server.dealt_first == [None, 2]


@pytest.mark.parametrize(
    ("order", "wins", "sweeps"),
    [([0, 1, 2, 3], [0, 0, 0, 0, 0], 0), ([0, 4], [1, 0, 0, 0, 1], 2)],
    ids=["draw", "sweep"],
)
async def test_only_the_side_that_gains_is_counted_a_win(server, order, wins, sweeps):
    deal = a_deal_ending(order)
    server.stacked.append(deal.dealt)
    await server.enact(await server.dealt(auto_pass=False), deal)
    rows = await server.database.reader.rows(
        "SELECT wins, sweeps FROM role_totals ORDER BY person_id"
    )
    assert ([won for won, _ in rows], sum(swept for _, swept in rows)) == (wins, sweeps)


async def test_each_deal_keeps_the_settings_that_it_was_played_under(server):
    await server.dealt(turn_seconds=30, hints=False)
    await server.seats.practise(asker(ANN), "guizi")
    rows = await server.database.reader.rows("SELECT settings FROM deals ORDER BY id")
    kept = [json.loads(settings) for (settings,) in rows]
    assert [(each["turn_seconds"], each["hints"]) for each in kept] == [(30, False), (None, True)]
