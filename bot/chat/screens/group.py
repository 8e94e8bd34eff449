"""The table as the group sees it: lobby, announcement, tricks, result and closing."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from telegram.constants import MessageLimit

from bot.chat import buttons
from bot.chat.api.screen import PRIMARY, SUCCESS, Button, Keyboard, Screen, length
from bot.chat.links import Links
from bot.chat.payloads import Payload
from bot.chat.screens.account import FinishedTricks, account
from bot.chat.screens.boards import board_screen, match_chart_row, rematch_row
from bot.chat.screens.layout import in_rows, with_names_whole
from bot.chat.screens.narration import narrate, seat_lines
from bot.chat.screens.notes import TableNotes
from bot.chat.screens.replay import look_back_row
from bot.chat.screens.result import result_text, standings_text
from bot.chat.screens.rules import rule_set_buttons
from bot.services.values import Group, Presence, TableSettings
from bot.tables import USUAL_LENGTHS, Said, Table
from bot.wording.cards import card_text
from bot.wording.events import answers_text, tricks
from bot.wording.line import line_notes
from bot.wording.roster import Roster
from bot.wording.scorecards import scorecard
from bot.wording.terms import deal_name, length_text, rules_name
from bot.wording.text import bold, joined, lines, paragraphs, styled
from engine.events import trick_number
from engine.rules import Rules
from engine.state import Phase
from engine.views import PublicView


@dataclass(frozen=True, slots=True)
class GroupScreens:
    """Draws the group's messages, of which only a live one has the state and buttons."""

    roster: Roster
    table: Table
    links: Links
    said: Mapping[int, Said]
    unfolded: bool = False  # a lobby or a result shows the rest of its buttons
    finished_tricks: FinishedTricks = field(default_factory=FinishedTricks)

    def lobby(self, rules: Rules, settings: TableSettings, live: bool) -> Screen:
        """Draws a table that is waiting for its first deal."""
        t, table = self.roster.t, self.table
        title = t("lobby-title", rules=rules_name(t, rules.name))
        if not live:
            return Screen(title)
        text = self._notes.lobby(title, rules, settings)
        keyboard = [
            [self._button(buttons.PlayAgain(table.id, table.deals), "play-again", SUCCESS)]
            * bool(table.not_ready),
            [self._button(buttons.Join(table.id), "join", SUCCESS)],
            [self._button(buttons.DealNow(table.id, table.deals), "fill", PRIMARY)],
        ]
        if self.unfolded:
            leave = self._button(buttons.Leave(table.id, mid_deal=False), "leave")
            keyboard += [*self._rule_sets(), self._lengths(), self._card_table()]
            keyboard.append([leave, self._button(buttons.Unfold(table.id, on=False), "fold")])
        else:
            keyboard.append([self._button(buttons.Unfold(table.id, on=True), "lobby-more")])
        return Screen(self._laid_out(text), keyboard)

    def opening(self, deal: int, view: PublicView, live: bool) -> Screen:
        """Draws the emperor's announcement, with all else that comes before the first lead."""
        t = self.roster.t
        title = t("opening-title", deal=self._name(deal), rules=rules_name(t, view.rules.name))
        text = self._laid_out(lines(title, *narrate(self.roster, view, tricks(view)[0])))
        if not live:
            return Screen(text)
        return Screen(paragraphs(text, self._state(view)), self._playing_buttons(view))

    def tricks(self, deal: int, view: PublicView, live: bool) -> Screen:
        """Draws the deal's plays, in whatever room the seats and notes under them leave."""
        t, number = self.roster.t, trick_number(view.events)
        trick = t("seat-trick", number=number) if live and number else None
        title = bold(joined(" · ", [self._name(deal), trick]))
        state = self._state(view) if live else ""
        room = MessageLimit.MAX_TEXT_LENGTH - length(f"{title}\n\n\n{state}")
        told = account(self.roster, view, room, self.finished_tricks, all_folded=not live)
        text = paragraphs(lines(title, told), state)
        return Screen(text, self._playing_buttons(view) if live else ())

    def result(self, deal: int, view: PublicView, live: bool) -> Screen:
        """Draws a deal's result, and while it is live the totals and what comes next."""
        t, table = self.roster.t, self.table
        text = result_text(self.roster, self._name(deal), view)
        if not live:
            return Screen(self._laid_out(text))
        again = self._button(buttons.DealNow(table.id, table.deals), "next", PRIMARY)
        label = "fold" if self.unfolded else "change-rules"
        change = [self._button(buttons.Unfold(table.id, not self.unfolded), label)]
        if table.match:
            again, change = (
                self._button(buttons.PlayAgain(table.id, table.deals), "play-again", PRIMARY),
                [],
            )
        text = paragraphs(text, self._standings(), self._notes.outlook(view.rules))
        return Screen(
            self._laid_out(text),
            [
                [again],
                look_back_row(t, table.id, deal, self.links),
                self._card_table(),
                [
                    self._button(buttons.Join(table.id), "join"),
                    self._button(buttons.Leave(table.id, mid_deal=False), "leave"),
                ],
                [*change, Button(t("button-scores"), buttons.ShowScores().data)],
                *(self._rule_sets() if self.unfolded and change else ()),
            ],
        )

    def closing(self, group: Group, unscored: bool) -> Screen:
        """Draws a closed table's scorecard, or else why it closed."""
        t, table = self.roster.t, self.table
        button = Button(t("button-new-game"), buttons.NewGame().data)
        line = lines(*line_notes(self.roster, table, playing=False))
        if card := scorecard(self.roster, group, table):
            look_back = [] if unscored else look_back_row(t, table.id, table.deals, self.links)
            more = [*match_chart_row(t, table), button]
            board = board_screen(card, [rematch_row(t, table), look_back, more])
            return board._replace(text=self._laid_out(paragraphs(board.text, line)))
        why = t(f"closed-{table.closed}", kind=table.kind)
        why = lines(why, t("closed-unscored") if unscored else None)
        return Screen(self._laid_out(paragraphs(why, self._standings(), line)), [[button]])

    @property
    def _notes(self) -> TableNotes:
        return TableNotes(self.roster, self.table, self.links)

    def _laid_out(self, text: str) -> str:
        return with_names_whole(text, self.roster.names)

    def _state(self, view: PublicView) -> str:
        """Shows the seats of a deal in play, who is awaited, and the notes."""
        holders = replace(self.roster, owners=self.table.players)
        seats = lines(seat_lines(holders, view, self.said), self._awaiting(holders, view))
        notes = lines(self._notes.notes(playing=True), self._how_to_reply(view))
        return self._laid_out(paragraphs(seats, notes))

    def _playing_buttons(self, view: PublicView) -> Keyboard:
        t, table = self.roster.t, self.table
        play = Button(t("button-go-play"), url=self.links.private_chat())
        for_watchers = [*self._card_table(), self._button(buttons.Join(table.id), "queue")]
        keyboard = [
            [*self._answer(view), self._button(buttons.Peek(table.id), "my-hand"), play],
            *in_rows(for_watchers, 2 if t.language == "zh" else 1),
            *self._notes.take_over_rows(),
        ]
        if table.paused:
            keyboard.append([self._button(buttons.Resume(table.id), "resume", PRIMARY)])
        return keyboard

    def _rule_sets(self) -> list[list[Button]]:
        table = self.table
        return rule_set_buttons(
            self.roster.t, table.rules, lambda name: buttons.PickRules(table.id, name).data
        )

    def _name(self, deal: int) -> str:
        return deal_name(self.roster.t, *self.table.numbering(deal))

    def _lengths(self) -> list[Button]:
        t, table = self.roster.t, self.table
        chosen = table.match.length if table.match else 0
        return [
            Button(
                "✓" * (deals == chosen) + length_text(t, deals),
                buttons.PickLength(table.id, deals).data,
            )
            for deals in (0, *USUAL_LENGTHS)
        ]

    def _standings(self) -> str:
        totals = standings_text(self.roster, self.table.leaders)
        return totals and self.roster.t("table-totals", totals=totals)

    def _awaiting(self, holders: Roster, view: PublicView) -> str:
        """Says who has to move, or only how many have answered while several are asked."""
        t = holders.t
        if view.turn is None:
            return answers_text(t, view)
        asked, name = "turn" if view.top else "lead", holders.seat(view.turn)
        if view.phase is Phase.THRONE:
            asked = "throne" if view.guard_card else "call"
        if (seat := self.table.seats[view.turn]) and seat.presence is Presence.LEFT:
            name = t("computer-in-place-of", name=name)
        return t(f"awaiting-{asked}", name=name)

    def _answer(self, view: PublicView) -> list[Button]:
        """Returns a button that is the same whoever is awaited and whatever they hold."""
        t, table = self.roster.t, self.table
        plain = buttons.Ready(table.id, table.deals, view.step)
        if view.asked:
            label = t("button-ready" if view.phase is Phase.OPENING else f"move-pass-{view.phase}")
            return [Button(label, plain.data)]
        if view.phase is Phase.THRONE and not view.guard_card:
            return [Button(t("button-call-any" if view.forced else "move-yield"), plain.data)]
        if view.phase is Phase.THRONE:
            row = [Button(t("move-accept"), plain.data)]
            if not view.rules.stages[view.phase].YIELD_REVEALS:
                row.append(Button(t("move-yield"), replace(plain, yields=True).data))
            return row
        if view.top:
            passing = buttons.PassOn(table.id, table.deals, sum(view.counts))
            return [Button(t("button-pass"), passing.data)]
        return []

    def _how_to_reply(self, view: PublicView) -> str | None:
        calling = view.phase is Phase.THRONE and not view.guard_card
        if calling or view.phase in (Phase.CLAIM, Phase.REDOUBLE):
            return styled("italic", self.roster.t("note-reply-to-answer", phase=view.phase))
        if view.phase is not Phase.OPENING or self.table.deals > 1 or not view.guard_card:
            return None
        card = card_text(self.roster.t, view.guard_card)
        return styled("italic", self.roster.t("note-reply-to-play", card=card))

    def _card_table(self) -> list[Button]:
        return self.links.table_in_group(self.roster.t("button-open-card-table"), self.table.id)

    def _button(self, asks: Payload, label: str, style: str | None = None) -> Button:
        return Button(self.roster.t(f"button-{label}"), asks.data, style=style)
