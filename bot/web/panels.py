"""What a page is sent only while it has it open: the counter, past tricks and the rules."""

from collections.abc import Set

from bot.tables import TableView
from bot.web.public_state import Json, card_names
from bot.web.requests import Panel
from bot.wording.events import event_text, trick_title, tricks
from bot.wording.markup import plain
from bot.wording.roster import Roster
from bot.wording.rules import rules_text
from engine import PublicView, events
from engine.players.counting import unseen_by_rank
from storage.documents.group import Group


def panels(
    wanted: Set[Panel], roster: Roster, view: TableView, group: Group | None, person: int
) -> Json:
    shown: Json = {}
    if "counter" in wanted and view.table.settings.counter and (hand := view.hand_of(person)):
        shown["counter"] = [(rank.face, count) for rank, count in unseen_by_rank(hand)]
    if "tricks" in wanted:
        shown["tricks"] = _tricks(roster, view.deal.public) if view.deal else []
    if "rules" in wanted:
        rules, settings = view.in_force(group)
        text = rules_text(roster.t, rules, settings.turn_seconds, settings.auto_pass)
        shown["rules"] = plain(text).split("\n\n")
    return shown


def _tricks(roster: Roster, view: PublicView) -> list[Json]:
    """The newest first."""

    def entry(event: events.Event) -> Json:
        if isinstance(event, events.Played):
            return {"seat": event.seat, "cards": card_names(view.rules.in_order(event.cards))}
        return {"text": plain(event_text(roster, view, event))}

    t = roster.t
    return [
        {
            "title": plain(trick_title(t, number)),
            "entries": [entry(event) for event in happened if type(event) is not events.Passed],
        }
        for number, happened in enumerate(tricks(view))
        if happened
    ][::-1]
