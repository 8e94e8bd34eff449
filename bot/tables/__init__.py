"""The game server. Front ends use the names below, and nothing else in this package."""

from bot.tables.archive import Archive, PastDeal, Review
from bot.tables.clock import REMINDER_SECONDS, Reachability
from bot.tables.daily import Days
from bot.tables.dealer import Shuffle, house_rules, secure_shuffle, table_settings
from bot.tables.refusals import Reason, Refusal
from bot.tables.seating import IDLE_SECONDS
from bot.tables.service import Tables
from bot.tables.startup import open_tables
from bot.tables.talk import Phrase, Said
from bot.tables.turns import Turn
from bot.tables.views import DealView, TableView, Urging

__all__ = [
    "IDLE_SECONDS",
    "REMINDER_SECONDS",
    "Archive",
    "Days",
    "DealView",
    "PastDeal",
    "Phrase",
    "Reachability",
    "Reason",
    "Refusal",
    "Review",
    "Said",
    "Shuffle",
    "TableView",
    "Tables",
    "Turn",
    "Urging",
    "house_rules",
    "open_tables",
    "secure_shuffle",
    "table_settings",
]
