"""The game server. Front ends use the names below, and nothing else in this package."""

from bot.tables.clock import Reachability
from bot.tables.dealer import Shuffle, house_rules, secure_shuffle, table_settings
from bot.tables.refusals import Reason, Refusal
from bot.tables.service import Tables
from bot.tables.startup import open_tables
from bot.tables.turns import Turn
from bot.tables.views import DealView, TableView

__all__ = [
    "DealView",
    "Reachability",
    "Reason",
    "Refusal",
    "Shuffle",
    "TableView",
    "Tables",
    "Turn",
    "house_rules",
    "open_tables",
    "secure_shuffle",
    "table_settings",
]
