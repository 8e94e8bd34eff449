"""What a table's host may do, if it has one. Each change returns the next state or refuses."""

from random import Random

from bot.tables import seating
from bot.tables.refusals import Reason, Refusal
from bot.tables.table import Table, TableState

KEY_BITS = 96
MOST_REMOVED = 30


def new_key(rng: Random) -> str:
    """Returns a key for a link, which cannot be guessed if `rng` is the system's."""
    return f"{rng.getrandbits(KEY_BITS):0{KEY_BITS // 4}x}"


def remove(state: TableState, host: int, person: int) -> TableState:
    """Takes someone off the table or out of its line at the host's word, and keeps them out."""
    table = state.table
    _check_host(table, host)
    if person not in table.removable(playing=bool(state.playing)):
        holds_cards = state.playing and person in table.people
        raise Refusal(Reason.DEAL_IN_PROGRESS if holds_cards else Reason.OUT_OF_DATE)
    return seating.leave(state, person).changed(removed=(*table.removed, person)[-MOST_REMOVED:])


def renew_link(state: TableState, host: int, key: str) -> TableState:
    """Ends the old link at the host's word. Anyone may follow the new one."""
    _check_host(state.table, host)
    return state.changed(link_key=key, removed=())


def _check_host(table: Table, person: int) -> None:
    if person != table.host:
        raise Refusal(Reason.HOST_ONLY)
