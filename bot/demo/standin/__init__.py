"""A stand-in for Telegram on loopback: the Bot API on one side, people on the other."""

from bot.demo.standin.account import Account
from bot.demo.standin.chat import Change, Chat, Listener, Message
from bot.demo.standin.faults import Fault
from bot.demo.standin.flood import NO_FLOOD_LIMITS, FloodLimits
from bot.demo.standin.group import Group
from bot.demo.standin.keyboard import Button
from bot.demo.standin.person import Person
from bot.demo.standin.photo import Photo
from bot.demo.standin.press import Answer, Press
from bot.demo.standin.private_chat import PrivateChat
from bot.demo.standin.server import StandIn
from bot.demo.standin.traffic import Call

__all__ = [
    "NO_FLOOD_LIMITS",
    "Account",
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
