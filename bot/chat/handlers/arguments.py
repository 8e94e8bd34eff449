"""Reading what is typed after a command."""

from bot.chat.handlers.request import Declined, Request
from bot.wording.rules import find_rule_set
from bot.wording.terms import rules_name
from engine import RULE_SETS


def chosen_rules(request: Request, typed: str | None, default: str) -> str:
    name = find_rule_set(typed) if typed else default
    if name is None:
        known = [f"{rules_name(request.t, name)} (<code>{name}</code>)" for name in RULE_SETS]
        raise Declined("unknown-rules", known=request.t("list-separator").join(known))
    return name
