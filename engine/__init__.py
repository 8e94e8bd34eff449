"""The rules of 明皇暗保 and its kin, with no I/O. The names below are the public API."""

from engine.cards import Card
from engine.court import Role
from engine.dealing import shuffled_hands
from engine.errors import Fault, RuleError
from engine.legal import legal_moves
from engine.moves import Action, Move
from engine.players import Level, choose_move
from engine.records import from_record, to_record
from engine.referee import apply
from engine.rules import Rules
from engine.rulesets import RULE_SETS, rule_set
from engine.scoring import Outcome
from engine.state import Deal, Phase, start_deal
from engine.views import PublicView, SeatView, public_view, seat_view

__all__ = [
    "RULE_SETS",
    "Action",
    "Card",
    "Deal",
    "Fault",
    "Level",
    "Move",
    "Outcome",
    "Phase",
    "PublicView",
    "Role",
    "RuleError",
    "Rules",
    "SeatView",
    "apply",
    "choose_move",
    "from_record",
    "legal_moves",
    "public_view",
    "rule_set",
    "seat_view",
    "shuffled_hands",
    "start_deal",
    "to_record",
]
