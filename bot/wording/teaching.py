"""Teaching a newcomer in practice: a lesson first, and then each tip when it matters."""

from bot.wording.prompts import card_words
from bot.wording.terms import NEARLY_OUT
from bot.wording.text import lines
from bot.wording.translator import Translator
from engine import Phase, Role, SeatView
from engine.cards import Rank
from engine.events import GuardRevealed, Passed, Played
from engine.legal import legal_plays
from engine.players.suspicion import known_ally

FEW_RANKS = 5


def teaching(t: Translator, view: SeatView, *, first_deal: bool) -> str:
    """Returns the tips for the seat's present position, or nothing if none applies."""
    public = view.public
    in_tricks = public.phase is Phase.TRICKS
    topics = _in_a_trick(view) if in_tricks else _before_the_tricks(view)
    tips = [t(f"tip-{topic}", **card_words(t, view)) for topic in topics]
    # A claim skips the opening, so then the lesson waits for the seat's first move.
    moved = (e.seat for e in public.events if type(e) is Played or type(e) is Passed)
    if not in_tricks or (public.claimed and view.seat not in moved):
        tips.insert(0, _lesson(t, view, with_scoring=first_deal))
    return "🎓 " + lines(*tips) if tips else ""


def own_part(t: Translator, view: SeatView | None) -> str | None:
    """Returns the lesson under a heading, for a reader of the rules who holds a hand."""
    return lines(t("lesson-title"), _lesson(t, view, with_scoring=True)) if view else None


def _lesson(t: Translator, view: SeatView, *, with_scoring: bool) -> str:
    """Says whose side the seat is on, its aim and how it wins, from what it alone knows."""
    public, rules = view.public, view.public.rules
    side = "royal" if view.role in (Role.EMPEROR, Role.GUARD) else str(view.role or "undecided")
    if view.role is Role.COMMONER and public.guard == public.emperor:
        side = "against-solo"
    scoring = rules.options.get("scoring", "places")
    if side.endswith("solo"):
        must_be_first = public.declared and not rules.OPEN_SOLO_DOUBLES
        scoring = f"solo-{'open' if must_be_first else rules.GAME}"
    return lines(
        t(f"tip-{_sides(view)}", **card_words(t, view)) if view.role else None,
        t(f"aim-{side}", game=rules.GAME),
        t(f"scoring-{scoring}", side=side, game=rules.GAME) if with_scoring else None,
    )


def _sides(view: SeatView) -> str:
    if view.public.guard is None:
        return str(view.role)
    return "solo-revealed" if view.public.guard == view.public.emperor else "revealed"


def _before_the_tricks(view: SeatView) -> list[str]:
    """Lists the topics that bear on the question before the seat."""
    rules = view.public.rules
    if view.role is None:
        if view.public.phase is Phase.CLAIM:
            return ["claim"]
        return ["throne" if rules.guard_card else "throne-called"]
    if view.public.phase is Phase.REDOUBLE:
        return ["redouble"]
    topics = []
    if Rank.TOP_JOKER in rules.strength:
        topics.append("top-joker")
    if rules.may_declare(view.role):
        topics.append("rebel" if view.role is Role.COMMONER else "declare")
    if rules.eggs_in(view.hand):
        topics.append("egg")
    return topics


def _in_a_trick(view: SeatView) -> list[str]:
    """Picks at most one topic, and none that the player has shown that they know."""
    public, top = view.public, view.public.top
    if not view.due:
        return []
    own = [event for event in public.events if type(event) is Played and event.seat == view.seat]
    mixed = [ranks for ranks in legal_plays(view) if len({*ranks}) > 1]
    has_mixed = any(len({card.rank for card in play.cards}) > 1 for play in own)
    leads = sum(play.leads for play in own)
    if public.rules.kept.catches and top and 0 < public.counts[top.seat] <= NEARLY_OUT:
        return ["spare" if known_ally(view, top.seat) else "catch"]
    kept = public.rules.kept.cards_in(view.hand)
    if kept and 1 < len({card.rank for card in view.hand}) <= FEW_RANKS:
        return ["way-out"]
    if top is None and not leads:
        return ["lead"]
    if top and leads == len(own):
        return ["beat"]
    if any(type(event) is GuardRevealed for event in public.events[-4:]):
        return [_sides(view)]
    if top and known_ally(view, top.seat):
        return ["ally"]
    if top and 0 < public.counts[top.seat] <= NEARLY_OUT:
        return ["nearly-out"]
    if mixed and not has_mixed and (leads < 3 or top):
        return ["combos" if public.rules.has_combinations else "jokers"]
    return []
