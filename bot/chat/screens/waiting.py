"""Private messages for someone who holds no cards: a place in line, and a friends' lobby."""

from dataclasses import dataclass, replace

from bot.chat import buttons
from bot.chat.api.screen import PRIMARY, SUCCESS, Button, Screen
from bot.chat.links import Links
from bot.chat.payloads import Payload
from bot.chat.screens.account import FinishedTricks, account
from bot.chat.screens.layout import with_names_whole
from bot.chat.screens.narration import narrate, seat_lines
from bot.chat.screens.notes import TableNotes
from bot.chat.screens.table_settings import invitation_text, share_row
from bot.tables import TableView
from bot.wording.events import tricks
from bot.wording.line import own_place
from bot.wording.roster import Roster
from bot.wording.terms import rules_name
from bot.wording.text import bold, joined, lines, paragraphs
from engine import Phase, PublicView

ROOM_FOR_PLAYS = 2200  # of a message's 4,096; the rest is for the seats, the notes and any hand

Rows = list[list[Button]]


@dataclass(frozen=True, slots=True)
class WaitingScreens:
    """Draws them for one person at one table, from what everyone there may know."""

    roster: Roster
    view: TableView
    person: int
    title: str
    links: Links

    def in_line(self) -> Screen:
        """Draws a place in line or the offer of a seat, under the play if no group shows that."""
        table, deal = self.view.table, self.view.playing
        told, rows = None, []
        if table.is_told_in_private and deal:
            told = lines(self._play(deal.public), self._notes.notes(playing=True))
            if self.person not in table.have_held:
                rows = self._notes.take_over_rows("button-take-over-seat")
        elif table.is_told_in_private:
            told = self._notes.notes(playing=False)
        if self.person in self.view.offers:
            rows = [[self._button(buttons.Join(table.id), "sit", SUCCESS)]]
        leave = self._button(buttons.Leave(table.id, mid_deal=False), "leave-line")
        text = paragraphs(bold(self.title), told, own_place(self.roster, self.view, self.person))
        return Screen(text, [*rows, self._card_table(), [*self.settings_row(), leave]])

    def out_of_line(self) -> Screen:
        """Tells someone that they no longer have a place in line, and how to get one."""
        t, table = self.roster.t, self.view.table
        if table.closed or self.person in table.removed:
            key = "line-closed" if table.closed else "line-removed"
            return Screen(t(key, title=self.title, kind=table.kind))
        again = [self._button(buttons.Join(table.id), "queue-for-table")] * (not table.link_key)
        return Screen(t("line-left", title=self.title, kind=table.kind), [again])

    def lobby(self) -> Screen:
        """Draws a friends' table before the person's first deal, with the link to forward."""
        t, table = self.roster.t, self.view.table
        title = bold(joined(" · ", [self.title, rules_name(t, table.rules)]))
        text = paragraphs(
            self._notes.lobby(title, *self.view.in_force(None)),
            invitation_text(self.roster, table, self.links),
        )
        ready = [self._button(buttons.PlayAgain(table.id, table.deals), "play-again", SUCCESS)]
        deal = [self._button(buttons.DealNow(table.id, table.deals), "fill-table", PRIMARY)]
        leave = self._button(buttons.Leave(table.id, mid_deal=False), "leave-table")
        rows = [ready if self.person in table.not_ready else share_row(t, table, self.links), deal]
        return self._screen(text, [*rows, self._card_table(), [*self.settings_row(), leave]])

    def settings_row(self) -> list[Button]:
        """Returns the button for the table's link and settings, if it has a link."""
        table = self.view.table
        label = "table-settings" if self.person == table.host else "invite"
        return [self._button(buttons.OpenTableSettings(table.id), label)] * bool(table.link_key)

    @property
    def _notes(self) -> TableNotes:
        return TableNotes(self.roster, self.view.table, self.links)

    def _play(self, public: PublicView) -> str:
        holders = replace(self.roster, owners=self.view.table.players)
        if public.phase is Phase.TRICKS:
            so_far = account(self.roster, public, ROOM_FOR_PLAYS, FinishedTricks())
        else:
            so_far = lines(*narrate(self.roster, public, tricks(public)[0]))
        return paragraphs(so_far, seat_lines(holders, public, self.view.said))

    def _card_table(self) -> list[Button]:
        return self.links.table_in_private(self.roster.t("button-open-card-table"), self.view.id)

    def _screen(self, text: str, rows: Rows) -> Screen:
        return Screen(with_names_whole(text, self.roster.names), rows)

    def _button(self, asks: Payload, label: str, style: str | None = None) -> Button:
        return Button(self.roster.t(f"button-{label}"), asks.data, style=style)
