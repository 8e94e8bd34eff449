"""Reading what is typed after a command."""

from bot.chat.handlers.request import Declined, Request
from bot.chat.typed.words import normalised, words_for
from bot.wording.rules import find_rule_set
from bot.wording.terms import rules_name
from engine import RULE_SETS


def chosen_rules(request: Request, typed: str | None, default: str) -> str:
    name = find_rule_set(typed) if typed else default
    if name is None:
        known = [f"{rules_name(request.t, name)} (<code>{name}</code>)" for name in RULE_SETS]
        raise Declined("unknown-rules", known=request.t("list-separator").join(known))
    return name


def switch(request: Request) -> bool | None:
    """On, off, or None if nothing follows the command."""
    if not request.typed:
        return None
    for on in (True, False):
        if normalised(request.typed) in words_for(f"typed-{'on' if on else 'off'}"):
            return on
    raise Declined("unknown-switch")
