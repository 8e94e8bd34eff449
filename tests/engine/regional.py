"""Regional deals in which something particular happens."""

from functools import cache
from random import Random

from engine import Card, Phase, rule_set, shuffled_hands, start_deal
from tests.engine.sheet import dealt
from tests.support.deals import after, opened


def all_yield(deal):
    for _ in range(5):
        deal = after(deal, f"{deal.turn} yield")
    return deal


@cache
def void_deal():
    rules = rule_set("weifang")
    deals = (all_yield(start_deal(rules, shuffled_hands(rules, Random(n)))) for n in range(10**4))
    return next(deal for deal in deals if deal.phase is Phase.OVER)


def left_with(deal, kept):
    """An opened deal, played on until its leader holds only these cards and the kept ones."""
    seat, rank = deal.turn, deal.rules.kept.rank
    hand = [str(card) for card in deal.hands[seat] if card.rank is not rank]
    for name in kept.split():
        hand.remove(name)
    faces = {name: deal.rules.ranked(Card.parse(name)).rank for name in hand}
    for face in sorted({*faces.values()}):
        deal = after(deal, f"{seat} play {' '.join(name for name in hand if faces[name] is face)}")
        while deal.top:
            deal = after(deal, f"{deal.turn} pass")
    return deal


def about_to_be_caught(name="weihai", **options):
    """Seat 0, the emperor, is to lead with a 9 and its kept cards. Seat 4 is next, with a king."""
    named = {0: "S9 S6 H7 H7 H7", 1: "H7", 4: "SK"}
    return left_with(opened(dealt(name, named, options=options)), "S9")
