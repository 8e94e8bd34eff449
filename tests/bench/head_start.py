"""Playing deals straight into the database, which takes seconds where tapping takes minutes."""

import time
from random import Random

from bot.tables import turns
from bot.tables.kinds import table_from
from bot.tables.live_table import writes_between
from bot.tables.table import TableState
from engine import seat_view
from engine.players.simple import steady_move
from storage import tables
from storage.database import open_database
from storage.deals import Calendar, Cause


def play_out(state):
    """The writes of each move, from here to the end of the deal."""
    moves = []
    while current := state.playing:
        turn = turns.Turn(current.number, current.deal.step, min(current.deal.due))
        move = steady_move(seat_view(current.deal, turn.seat))
        old, state = state, turns.make_move(state, turn, move, Cause.PERSON, time.time())
        moves.append(writes_between(old, state, lambda: Calendar(0, "")))
    return moves


async def advance_live_tables(path):
    """Take each table of a stopped bot to a random point before the end of its deal."""
    rng = Random(1)
    async with open_database(path) as database:
        for stored in await tables.load_live(database):
            moves = play_out(TableState(table_from(stored.document), stored.latest_deal()))
            for writes in moves[: rng.randrange(len(moves))]:
                database.writer.note(*writes)
