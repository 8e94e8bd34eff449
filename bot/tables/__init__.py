"""The game server. Only `bot.services` changes a table; all others use just the names below."""

from bot.tables.clock import REMINDER_SECONDS
from bot.tables.line import MOST_IN_LINE, seconds_to_accept
from bot.tables.match import LONGEST_MATCH, USUAL_LENGTHS, Scorer, placings
from bot.tables.refusals import Reason, Refusal
from bot.tables.table import Table, house_rules
from bot.tables.talk import LONGEST_TYPED, Phrase, Said, Thing
from bot.tables.turns import Turn
from bot.tables.views import DealView, TableView, Urging

__all__ = [
    "LONGEST_MATCH",
    "LONGEST_TYPED",
    "MOST_IN_LINE",
    "REMINDER_SECONDS",
    "USUAL_LENGTHS",
    "DealView",
    "Phrase",
    "Reason",
    "Refusal",
    "Said",
    "Scorer",
    "Table",
    "TableView",
    "Thing",
    "Turn",
    "Urging",
    "house_rules",
    "placings",
    "seconds_to_accept",
]
