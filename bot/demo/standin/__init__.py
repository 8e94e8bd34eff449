"""A stand-in for Telegram on loopback: the Bot API on one side, people on the other."""

from bot.demo.standin.attachments import Button
from bot.demo.standin.chat import Change, Chat, Message
from bot.demo.standin.faults import NO_FLOOD_LIMITS, Fault, FloodLimits
from bot.demo.standin.group import Group
from bot.demo.standin.person import Person
from bot.demo.standin.press import Answer, Press
from bot.demo.standin.server import Call, StandIn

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
    "Message",
    "Person",
    "Press",
    "StandIn",
]
