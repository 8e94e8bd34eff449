"""A stand-in for Telegram on loopback: the Bot API on one side, people on the other."""

from bot.standin.chat import Change, Chat, Listener, PrivateChat
from bot.standin.faults import Fault
from bot.standin.flood import NO_FLOOD_LIMITS, FloodLimits
from bot.standin.group import Group
from bot.standin.keyboard import Button
from bot.standin.message import Message
from bot.standin.person import Person
from bot.standin.photo import Photo
from bot.standin.press import Answer, Press
from bot.standin.server import StandIn
from bot.standin.traffic import Call

__all__ = [
    "NO_FLOOD_LIMITS",
    "Answer",
    "Button",
    "Call",
    "Change",
    "Chat",
    "Fault",
    "FloodLimits",
    "Group",
    "Listener",
    "Message",
    "Person",
    "Photo",
    "Press",
    "PrivateChat",
    "StandIn",
]
