"""The line for a seat in words, for everyone and for someone in it."""

from bot.tables import Table, TableView, seconds_to_accept
from bot.wording.roster import Roster
from bot.wording.terms import duration


def line_notes(roster: Roster, table: Table, *, playing: bool) -> list[str]:
    """Says who is offered a seat, who gets up for them, and who waits behind."""
    t, offered = roster.t, () if playing or table.closed else table.next_to_sit
    notes = []
    if offered:
        limit = duration(t, max(seconds_to_accept(table, person) for person in offered))
        notes.append(t("line-offered", names=roster.named(offered), limit=limit))
        if rising := table.next_to_rise:
            notes.append(t("line-rising", names=roster.named(rising)))
        if table.deal_called:
            notes.append(t("line-deal-called"))
    if behind := [person for person in table.waiting if person not in offered]:
        notes.append(t("line-next-table" if table.closed else "line", names=roster.named(behind)))
    return notes


def own_place(roster: Roster, view: TableView, person: int) -> str | None:
    """Tells someone in line that they are offered a seat, or else where they stand."""
    t, table = roster.t, view.table
    if person in view.offers:
        return t("line-your-offer", limit=duration(t, seconds_to_accept(table, person)))
    if person not in table.waiting:
        return None
    if table.in_match and not table.open_seats:
        waits_for = "match"
    else:
        waits_for = "losers" if table.settings.rotation and not table.match else "seat"
    place = t("line-your-place", place=table.waiting.index(person) + 1, waits_for=waits_for)
    return t("line-you-got-up", then=place) if person in table.got_up else place
