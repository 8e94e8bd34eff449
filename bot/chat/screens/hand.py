"""A player's private message: all that is needed to decide, and the hand between turns."""

from dataclasses import dataclass

from bot.chat import buttons
from bot.chat.api.screen import PRIMARY, SUCCESS, Button, Screen
from bot.chat.links import Links
from bot.chat.screens.group import awaiting
from bot.chat.screens.hand_text import own_hand_text
from bot.chat.screens.keypad import Focus, keypad
from bot.chat.screens.narration import narrate, table_summary
from bot.chat.screens.result import result_text, standings_text
from bot.tables import Turn
from bot.wording.cards import cards_text
from bot.wording.markup import lines, paragraphs
from bot.wording.prompts import question, tip, tribute_notes, warning
from bot.wording.roster import Roster
from bot.wording.terms import duration, place_name, role_name
from engine.state import Phase
from engine.views import PublicView, SeatView
from storage.documents.table import Presence, Table

MOST_RECENT_LINES = 10


@dataclass(frozen=True, slots=True)
class HandScreens:
    roster: Roster
    table: Table
    title: str
    """The group's name, which keeps apart the hands of someone who sits in two."""
    links: Links

    def prompt(self, view: SeatView, seen: int, focus: Focus) -> Screen:
        """`seen` is how many events the player's last prompt covered."""
        t, table = self.roster.t, self.table
        limit = table.settings.turn_seconds
        clock = t("hand-paused") if table.paused else duration(t, limit) if limit else None
        text = paragraphs(
            lines(self._heading(view, clock), table_summary(self.roster, view.public)),
            self._recent(view.public, seen),
            self._hand(view),
            lines(self._question(view, focus), None if table.group_id else tip(t, view)),
        )
        turn = Turn(table.deals, view.public.step, view.seat)
        tools = (
            [Button(t("button-hint"), buttons.AskHint(table.id, turn).data)]
            if table.settings.hints
            else []
        )
        if table.settings.counter and view.public.phase is Phase.TRICKS:
            tools.append(Button(t("button-counter"), buttons.ShowCounter(table.id, turn).data))
        tools.append(
            Button(t("button-auto"), buttons.SetAutoplay(table.id, table.deals, True).data)
        )
        return Screen(
            text,
            [
                *keypad(t, view, table.id, turn, focus),
                [*self._card_table("button-card-table"), *tools],
            ],
        )

    def waiting(self, view: SeatView, presence: Presence, seen: int) -> Screen:
        """With a group to watch, it changes only with the hand, which saves a write a move."""
        t, table, public = self.roster.t, self.table, view.public
        if presence is Presence.LEFT:
            return Screen(paragraphs(self._heading(view), t("hand-left")))
        if view.seat in public.out:
            place = place_name(t, public.rules, public.out.index(view.seat) + 1)
            status = t("hand-out", place=place)
        else:
            status = t("hand-deserted" if table.deserted else f"hand-{presence}")
        watching = None
        if table.group_id is None:
            watching = paragraphs(
                self._recent(public, seen),
                lines(table_summary(self.roster, public), awaiting(self.roster, public)),
            )
        text = paragraphs(self._heading(view), watching, self._hand(view), status)
        if presence is Presence.HERE:
            return Screen(text, [self._card_table()])
        back = Button(
            t("button-back"), buttons.SetAutoplay(table.id, table.deals, False).data, style=SUCCESS
        )
        return Screen(text, [[back], self._card_table()])

    def result(self, number: int, view: PublicView) -> Screen:
        t, table = self.roster.t, self.table
        totals = None
        if number == table.deals:
            totals = t("table-totals", totals=standings_text(self.roster, table.leaders))
        if table.group_id is None:
            again = buttons.Practise(view.rules.name, "again").data
        else:
            again = buttons.DealAgain(table.id, number).data
        text = paragraphs(f"<b>{self.title}</b>", result_text(self.roster, number, view), totals)
        return Screen(text, [[Button(t("button-next"), again, style=PRIMARY)], self._card_table()])

    def notice(self, key: str) -> Screen:
        seated = key in ("hand-seated", "hand-at-table")
        return Screen(self.roster.t(key, title=self.title), [self._card_table()] if seated else ())

    def _card_table(self, label: str = "button-open-card-table") -> list[Button]:
        return self.links.table_in_private(self.roster.t(label), self.table.id)

    def _heading(self, view: SeatView, clock: str | None = None) -> str:
        role = view.role and self.roster.t(
            "hand-role", role=role_name(self.roster.t, view.public.rules, view.role)
        )
        return " · ".join(filter(None, (f"<b>{self.title}</b>", role, clock)))

    def _recent(self, view: PublicView, seen: int) -> str:
        told = narrate(self.roster, view.rules, view.events[seen:][-4 * MOST_RECENT_LINES :])
        if len(told) > MOST_RECENT_LINES:
            told = ["…", *told[-MOST_RECENT_LINES:]]
        return f"<blockquote>{lines(*told)}</blockquote>" if told else ""

    def _hand(self, view: SeatView) -> str:
        roster, t = self.roster, self.roster.t
        if not view.hand:
            return ""
        notes = tribute_notes(roster, view)
        return lines(
            t("hand-cards", cards=len(view.hand)), f"<b>{own_hand_text(t, view)}</b>", *notes
        )

    def _question(self, view: SeatView, focus: Focus) -> str:
        t, top = self.roster.t, view.public.top
        if move := focus.selected:
            return warning(t, view, move) or t("ask-confirm")
        if top is None:
            return question(t, view)
        cards = cards_text(t, view.public.rules, top.cards)
        return t("ask-beat", name=self.roster.seat(top.seat), cards=cards)
