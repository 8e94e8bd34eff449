"""When an idle table closes by itself. In the end, every one does."""

from bot.tables.seating import IDLE_SECONDS, changed, close
from storage.documents.group import Group
from storage.documents.table import Closing
from storage.tables import TableState

DAY = 86400
LONGEST_IDLE = 30 * DAY


def expired(state: TableState, now: float) -> TableState:
    """Closes the table; but an idle try at the daily deals is only put aside until its day ends."""
    if state.table.daily and now < state.table.daily.ends_at:
        return changed(state, paused=True)
    return close(state, Closing.EXPIRED)


def closes_at(state: TableState, group: Group | None) -> float | None:
    """None for a deal that its clocks keep going."""
    table = state.table
    if table.closed:
        return None
    if table.daily:
        idle_at = state.active_at + IDLE_SECONDS
        return table.daily.ends_at if table.paused else min(table.daily.ends_at, idle_at)
    if state.playing:
        if table.deserted or group is None:
            return state.active_at + DAY
        waits = table.paused or table.settings.turn_seconds is None
        return state.active_at + LONGEST_IDLE if waits else None
    if group is None:
        return state.active_at + IDLE_SECONDS
    if group.settings.lobby_seconds is None:
        return state.active_at + LONGEST_IDLE
    return state.active_at + (DAY if table.deals else group.settings.lobby_seconds)
