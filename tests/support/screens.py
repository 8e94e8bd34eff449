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
from storage.documents.postings import GroupPosting, Page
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


def group_screens(deal, language, names=NAMES):
    """The group's messages, for a group that had fallen behind by the whole deal."""
    pages = Pages(
        GroupScreens(roster(language, names), TABLE, LINKS, SAID), Group(1, -1), public_view(deal)
    )
    posting = GroupPosting(Page.TRICKS, TABLE.deals)
    screens = []
    while posting:
        filled = pages.filled(posting)
        posting = pages.after(filled)
        screens.append(pages.screen(filled, live=posting is None))
    return screens
