"""Deal records: a deal as plain JSON values, and back."""

from typing import Any

from engine.cards import Card
from engine.errors import Fault, RuleError
from engine.moves import Move
from engine.referee import apply
from engine.rulesets import rule_set
from engine.state import Deal, start_deal

FORMAT = 1


def to_record(deal: Deal) -> dict[str, Any]:
    """Return the deal's rules, hands and moves as a `dict` that is ready for `json.dumps`."""
    record = {
        "format": FORMAT,
        "rules": deal.rules.name,
        "options": deal.rules.options,
        "hands": [[card.name for card in hand] for hand in deal.dealt],
        "moves": [str(move) for move in deal.moves],
    }
    if deal.tribute:
        record["tribute"] = [list(debt) for debt in deal.tribute]
    return record


def from_record(record: object) -> Deal:
    """Replay a parsed record. Raises `RuleError`, with `move` set if a move is at fault."""
    if not isinstance(record, dict):
        raise RuleError(Fault.NOT_A_RECORD)
    if (version := _field(record, "format", int)) != FORMAT:
        fault = Fault.NEWER_FORMAT if version > FORMAT else Fault.UNKNOWN_FORMAT
        raise RuleError(fault, str(version))
    rules = rule_set(_field(record, "rules", str), **_field(record, "options", dict, default={}))
    hands = [[Card.parse(name) for name in hand] for hand in _rows(record, "hands", str)]
    tribute = _rows(record, "tribute", int, default=[])
    if any(len(debt) != 2 for debt in tribute):
        raise RuleError(Fault.MALFORMED_FIELD, "tribute")
    deal = start_deal(rules, hands, tuple(map(tuple, tribute)))
    for index, text in enumerate(_field(record, "moves", list)):
        try:
            if not isinstance(text, str):
                raise RuleError(Fault.NOT_A_MOVE, str(text))
            deal = apply(deal, Move.parse(text))
        except RuleError as error:
            raise RuleError(error.fault, error.detail, index) from None
    return deal


def verdict(deal: Deal) -> dict[str, Any]:
    """Sum up in JSON values how the deal ended, or which seats are due if it has not."""
    if deal.outcome is None:
        return {"finished": False, "due": list(deal.due)}
    debts = deal.outcome.debts if deal.rules.pays_tribute else ()
    return {
        "finished": True,
        "scores": list(deal.outcome.scores),
        "tribute": [list(debt) for debt in debts],
    }


def _field(record: dict[str, Any], key: str, kind: type, default: object = None) -> Any:
    value = default if record.get(key) is None else record[key]
    if value is None:
        raise RuleError(Fault.MISSING_FIELD, key)
    if type(value) is not kind:
        raise RuleError(Fault.MALFORMED_FIELD, key)
    return value


def _rows(record: dict[str, Any], key: str, kind: type, default: object = None) -> Any:
    rows = _field(record, key, list, default)
    if any(type(row) is not list or any(type(item) is not kind for item in row) for row in rows):
        raise RuleError(Fault.MALFORMED_FIELD, key)
    return rows
