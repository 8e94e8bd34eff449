"""What both front ends stand on."""

from dataclasses import dataclass

from bot.daily import DailyDeals
from bot.directory import Directory
from bot.members import Members
from bot.rematches import Rematches
from bot.replays import Replays
from bot.tables import Tables


@dataclass(frozen=True)
class Services:
    tables: Tables
    directory: Directory
    members: Members
    replays: Replays
    rematches: Rematches
    daily: DailyDeals
