from dataclasses import replace
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.api.screen import Screen, length
from bot.chat.screens.account import FinishedTricks, account
from bot.chat.screens.history import past_deal_screen
from bot.chat.screens.keypad import Focus
from bot.chat.screens.layout import BUBBLE_COLUMNS
from bot.chat.screens.popups import counter_text, peek_text
from bot.chat.screens.rules import rules_screen
from bot.demo.standin.markup import parse_html
from bot.wording import names
from bot.wording.translator import LANGUAGES, translator
from engine import (
    apply,
    legal_moves,
    public_view,
    rule_set,
    seat_view,
    shuffled_hands,
    start_deal,
)
from engine.players.counting import unseen_by_rank
from storage.documents.settings import TableSettings
from storage.documents.table import Presence, Seat
from tests.support.deals import any_rng, any_rules, opened, random_playout
from tests.support.screens import NAMES, OWNERS, TABLE, group_screens, hand_screens, roster
from tests.support.tricks import tricks_in, tricks_of

LONGEST_NAMES = dict.fromkeys(OWNERS, "ש" + "👩‍👧" * 64)
languages = st.sampled_from(LANGUAGES)


def assert_fits(screen):
    assert length(screen.text) <= 4096
    assert len(parse_html(screen.html, {}.get).entities) <= 100


@settings(max_examples=20)
@given(any_rules, any_rng, languages)
def test_every_message_of_a_deal_fits_telegram_whatever_the_names(rules, rng, language):
    *unfinished, finished = random_playout(rules, rng)
    for deal in (unfinished[0], *rng.sample(unfinished, 3)):
        view, t = seat_view(deal, deal.due[0]), translator(language)
        assert length(peek_text(t, view)) <= 200
        assert length(counter_text(t, unseen_by_rank(view))) <= 200
        assert_fits(
            hand_screens(deal, view.seat, language, names=LONGEST_NAMES).hand(view, 0, Focus())
        )
    for deal in (unfinished[-1], finished):
        for screen in group_screens(deal, language, LONGEST_NAMES):
            assert_fits(screen)
    for page in range(3):
        assert_fits(
            past_deal_screen(roster(language, LONGEST_NAMES), 1, "1", public_view(finished), page)
        )
    assert_fits(rules_screen(translator(language), rules, TableSettings()))


@cache
def longest_deal(rules):
    """Cards go one at a time wherever they may, and the longest hands lead them."""
    deal = opened(start_deal(rule_set(rules), shuffled_hands(rule_set(rules), Random(1))))
    while True:
        view = seat_view(deal, deal.turn)
        moves = sorted(legal_moves(view), key=lambda move: len(move.cards) or 99)
        if view.public.top and len(view.hand) < max(view.public.counts):
            moves = [move for move in moves if not move.cards] or moves
        if (following := apply(deal, moves[0])).outcome:
            return deal
        deal = following


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", ["baohuang", "weifang"])
def test_the_longest_deal_keeps_every_play_with_the_longest_names_and_notes(rules, language):
    deal, raw = longest_deal(rules), dict.fromkeys(range(1, 36), LONGEST_NAMES[1])
    table = replace(
        TABLE,
        seats=tuple(Seat(owner, Presence.LEFT, blocked=True) for owner in OWNERS),
        paused=True,
        waiting=tuple(range(6, 16)),
        invited=tuple(range(26, 36)),
    )
    _, live = group_screens(deal, language, raw, table)
    assert_fits(live)
    entities = [entity["type"] for entity in parse_html(live.html, {}.get).entities]
    assert entities.count("expandable_blockquote") == 1
    played = tricks_of(deal, [*roster(language, raw).people.values()], language)
    assert sum(len(trick.plays) for trick in played) > 120
    assert tricks_in(live.text) == played


def test_with_too_little_room_the_first_tricks_go_and_the_account_says_so():
    deal = longest_deal("baohuang")
    text = account(roster("en"), public_view(deal), 600, FinishedTricks())
    shown, played = tricks_in(text), tricks_of(deal, [*NAMES.values()])
    assert 500 < length(text) <= 600
    assert shown == played[-len(shown) :]
    assert f"No room for the first {shown[0].number - 1};" in text


@given(st.lists(st.text(max_size=64), min_size=5, max_size=5))
def test_any_names_are_shown_short_distinct_and_without_markup(raw):
    labels = names.labels(translator("en"), dict(enumerate(raw)))
    assert len(set(labels.values())) == 5
    for label in labels.values():
        parsed = parse_html(Screen(label).html, {}.get)
        assert parsed.entities == []
        assert 0 < length(label) <= 30
        assert not {"\n", "/", "@"} & {*parsed.text}


@settings(max_examples=15)
@given(any_rules, any_rng, languages)
def test_no_line_can_wrap_inside_a_name(rules, rng, language):
    raw = dict(
        zip(
            OWNERS,
            ("名字特别特别长的丽丽", "Mary Anne Robinson", "老王", "Li Na", "阿明 Ming"),
            strict=True,
        )
    )
    *unfinished, finished = random_playout(rules, rng)
    deal = rng.choice(unfinished)
    screens = [
        *group_screens(finished, language, raw),
        hand_screens(deal, 0, language, names=raw).hand(seat_view(deal, 0), 0, Focus()),
    ]
    for line in (line for screen in screens for line in screen.text.splitlines()):
        for name in roster(language, raw).people.values():
            assert (
                name not in line or names.width(line[: line.rindex(name)] + name) <= BUBBLE_COLUMNS
            )
