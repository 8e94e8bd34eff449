"""A player's private message: all that is needed to decide, and the hand between turns."""

from dataclasses import dataclass

from bot.chat import buttons
from bot.chat.api.screen import PRIMARY, SUCCESS, Button, Screen
from bot.chat.screens.group import awaiting
from bot.chat.screens.hand_text import own_hand_text
from bot.chat.screens.keypad import Focus, keypad
from bot.chat.screens.narration import narrate, table_summary
from bot.chat.screens.result import result_text, standings_text
from bot.tables import Turn
from bot.wording.cards import card_text, cards_text
from bot.wording.markup import lines, paragraphs
from bot.wording.roster import Roster
from bot.wording.terms import duration, game_of, place_name, role_name
from engine.court import Role
from engine.legal import risks_cover
from engine.moves import Action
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

    def prompt(self, view: SeatView, seen: int, focus: Focus) -> Screen:
        """`seen` is how many events the player's last prompt covered."""
        t, table = self.roster.t, self.table
        limit = table.settings.turn_seconds
        clock = t("hand-paused") if table.paused else duration(t, limit) if limit else None
        text = paragraphs(
            lines(self._heading(view, clock), table_summary(self.roster, view.public)),
            self._recent(view.public, seen),
            self._hand(view),
            lines(self._question(view, focus), self._tip(view)),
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
        return Screen(text, [*keypad(t, view, table.id, turn, focus), tools])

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
            return Screen(text)
        back = Button(
            t("button-back"), buttons.SetAutoplay(table.id, table.deals, False).data, style=SUCCESS
        )
        return Screen(text, [[back]])

    def result(self, number: int, view: PublicView) -> Screen:
        t, table = self.roster.t, self.table
        totals = None
        if number == table.deals:
            totals = t("table-totals", totals=standings_text(self.roster, table.standings))
        if table.group_id is None:
            again = buttons.Practise(view.rules.name, "again").data
        else:
            again = buttons.DealAgain(table.id, number).data
        text = paragraphs(f"<b>{self.title}</b>", result_text(self.roster, number, view), totals)
        return Screen(text, [[Button(t("button-next"), again, style=PRIMARY)]])

    def notice(self, key: str) -> Screen:
        return Screen(self.roster.t(key, title=self.title))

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
        notes = []
        for payer, receiver, card in view.payments if view.public.phase is not Phase.TRICKS else ():
            key, other = ("hand-paid", receiver) if payer == view.seat else ("hand-got", payer)
            notes.append(t(key, name=roster.seat(other), card=card_text(t, card)))
        return lines(
            t("hand-cards", cards=len(view.hand)), f"<b>{own_hand_text(t, view)}</b>", *notes
        )

    def _question(self, view: SeatView, focus: Focus) -> str:
        t, public = self.roster.t, view.public
        if move := focus.selected:
            if not risks_cover(view, move):
                return t("ask-confirm")
            risk = "play" if move.action is Action.PLAY else "declare" if move.declare else "lay"
            return t(f"ask-reveal-{risk}", card=card_text(t, public.guard_card))
        if public.phase is Phase.THRONE:
            return t("ask-throne")
        if public.phase is Phase.OPENING:
            may_call = view.role is Role.SOLO and public.rules.callable_cards(view.hand)
            return t("ask-call" if may_call else "ask-ready")
        if public.top is None:
            return t("ask-lead")
        cards = cards_text(t, public.rules, public.top.cards)
        return t("ask-beat", name=self.roster.seat(public.top.seat), cards=cards)

    def _tip(self, view: SeatView) -> str | None:
        """For a newcomer, in practice only."""
        public = view.public
        if self.table.group_id is not None or public.phase is Phase.THRONE:
            return None
        if public.phase is Phase.OPENING:
            topic = str(view.role)
        elif public.top is None:
            topic = "lead"
        else:
            side = {public.emperor, public.guard}
            mine = view.role is not Role.COMMONER
            known = public.top.seat in side or public.guard is not None
            topic = "ally" if known and mine == (public.top.seat in side) else "beat"
        card = card_text(self.roster.t, public.guard_card)
        return self.roster.t(f"tip-{topic}", card=card, game=game_of(public.rules))
