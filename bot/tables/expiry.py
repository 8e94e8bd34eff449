"""When an idle table closes by itself."""

from bot.tables.seating import IDLE_SECONDS
from storage.documents.group import Group
from storage.tables import TableState

DAY = 86400


def closes_at(state: TableState, group: Group | None) -> float | None:
    table = state.table
    if table.closed:
        return None
    if state.playing:
        return state.active_at + DAY if table.deserted or group is None else None
    if group is None:
        return state.active_at + IDLE_SECONDS
    if group.settings.lobby_seconds is None:
        return None
    return state.active_at + (DAY if table.deals else group.settings.lobby_seconds)
