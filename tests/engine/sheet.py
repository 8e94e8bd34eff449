"""Shorthand that lets a rule test read like a score sheet."""

from random import Random

import pytest

from engine import RuleError, rule_set
from engine.cards import cards
from tests.support.deals import after, arranged_deal, going_out, opened


def dealt(name, named=None, *, tribute=(), options=None):
    """A new deal. Unless named otherwise, seat 0 has the emperor card and seat 1 the guard card."""
    rules = rule_set(name, **options or {})
    named = dict(named or {})
    for seat, card in enumerate([rules.EMPEROR_CARD, rules.guard_card]):
        if card and card not in cards(" ".join(named.values())):
            named[seat] = f"{named.get(seat, '')} {card}"
    return arranged_deal(rules, named, Random(1), tribute)


def finished(deal, order, *answers):
    """The outcome when these seats go out in this order, the last of them ending the deal."""
    return going_out(opened(deal, *answers), order).outcome


def fault_of(deal, move):
    with pytest.raises(RuleError) as refusal:
        after(deal, move)
    return refusal.value.fault


def shape(text, name="minghuang"):
    return (rules := rule_set(name)).shape(tuple(rules.ranked(card).rank for card in cards(text)))


def beats(play, last, name="minghuang"):
    return shape(play, name).beats(shape(last, name))
