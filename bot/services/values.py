"""The stored values that services hand out, so that no front end has to import `storage`."""

from storage.days import DEALS_A_DAY as DEALS_A_DAY
from storage.days import Day as Day
from storage.deals import Owners as Owners
from storage.deals import Summary as Summary
from storage.documents.group import DEFAULT_RULES as DEFAULT_RULES
from storage.documents.group import Group as Group
from storage.documents.person import Person as Person
from storage.documents.postings import GroupPosting as GroupPosting
from storage.documents.postings import HandPosting as HandPosting
from storage.documents.postings import Page as Page
from storage.documents.settings import TableSettings as TableSettings
from storage.documents.table import Closing as Closing
from storage.documents.table import Match as Match
from storage.documents.table import Presence as Presence
from storage.documents.table import Standing as Standing
from storage.errors import CommitFailed as CommitFailed
from storage.inbox import Inbox as Inbox
from storage.inbox import InboxEntry as InboxEntry
from storage.reports import ALL_TIME as ALL_TIME
from storage.reports import Ranked as Ranked
from storage.reports import RoleRecord as RoleRecord
from storage.reports import season_period as season_period
from storage.writer import Receipt as Receipt
