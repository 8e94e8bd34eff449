from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.api.screen import Screen, length
from bot.chat.screens.history import past_deal_screen
from bot.chat.screens.keypad import Focus
from bot.chat.screens.layout import BUBBLE_COLUMNS
from bot.chat.screens.popups import counter_text, peek_text
from bot.chat.screens.rules import rules_screen
from bot.demo.standin.markup import parse_html
from bot.wording import names
from bot.wording.translator import LANGUAGES, translator
from engine import Action, Move, apply, legal_moves, public_view, rule_set, seat_view
from engine.players.counting import unseen_by_rank
from storage.documents.settings import TableSettings
from tests.support.deals import after, any_rng, any_rules, arranged_deal, opened, random_playout
from tests.support.screens import OWNERS, group_screens, hand_screens, roster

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


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_possible_trick_fits_one_message(language):
    """Each rank in turn is played by the last seat that could, after three passes."""
    ladder = "S5 S6 S7 S8 S9 S10 SJ SQ SK SA S2 S4 LJ BJ".split()  # noqa: SIM905
    named = {seat: " ".join(ladder[-seat % 5 :: 5]) for seat in range(5)}
    deal = opened(arranged_deal(rule_set("guizi"), {**named, 0: f"H3 {named[0]}"}, Random(1)))
    for card in ladder:
        deal = after(deal, f"{deal.turn} play {card}")
        for _ in range(3):
            deal = apply(deal, Move(deal.turn, Action.PASS))
    assert legal_moves(seat_view(deal, deal.turn)) == [Move(deal.turn, Action.PASS)]
    for screen in group_screens(deal, language, LONGEST_NAMES):
        assert_fits(screen)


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
