"""Reshuffle what a reader cannot know, and all that they are sent stays the same."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.screens.hand import Drawer
from bot.chat.screens.keypad import Focus
from bot.chat.screens.menu import Folder, Menu
from bot.chat.screens.popups import counter_text, peek_text
from bot.chat.typed.moves import moves_meant
from bot.wording.translator import LANGUAGES, translator
from engine import legal_moves, seat_view
from engine.players.counting import unseen_by_rank
from storage.documents.table import Presence
from tests.support.deals import any_rng, any_rules, random_playout
from tests.support.reshuffling import reshuffled
from tests.support.screens import TABLE, group_screens, hand_screens

languages = st.sampled_from(LANGUAGES)


def some_moments(rules, rng):
    unfinished = list(random_playout(rules, rng))[:-1]
    return [*rng.sample(unfinished[:12], 3), *rng.sample(unfinished, 2)]


def private_screens(deal, seat, language):
    view, t = seat_view(deal, seat), translator(language)
    shown = [peek_text(t, view), counter_text(t, unseen_by_rank(view))]
    for presence in (Presence.HERE, Presence.AUTO, Presence.AWAY, Presence.LEFT):
        seats = tuple(replace(each, presence=presence) for each in TABLE.seats)
        shown.append(
            hand_screens(deal, seat, language, replace(TABLE, seats=seats)).hand(view, 0, Focus())
        )
    for table in (TABLE, replace(TABLE, group_id=None, deals=1)):
        screens = hand_screens(deal, seat, language, table)
        shown += [screens.hand(view, 0, Focus(), drawer) for drawer in (None, *Drawer)]
        if view.due:
            folders = [n for n, item in enumerate(Menu(t, view).root) if isinstance(item, Folder)]
            focuses = [Focus(selected=legal_moves(view)[-1]), *(Focus((n,)) for n in folders)]
            shown += [screens.hand(view, 0, focus) for focus in focuses]
    if view.due:
        shown += [moves_meant(t, text, view) for text in ("对K", "4", "保牌", "过", "明保", "王")]
    return shown


@settings(max_examples=40)
@given(any_rules, any_rng, languages)
def test_the_groups_messages_do_not_depend_on_any_secret(rules, rng, language):
    moments = some_moments(rules, rng)
    twins = [reshuffled(deal, None, rng) for deal in moments]
    assert twins != moments
    for deal, twin in zip(moments, twins, strict=True):
        assert group_screens(deal, language) == group_screens(twin, language)


@settings(max_examples=40)
@given(any_rules, any_rng, languages)
def test_a_seats_messages_do_not_depend_on_the_others_secrets(rules, rng, language):
    for deal in some_moments(rules, rng):
        seat = rng.choice([deal.due[0], rng.randrange(5)])
        twin = reshuffled(deal, seat, rng)
        assert private_screens(deal, seat, language) == private_screens(twin, seat, language)
