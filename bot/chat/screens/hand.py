"""A player's private message: all that is needed to decide, and the table between turns."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache

from bot.chat import buttons
from bot.chat.api.screen import PRIMARY, SUCCESS, Button, Screen
from bot.chat.links import Links
from bot.chat.payloads import Payload
from bot.chat.screens.account import FinishedTricks, account
from bot.chat.screens.hand_text import own_hand_text
from bot.chat.screens.keypad import Focus, keypad
from bot.chat.screens.layout import in_rows, with_names_whole
from bot.chat.screens.narration import narrate, seat_lines
from bot.chat.screens.notes import TableNotes
from bot.chat.screens.replay import look_back_row
from bot.chat.screens.result import result_text, standings_text
from bot.chat.screens.waiting import ROOM_FOR_PLAYS, WaitingScreens
from bot.services.values import Presence
from bot.tables import DealView, Phrase, TableView, Turn
from bot.wording.events import answers_text
from bot.wording.plays import played_text
from bot.wording.prompts import kept_note, question, timeout_note, tribute_notes, warning
from bot.wording.roster import Roster
from bot.wording.teaching import teaching
from bot.wording.terms import deal_name, duration, place_name, role_name, signed
from bot.wording.text import bold, joined, lines, paragraphs, styled
from bot.wording.translator import Translator
from engine import Phase, SeatView, events

MOST_NEWS = 4

Rows = list[list[Button]]


class Drawer(StrEnum):
    """A set of buttons that takes the place of the usual ones."""

    SAY = auto()
    MORE = auto()
    TRICKS = auto()  # the plays so far, where no group has them


@dataclass(frozen=True, slots=True)
class HandScreens:
    """Draws one person's private messages about one table."""

    roster: Roster
    view: TableView
    person: int
    title: str
    """The group's name, which keeps apart the hands of someone who sits in two."""
    links: Links

    def hand(self, hand: SeatView, seen: int, focus: Focus, drawer: Drawer | None = None) -> Screen:
        """Draws the hand, its moves if it is due, and the news after `seen` events."""
        t, view, table = self.roster.t, self.view, self.view.table
        turn, presence = view.turn_of(self.person), table.people[self.person].presence
        if presence is Presence.LEFT:
            return self._screen(paragraphs(self._heading(hand), t("hand-left")), [])
        text = paragraphs(
            lines(self._heading(hand, turn), self._borrowed()),
            seat_lines(self.roster, hand.public, view.said, hand.seat),
            self._plays(hand) if drawer is Drawer.TRICKS else self._news(hand, seen),
            self._notes.notes(playing=True, but=self.person) if table.is_told_in_private else None,
            self._cards(hand),
            teaching(t, hand, first_deal=table.deals == 1) if table.TEACHES else None,
            lines(
                timeout_note(t, hand, view.played_for(self.person)),
                self._question(hand, focus) if turn else self._status(hand, presence),
            ),
        )
        if drawer:
            return self._screen(text, self._drawer(drawer, presence))
        moves = (
            keypad(t, hand, table.id, turn, focus) if turn else [self._meanwhile(hand, presence)]
        )
        resume = [Button(t("button-resume-table"), buttons.Resume(table.id).data)]
        last_row = resume if table.paused and table.is_told_in_private else self._card_table()
        return self._screen(text, [*moves, self._tools(hand, turn), last_row])

    def result(self, deal: DealView, *, with_outlook: bool = True) -> Screen:
        """Draws a finished deal's result, with the totals if it is the latest."""
        t, table = self.roster.t, self.view.table
        totals = borrowed = None
        if deal.number == table.deals:
            borrowed = self._borrowed()
            leaders, own = (
                standings_text(self.roster, table.leaders),
                table.total_of(self.person, 0),
            )
            totals = t("hand-totals", kind=table.kind, totals=leaders, points=signed(own))
        told = result_text(self.roster, self._name(deal.number), deal.public)
        played = self.person in deal.owners or borrowed or table.group_id
        rows = [self._again(deal), look_back_row(t, table.id, deal.number) if played else []]
        if not table.closed and self.person not in table.removed:
            rows.append([*self._card_table(), *self.waiting.settings_row()])
        outlook = self.outlook(deal) if with_outlook else None
        return self._screen(paragraphs(bold(self.title), told, borrowed, totals, outlook), rows)

    def outlook(self, deal: DealView) -> str | None:
        """Tells what a group would read under its latest result, at a table that has no group."""
        t, table = self.roster.t, self.view.table
        if not table.is_told_in_private or deal.number != table.deals:
            return None
        if table.closed:
            return None if table.match else t(f"closed-{table.closed}", kind=table.kind)
        if self.person in table.removed:
            return t("line-removed", title=self.title)
        if not table.expects(self.person):
            return t("hand-unseated", title=self.title)
        return self._notes.outlook(deal.public.rules)

    @property
    def waiting(self) -> WaitingScreens:
        """The person's messages while they hold no cards."""
        return WaitingScreens(self.roster, self.view, self.person, self.title, self.links)

    def displaced(self) -> Screen:
        """Tells the person that another now holds their cards."""
        t, table = self.roster.t, self.view.table
        text = lines(bold(self.title), self.roster.displaced_note(self.person, table.players))
        back = Button(t("button-take-back"), buttons.TakeBack(table.id).data, style=SUCCESS)
        return self._screen(text, [[back]] if self.person in self.roster.owners else [])

    def notice(self, key: str) -> Screen:
        """Draws the message that `key` names, with any buttons that go with it."""
        t, table = self.roster.t, self.view.table
        if key == "hand-seated" and table.is_told_in_private:
            return self.waiting.lobby()
        if key == "hand-unseated" and self.person in table.removed:
            key = "line-removed"
        rows = [self._card_table()] if key in ("hand-seated", "hand-at-table") else []
        if key == "hand-seated" and not table.deals and self.person in table.not_ready:
            ready = Button(t("button-play-again"), buttons.PlayAgain(table.id, 0).data)
            decline = Button(t("button-decline"), buttons.Leave(table.id, mid_deal=False).data)
            key, rows = "hand-rematch", [[ready], [decline], *rows]
        return self._screen(t(key, title=self.title, kind=table.kind), rows)

    def _screen(self, text: str, rows: Rows) -> Screen:
        secret = self.view.table.IS_CONTEST
        return Screen(with_names_whole(text, self.roster.names), rows, protected=secret)

    @property
    def _notes(self) -> TableNotes:
        return TableNotes(self.roster, self.view.table, self.links)

    def _plays(self, hand: SeatView) -> str:
        return account(self.roster, hand.public, ROOM_FOR_PLAYS, FinishedTricks(), all_folded=True)

    def _name(self, deal: int) -> str:
        return deal_name(self.roster.t, *self.view.table.numbering(deal))

    def _again(self, deal: DealView) -> list[Button]:
        table, label = self.view.table, "next"
        again: Payload = buttons.DealNow(table.id, deal.number)
        if not (table.IS_SHARED or table.match):  # it works after the table has closed, too
            again = buttons.Practise(deal.public.rules.name)
        elif self.person not in table.people or (table.closed and (table.match or table.link_key)):
            return []
        elif table.match:
            again = buttons.PlayAgain(table.id, deal.number)
            label = "next-of-match"
        return [
            Button(self.roster.t(f"button-{label}", kind=table.kind), again.data, style=PRIMARY)
        ]

    def _borrowed(self) -> str | None:
        return self.roster.borrowed_note(self.view.borrowed_seat(self.person))

    def _heading(self, hand: SeatView, turn: Turn | None = None) -> str:
        t, table = self.roster.t, self.view.table
        trick = events.trick_number(hand.public.events) + (hand.public.top is None)
        role = hand.role and role_name(t, hand.public.rules, hand.role)
        limit = table.settings.turn_seconds if turn else None
        parts = (
            hand.public.phase is Phase.TRICKS and t("seat-trick", number=trick),
            role and t("hand-role", role=role),
            t("hand-paused") if table.paused else limit and duration(t, limit),
        )
        title, about = bold(self.title), [part for part in parts if part]
        if table.match:
            return lines(joined(" · ", [title, self._name(table.deals)]), " · ".join(about))
        return joined(" · ", [title, *about])

    def _news(self, hand: SeatView, seen: int) -> str:
        """Tells the unseen events that the lines for the seats do not show."""
        happened = hand.public.events[seen:]
        news = [event for event in happened if type(event) not in (events.Played, events.Passed)]
        told = narrate(self.roster, hand.public, news[-MOST_NEWS:])
        if hand.public.phase is Phase.OPENING and news and type(news[-1]) is events.Called:
            told.append(self.roster.t("note-calls-void"))
        return styled("quote", lines(*told))

    def _cards(self, hand: SeatView) -> str:
        if not hand.hand:
            return ""
        t, notes = self.roster.t, tribute_notes(self.roster, hand)
        return lines(
            t("hand-cards", cards=len(hand.hand)),
            bold(own_hand_text(t, hand)),
            kept_note(t, hand),
            *notes,
        )

    def _question(self, hand: SeatView, focus: Focus) -> str:
        t, top = self.roster.t, hand.public.top
        if move := focus.selected:
            return warning(t, hand, move) or t("ask-confirm")
        if top is None:
            return question(t, hand)
        cards = played_text(t, hand.public, top.seat, top.cards)
        forced = self.view.is_forced(self.view.turn_of(self.person))
        asked = t("ask-beat", name=self.roster.seat(top.seat), cards=cards)
        return lines(asked, t("ask-forced") if forced else None)

    def _status(self, hand: SeatView, presence: Presence) -> str | None:
        t, public = self.roster.t, hand.public
        if place := public.place_of(hand.seat):
            key = "hand-caught" if hand.seat in public.caught else "hand-out"
            return t(key, place=place_name(t, public.rules, place, "in-words"))
        if presence is not Presence.HERE:
            return t("hand-deserted" if self.view.table.deserted else f"hand-{presence}")
        if public.asked:
            return answers_text(t, public)
        return t("hand-skipping") if self.view.skips(self.person) else None

    def _meanwhile(self, hand: SeatView, presence: Presence) -> list[Button]:
        t, table, public = self.roster.t, self.view.table, hand.public
        if presence is not Presence.HERE:
            back = buttons.SetAutoplay(table.id, table.deals, False)
            return [Button(t("button-back"), back.data, style=SUCCESS)]
        row = []
        if self.view.may_skip(self.person):
            on, trick = not self.view.skips(self.person), events.trick_number(public.events)
            skip = buttons.SkipTrick(table.id, table.deals, trick, on)
            row.append(Button(t("button-skip" if on else "button-unskip"), skip.data))
        if len(table.players_present) > 1:
            row.append(Button(t("button-nudge"), buttons.Nudge(table.id).data))
        return row

    def _tools(self, hand: SeatView, turn: Turn | None) -> list[Button]:
        t, table = self.roster.t, self.view.table
        row = []
        if turn and table.settings.hints:
            row.append(Button(t("button-hint"), buttons.AskHint(table.id, turn).data))
        if table.settings.counter and hand.public.phase is Phase.TRICKS:
            row.append(Button(t("button-counter"), buttons.ShowCounter(table.id).data))
        return row + _drawer_buttons(t, table.id, table.settings.talk)

    def _drawer(self, drawer: Drawer, presence: Presence) -> Rows:
        t, table = self.roster.t, self.view.table
        close = [Button(t("button-choose-again"), buttons.OpenDrawer(table.id, "").data)]
        if drawer is Drawer.SAY:
            phrases = (
                Button(
                    t("button-phrase", phrase=t(f"phrase-{each}")), buttons.Say(table.id, each).data
                )
                for each in Phrase
            )
            return [*in_rows(phrases, 3 if t.language == "zh" else 2), close]
        if drawer is Drawer.TRICKS:
            return [close]
        autoplay = Button(t("button-auto"), buttons.SetAutoplay(table.id, table.deals, True).data)
        rules = Button(t("button-rules"), buttons.ShowRulesAt(table.id).data)
        offered = presence is Presence.HERE and table.OFFERS_AUTOPLAY
        past = Button(t("button-tricks"), buttons.OpenDrawer(table.id, Drawer.TRICKS).data)
        in_place_of_a_group = [past, *self.waiting.settings_row()] * table.is_told_in_private
        return [[autoplay, rules] if offered else [rules], in_place_of_a_group, close]

    def _card_table(self) -> list[Button]:
        return self.links.table_in_private(self.roster.t("button-open-card-table"), self.view.id)


@lru_cache(maxsize=4096)  # they are under every hand at the table
def _drawer_buttons(t: Translator, table: int, talk: bool) -> list[Button]:
    drawers = [Drawer.SAY, Drawer.MORE] if talk else [Drawer.MORE]
    return [Button(t(f"button-{each}"), buttons.OpenDrawer(table, each).data) for each in drawers]
