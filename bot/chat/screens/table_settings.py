"""A friends' table's link, and the pages on which its host runs the table."""

from dataclasses import dataclass
from enum import StrEnum, auto

from bot.chat import buttons
from bot.chat.api.screen import DANGER, Button, Screen
from bot.chat.links import Links
from bot.chat.screens.layout import in_rows
from bot.chat.screens.rules import rule_set_buttons
from bot.tables import USUAL_LENGTHS, Table, TableView
from bot.wording.roster import Roster
from bot.wording.terms import length_text, rules_name
from bot.wording.text import bold, lines, paragraphs, styled
from bot.wording.translator import Translator


class SettingsPage(StrEnum):
    """What a page of the table's settings offers."""

    MAIN = auto()
    RULES = auto()
    LENGTH = auto()
    PEOPLE = auto()


def invitation_text(roster: Roster, table: Table, links: Links) -> str:
    """Names the host, and gives the link to forward."""
    t, host, link = roster.t, roster.people.get(table.host or 0), links.invitation(table.link_key)
    return lines(
        host and t("friends-host", name=host), t("friends-link"), styled("link", link, link)
    )


def share_row(t: Translator, table: Table, links: Links) -> list[Button]:
    """Returns the button that sends the link to a chat of the presser's choice."""
    words = t("friends-share", rules=rules_name(t, table.rules))
    return [Button(t("button-share"), url=links.sharing(table.link_key, words))]


@dataclass(frozen=True)
class TableSettingsScreens:
    """Draws the pages for one person at the table."""

    roster: Roster
    view: TableView
    person: int
    title: str
    links: Links

    def page(self, page: str) -> Screen:
        """Draws a page of choices, or else the link with whatever the person may change."""
        t, table = self.roster.t, self.view.table
        match page if self.person == table.host else SettingsPage.MAIN:
            case SettingsPage.RULES:
                rows = rule_set_buttons(
                    t, table.rules, lambda n: buttons.PickRules(table.id, n).data, "button-rules-of"
                )
                return Screen(t("friends-which-rules"), [*rows, self._back()])
            case SettingsPage.LENGTH:
                lengths = [
                    Button(self._length(each), buttons.PickLength(table.id, each).data)
                    for each in (0, *USUAL_LENGTHS)
                ]
                return Screen(t("friends-how-long"), [*in_rows(lengths, 2), self._back()])
            case SettingsPage.PEOPLE:
                removals = [
                    Button(
                        t("button-remove", name=self.roster.people[each]),
                        buttons.RemovePlayer(table.id, each, sure=False).data,
                    )
                    for each in table.removable(playing=bool(self.view.playing))
                ]
                return Screen(t("friends-whom"), [*in_rows(removals, 2), self._back()])
        text = paragraphs(bold(self.title), invitation_text(self.roster, table, self.links))
        return Screen(text, [share_row(t, table, self.links), *self._for_the_host()])

    def removal(self, person: int) -> Screen:
        """Asks the host whether to remove someone."""
        t, sure = self.roster.t, buttons.RemovePlayer(self.view.id, person, sure=True)
        yes = Button(t("button-remove-yes"), sure.data, style=DANGER)
        return Screen(t("friends-remove", name=self.roster.people[person]), [[yes], self._back()])

    def _for_the_host(self) -> list[list[Button]]:
        t, table, playing = self.roster.t, self.view.table, bool(self.view.playing)
        if self.person != table.host:
            return []
        rules = t("button-rules-of", rules=rules_name(t, table.rules))
        length = self._length(table.match.length if table.match else 0)
        choices = [
            *[self._to(SettingsPage.RULES, f"{rules} ▾")] * (not (playing or table.in_match)),
            *[self._to(SettingsPage.LENGTH, f"{length} ▾")] * (not table.deals),
        ]
        people = [self._to(SettingsPage.PEOPLE, t("button-remove-someone"))]
        renew = [Button(t("button-renew-link"), buttons.RenewLink(table.id).data)]
        return [choices, people if table.removable(playing=playing) else [], renew]

    def _length(self, deals: int) -> str:
        return self.roster.t("button-table-length", length=length_text(self.roster.t, deals))

    def _back(self) -> list[Button]:
        return [self._to(SettingsPage.MAIN, self.roster.t("button-table-settings"))]

    def _to(self, page: SettingsPage, label: str) -> Button:
        return Button(label, buttons.OpenTableSettings(self.view.id, page).data)
