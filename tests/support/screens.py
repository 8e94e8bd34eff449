"""Everything that one reader is sent about a deal, rendered without a bot."""

from bot.courier.pages import Pages
from bot.i18n import translator
from bot.screens.board import Board
from bot.screens.cast import Cast
from bot.screens.hand import HandScreens
from engine import public_view
from storage.documents import BoardPosting, Group, Manners, Page, Seat, Table

OWNERS = (1, 2, 3, 4, 5)
NAMES = dict(zip(OWNERS, ("Ann", "Bo", "Cy", "Di", "Ed"), strict=True))
# Ids as long as they will ever be, so that button data is at its longest.
TABLE = Table(10**9, 1, "minghuang", Manners(), 0, seats=tuple(map(Seat, OWNERS)), deals=9999)


def cast(language, names=NAMES):
    return Cast.of(translator(language), names, OWNERS)


def hand_screens(language, table=TABLE, names=NAMES):
    return HandScreens(cast(language, names), table, "Friday")


def group_screens(deal, language, names=NAMES):
    """The group's messages, for a group that had fallen behind by the whole deal."""
    board = Board(cast(language, names), TABLE, "minghuang_bot")
    pages = Pages(board, Group(1, -1), public_view(deal))
    posting = BoardPosting(Page.TRICKS, TABLE.deals)
    screens = []
    while posting:
        filled = pages.filled(posting)
        posting = pages.after(filled)
        screens.append(pages.screen(filled, live=posting is None))
    return screens
