"""Everything that one reader is sent about a deal, rendered without a bot."""

from bot.chat.delivery.pages import Pages
from bot.chat.links import Links
from bot.chat.screens.group import GroupScreens
from bot.chat.screens.hand import HandScreens
from bot.services.table_links import TableLinks
from bot.tables import Phrase, Said, TableView, turns
from bot.tables.kinds import GroupTable
from bot.tables.table import TableState
from bot.tables.transient import Transient
from bot.wording.roster import Roster
from bot.wording.translator import translator
from engine import public_view
from storage.deals import TableDeal
from storage.documents.group import Group
from storage.documents.postings import Page
from storage.documents.settings import TableSettings
from storage.documents.table import Seat

OWNERS = (1, 2, 3, 4, 5)
NAMES = dict(zip(OWNERS, ("Ann", "Bo", "Cy", "Di", "Ed"), strict=True))
# Ids as long as they will ever be, so that button data is at its longest.
TABLE = GroupTable(
    10**9, 1, "minghuang", TableSettings(), 0, seats=tuple(map(Seat, OWNERS)), deals=9999
)
LINKS = Links("minghuang_bot", TableLinks("https://cards.example/", "1:token"))
SAID = {1: Said(Phrase.WHO_IS_GUARD, 0)}


def roster(language, names=NAMES):
    return Roster.of(translator(language), names, OWNERS)


def table_view(deal, table=TABLE):
    state = TableState(table, TableDeal(table.deals, OWNERS, deal, 0))
    return TableView(state, turns.awaited(state, (), paced=True), Transient(said=SAID))


def hand_screens(deal, seat, language, table=TABLE, names=NAMES):
    view = table_view(deal, table)
    return HandScreens(roster(language, names), view, OWNERS[seat], "Friday", LINKS)


def group_screens(deal, language, names=NAMES, table=TABLE):
    """The group's messages about the deal, as they stand now."""
    screens = GroupScreens(roster(language, names), table, LINKS, SAID)
    pages = Pages(screens, Group(1, -1), table.deals, public_view(deal))
    shown = [Page.OPENING]
    while following := pages.after(shown[-1]):
        shown.append(following[0])
    return [*map(pages.screen, shown)]
