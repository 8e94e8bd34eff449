"""Users' text stays text, in the chat and on the page."""

import json
from random import Random

from hypothesis import example, given
from hypothesis import strategies as st

from bot.chat.api.screen import Button, Screen
from bot.chat.screens.hand import HandScreens
from bot.chat.screens.keypad import Focus
from bot.demo.standin.markup import parse_html
from bot.web.public_state import public_state
from bot.wording import names
from bot.wording.text import bold, broken_at, joined, lines, styled
from bot.wording.translator import LANGUAGES, translator
from engine import rule_set, seat_view
from tests.support.deals import random_playout
from tests.support.screens import LINKS, NAMES, OWNERS, roster, table_view

DEAL = list(random_playout(rule_set("minghuang"), Random(1)))[20]
PIECES = ("<b>", "</b>", "<i>", "<", ">", "&", "&lt;", "&amp;", '"', "{ $x }", "\0name\0", "王")
texts = st.text(max_size=40) | st.lists(st.sampled_from(PIECES), max_size=6).map("".join)
languages = st.sampled_from(LANGUAGES)


def received(screen):
    return parse_html(screen.html, {}.get)


@given(texts, texts, languages)
@example("<b>&lt;", "<i>a&amp;b", "en")
def test_any_name_or_title_reaches_the_chat_and_the_page_as_itself(raw_name, raw_title, language):
    def drawn(people, title):
        screens = HandScreens(people, view, OWNERS[0], title, LINKS)
        return received(screens.hand(seat_view(DEAL, 0), 0, Focus()))

    view, people = table_view(DEAL), roster(language, NAMES | {OWNERS[1]: raw_name})
    name, title = people.seat(1), names.title(people.t, raw_title)
    message, usual = drawn(people, title), drawn(roster(language), "Friday")
    assert message.text.startswith(title)
    assert name in message.text
    assert [each["type"] for each in message.entities] == [each["type"] for each in usual.entities]
    assert name in Button(people.t("button-take-over", name=name)).text
    page = json.loads(public_state(people, title, view, *view.in_force(None)).packed())
    assert (page["title"], page["seats"][1]["name"]) == (title, name)


def test_a_name_is_not_escaped_before_it_is_sent():
    assert names.shown("<b>Al&amp;Bo") == "<b>Al&amp;Bo"


@given(texts)
def test_a_variables_value_is_never_read_for_emphasis(value):
    text = translator("en")("ask-beat", name=value, cards="KK")
    assert str(text) == f"To beat: {value}  KK"
    assert text.spans == [(len(text) - 2, len(text), "bold", "")]


def test_a_value_keeps_its_own_emphasis_though_the_same_words_were_asked_for_without():
    t = translator("en")
    sent = [Screen(t("ask-beat", name=name, cards="KK")).html for name in ("Al", bold("Al"))]
    assert sent == ["To beat: Al  <b>KK</b>", "To beat: <b>Al</b>  <b>KK</b>"]


def test_emphasis_nests_and_stays_with_its_words_when_lines_are_broken():
    link = styled("link", "<c>", 'https://example.org/?a&"')
    text = styled("quote", lines(joined("", [bold("a"), bold("b")]), None, link))
    assert Screen(broken_at(text, [1])).html == (
        "<blockquote><b>a</b><b>\nb</b>\n"
        '<a href="https://example.org/?a&amp;&quot;">&lt;c&gt;</a></blockquote>'
    )
