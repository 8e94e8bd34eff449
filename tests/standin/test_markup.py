import html
from urllib.parse import quote_plus

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.demo.standin.errors import BadRequest
from bot.demo.standin.markup import mark_commands, parse_html
from bot.demo.standin.params import _unquote


def parse(source):
    return mark_commands(parse_html(source, {7: {"id": 7}}.get))


def spans(source):
    return [(e["type"], e["offset"], e["length"]) for e in parse(source).entities]


def test_offsets_count_utf16_units():
    assert spans("👑<b>明<i>🛡</i></b>") == [("bold", 2, 3), ("italic", 3, 2)]


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        ("<U>x</u>", "underline"),
        ("<s>x</s>", "strikethrough"),
        ("<code>x</code>", "code"),
        ("<pre>x</pre>", "pre"),
        ("<tg-spoiler>x</tg-spoiler>", "spoiler"),
        ('<span class="tg-spoiler">x</span>', "spoiler"),
        ("<blockquote>x</blockquote>", "blockquote"),
        ("<blockquote expandable>x</blockquote>", "expandable_blockquote"),
        ('<a href="https://t.me/a?b>c">x</a>', "text_link"),
        ('<a href="tg://user?id=7">x</a>', "text_mention"),
    ],
)
def test_each_tag_becomes_its_entity(source, kind):
    assert spans(source) == [(kind, 0, 1)]


def test_empty_entities_and_links_that_lead_nowhere_are_dropped():
    assert spans('<b></b><a href="tg://user?id=8">x</a><a href="javascript:x">y</a>') == []


def test_surrounding_space_is_trimmed_and_entities_follow():
    assert parse("\n <b>a </b>") == ("a", [{"type": "bold", "offset": 0, "length": 1}])


def test_only_four_named_characters_are_known():
    assert parse("&lt;&amp;lt;&#x41;&#66;&nbsp;&#xD800;").text == "<&lt;AB&nbsp;&#xD800;"


def test_commands_are_tappable_outside_code():
    assert spans("👑 /hand a/b <code>/x</code>") == [("bot_command", 3, 5), ("code", 13, 2)]
    assert spans("/hand<blockquote>1 2</blockquote>") == [("blockquote", 5, 3)]


@pytest.mark.parametrize(
    ("source", "detail"),
    [
        ("明<x>", 'Unsupported start tag "x" at byte offset 3'),
        ("a < b > c", 'Unsupported start tag "" at byte offset 2'),
        ("a <b", "Unclosed start tag at byte offset 2"),
        ("a</b>", "Unexpected end tag at byte offset 1"),
        ("<b>a</i>", 'Unmatched end tag at byte offset 4, expected "</b>", found "</i>"'),
        ("<b>a", 'Can\'t find end tag corresponding to start tag "b"'),
        ("<span>a</span>", 'Tag "span" must have class "tg-spoiler" at byte offset 0'),
    ],
)
def test_bad_markup_is_refused_in_telegrams_words(source, detail):
    with pytest.raises(BadRequest) as refusal:
        parse(source)
    assert refusal.value.description == f"Bad Request: can't parse entities: {detail}"


@given(st.text(st.sampled_from("<>&;#'\"/ \nlt3明👑")))
def test_escaped_text_comes_through_whole(text):
    assert parse(f"<b>[{html.escape(text)}]</b>").text == f"[{text}]"


@given(st.text(st.sampled_from(" =%+&\n\r\t_a3D明👑")))
def test_form_fields_come_through_whole(text):
    assert _unquote(quote_plus(text, safe="=").encode()) == text
