"""The game server. Only `bot.services` changes a table; all others use just the names below."""

from bot.tables.clock import REMINDER_SECONDS
from bot.tables.match import USUAL_LENGTHS, Scorer, placings
from bot.tables.refusals import Reason, Refusal
from bot.tables.table import Table, house_rules
from bot.tables.talk import LONGEST_TYPED, Phrase, Said, Thing
from bot.tables.turns import Turn
from bot.tables.views import DealView, TableView, Urging

__all__ = [
    "LONGEST_TYPED",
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
]
