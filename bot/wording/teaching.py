"""Teaching a newcomer in practice: a lesson first, and then each tip when it matters."""

from bot.wording.prompts import card_words
from bot.wording.terms import NEARLY_OUT
from bot.wording.text import lines
from bot.wording.translator import Translator
from engine import Phase, Role, SeatView
from engine.cards import Rank
from engine.events import GuardRevealed, Played
from engine.legal import legal_plays
from engine.players.suspicion import known_ally

FEW_RANKS = 5


def teaching(t: Translator, view: SeatView, *, first_deal: bool) -> str:
    """Returns the tips for the seat's present position, or nothing if none applies."""
    public = view.public
    details = {**card_words(t, view), "game": public.rules.GAME}
    topics = _before_the_tricks(view) if public.phase is not Phase.TRICKS else _in_a_trick(view)
    tips = [t(f"tip-{topic}", **details) for topic in topics]
    if first_deal and public.phase is not Phase.TRICKS:
        scoring = public.rules.options.get("scoring", details["game"])
        alone = view.role is Role.SOLO
        tips[1:1] = [t("lesson-aim"), t(f"lesson-{'solo' if alone else scoring}", **details)]
    return "🎓 " + lines(*tips) if tips else ""


def _before_the_tricks(view: SeatView) -> list[str]:
    """Lists the topics to teach, with the player's side first."""
    rules = view.public.rules
    if view.role is None:
        if view.public.phase is Phase.CLAIM:
            return ["claim"]
        return ["throne" if rules.guard_card else "throne-called"]
    if view.public.phase is Phase.REDOUBLE:
        return ["redouble"]
    topics = [str(view.role) if view.public.guard is None else "revealed"]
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
        return ["revealed"]
    if top and known_ally(view, top.seat):
        return ["ally"]
    if top and 0 < public.counts[top.seat] <= NEARLY_OUT:
        return ["nearly-out"]
    if mixed and not has_mixed and (leads < 3 or top):
        return ["combos" if public.rules.has_combinations else "jokers"]
    return []
