"""Reading what is typed after a command."""

from bot.chat.handlers.request import Declined, Request
from bot.chat.typed.words import normalised, words_for
from bot.wording.rules import find_rule_set
from bot.wording.terms import rules_name
from bot.wording.text import joined, styled
from engine import RULE_SETS


def chosen_rules(request: Request, typed: str | None, default: str) -> str:
    """Returns the rule set typed, or the default, and declines a name that is unknown."""
    name = find_rule_set(typed) if typed else default
    if name is None:
        t = request.t
        known = [joined("", [rules_name(t, n), " (", styled("code", n), ")"]) for n in RULE_SETS]
        raise Declined("unknown-rules", known=joined(t("list-separator"), known))
    return name


def switch(request: Request) -> bool | None:
    """Returns whether on or off follows the command, or None if nothing does."""
    if not request.typed:
        return None
    for on in (True, False):
        if normalised(request.typed) in words_for(f"typed-{'on' if on else 'off'}"):
            return on
    raise Declined("unknown-switch")
