from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.typed.cards import MOST_PARSES, parse_cards
from bot.chat.typed.moves import NotAMove, is_a_move, moves_meant
from bot.chat.typed.words import LONGEST, spoken_command
from bot.wording.plays import own_play_text
from bot.wording.prompts import move_text
from bot.wording.translator import LANGUAGES, translator
from engine import Action, Phase, apply, legal_moves, rule_set, seat_view
from tests.support.deals import after, any_rng, any_rules, arranged_deal, opened, random_playout

ZH = translator("zh")
PLAIN = "H3 SK DK S2 D2 S8 D8 C8 S10 D10 SJ SQ SA LJ BJ S4"
RUNS = "H3 S5 D5 C5 S6 S7 D7 S8 D8 S9 D9"


def leading(rules, cards, **others):
    named = {0: cards, **{int(seat[1:]): held for seat, held in others.items()}}
    return opened(arranged_deal(rule_set(rules), named, Random(0)))


def ranks(deal, text):
    (move,) = moves_meant(ZH, text, seat_view(deal, deal.turn))
    apply(deal, move)
    return " ".join(sorted(card.rank.face for card in move.cards))


@pytest.mark.parametrize(
    ("texts", "meant"),
    [
        ("K|k|一个K|单K|Ｋ|一個K。", "K"),
        ("对K|一对K|KK|K K|两个K|2个K|K×2|Kx2|對k！|兩個Ｋ", "K K"),
        ("22|对2|对二", "2 2"),
        ("三个8|3个8|888|仨8", "8 8 8"),
        ("10|十|T|0", "10"),
        ("1010|10·10|对十", "10 10"),
        ("勾", "J"),
        ("圈", "Q"),
        ("尖", "A"),
        ("小王|小花|LJ", "LJ"),
        ("大王|大花|bj|大王吧", "BJ"),
        ("我出对8|对子8|那就对8吧|“88”|出88了|哈哈，对8！|对8😄|I'll play 88, please", "8 8"),
        ("出牌 8|play 8|出牌：8|我出个8|8吧|来个8|8，", "8"),
        ("老K|我出老K", "K"),
    ],
)
def test_a_play_is_read_however_players_say_it(texts, meant):
    deal = leading("minghuang", PLAIN, s1="H4")
    assert {text: ranks(deal, text) for text in texts.split("|")} == dict.fromkeys(
        texts.split("|"), meant
    )


@pytest.mark.parametrize(
    ("text", "meant"),
    [("56789", "5 6 7 8 9"), ("55577", "5 5 5 7 7"), ("778899", "7 7 8 8 9 9")],
)
def test_combinations_are_spelt_out(text, meant):
    assert ranks(leading("huapai", RUNS, s1="H4"), text) == meant


def test_the_three_of_hearts_goes_with_a_four():
    (move,) = moves_meant(ZH, "34", seat_view(leading("minghuang", PLAIN, s1="H4"), 0))
    assert sorted(card.name[1:] for card in move.cards) == ["3", "4"]


@pytest.mark.parametrize("text", ["888+小王", "三个8挂小王", "我出888挂小王吧"])
def test_jokers_are_attached(text):
    assert ranks(leading("baohuang", "BJ* S8 D8 C8 LJ"), text) == "8 8 8 LJ"


def test_both_jokers_have_one_name():
    assert ranks(leading("baohuang", "BJ* BJ LJ"), "大小王") == "BJ LJ"


def test_a_call_by_rank_alone_offers_each_card_of_that_rank_that_may_be_called():
    deal = arranged_deal(
        rule_set("minghuang"), {0: "H3 H4 S9 D9", 1: "S9 D9 H9 H9 C9 C9"}, Random(0)
    )
    offered = moves_meant(ZH, "叫9", seat_view(deal, 0))
    assert sorted(move.cards[0].name for move in offered) == ["D9", "S9"]


def test_the_guard_card_goes_only_when_it_is_named():
    deal = after(leading("minghuang", "H3 S5", s1="H4 S4"), "0 play S5")
    played = {
        text: moves_meant(ZH, text, seat_view(deal, 1))[0].cards[0].name
        for text in ("4", "♥4", "红桃4", "保牌")
    }
    assert played.pop("4") != "H4"
    assert set(played.values()) == {"H4"}


PASSES = "过|不要|要不起|不出|pass|PASS!|過|不要了|过了|管不上|我不要|/过|过过过|I pass"


@pytest.mark.parametrize("text", [*PASSES.split("|"), "好，我先不要了。"])
def test_a_pass_has_many_names_but_the_leader_must_play(text):
    deal = leading("minghuang", "H3 S5", s1="H4")
    assert "先出" in moves_meant(ZH, text, seat_view(deal, 0)).text
    (move,) = moves_meant(ZH, text, seat_view(after(deal, "0 play S5"), 1))
    assert move.action is Action.PASS


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("A", "要管的是对K，你出的是一张。"),
        ("对5", "对5管不上对K。"),
        ("5A", "这几张不成一手牌。"),
        ("对3", "你手里没有这些牌。"),
    ],
)
def test_a_wrong_play_is_explained_in_the_games_words(text, said):
    deal = after(leading("minghuang", "H3 SK DK", s1="H4 S5 D5 SA"), "0 play SK DK")
    assert moves_meant(ZH, text, seat_view(deal, 1)).text == said


def test_two_legal_readings_are_both_offered():
    offered = moves_meant(ZH, "王", seat_view(leading("minghuang", PLAIN, s1="H4"), 0))
    assert sorted(move.cards[0].name for move in offered) == ["BJ", "LJ"]


TALK = (
    "你好|今晚打牌吗|不要走|不要这样|你不要吗|不要？|要不要|不要不要的|我过来了|过来|过分了|"
    "过年好|难过|不过|好过|我出过了|打过|来过|过一会儿|太过了|好|好的|好牌|好啊|好吧|对|对啊|"
    "对了|对对对|对不起|对K？|谁有对K|你出对8干嘛|别出2|我有三个8|我没有大王|8点开始|等我5分钟|"
    "10点了|我先88了|666啊|哈哈666|666👍|6啊|我K|我QQ|加我QQ|我三十了|就2个|还有3张|来两圈|"
    "打2把|我出去了|我出10块|小王啊|小王来了|老王|-2|<3|:3|5%|2-0|3:2|让我想想|让一下你|"
    "准备吃饭|踢球去|抢红包|叫外卖|我来了|ok|laying low|play it|play at 8?|I passed my exam|"
    "pass the salt|don't pass|are you ready|it|I am 8|back in 5|ok 10|just 2|a pass|nice play|"
    "2 more minutes|call me|I'll call at 8|T_T|"
)


@pytest.mark.parametrize("text", [*TALK.split("|"), "8" * 65, "哈" * 64])
def test_talk_is_no_move(text):
    assert not is_a_move(text)


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("开局", ("newgame", "")),
        ("/開局 保皇", ("newgame", "保皇")),
        ("加入！", ("join", "")),
        ("再来一局", ("next", "")),
        ("积分", ("scores", "")),
        ("战绩", ("stats", "")),
        ("开局不利啊", None),
        ("我也想加入", None),
        ("", None),
    ],
)
def test_only_a_whole_message_is_a_command(text, command):
    assert spoken_command(text) == command


def _but_for_plain_suits(view, move):
    if move.action is not Action.PLAY:
        return move
    marked = (view.secret_card, view.public.rules.EMPEROR_CARD)
    return sorted((card.rank, card in marked) for card in move.cards)


@settings(max_examples=60)
@given(any_rules, any_rng, st.sampled_from(LANGUAGES))
def test_whatever_is_printed_for_a_move_reads_back_as_that_move(rules, rng, language):
    t, moments = translator(language), list(random_playout(rules, rng))[:-1]
    for deal in [*moments[:8], *rng.sample(moments, 4)]:
        view = seat_view(deal, rng.choice(deal.due))
        moves = legal_moves(view)
        for move in rng.sample(moves, min(len(moves), 25)):
            printed = [move_text(t, view, move)]
            if move.action is Action.PLAY:
                printed.append(own_play_text(t, view, move.cards))
            for text in printed:
                assert is_a_move(text), text
                (read,) = moves_meant(t, text, view)
                assert _but_for_plain_suits(view, read) == _but_for_plain_suits(view, move), text


_PIECES = [*"2345678910JQKAT0×x+·-()★♥♠ 对个三两十王大小挂带", "顺子", "连对", "保牌", "过", "🃏"]
_texts = st.text(max_size=200) | st.lists(st.sampled_from(_PIECES), max_size=LONGEST).map("".join)


@settings(max_examples=60)
@given(any_rules, any_rng, st.lists(_texts, min_size=20, max_size=20))
def test_any_text_gives_legal_moves_or_a_reason(rules, rng, texts):
    deal = rng.choice(list(random_playout(rules, rng))[:30])
    view = seat_view(deal, deal.due[0])
    for text in texts:
        spoken_command(text)
        is_a_move(text)
        assert len(parse_cards(text)) <= MOST_PARSES
        meant = moves_meant(ZH, text, view)
        assert meant.text if isinstance(meant, NotAMove) else meant
        for move in () if isinstance(meant, NotAMove) else meant:
            assert apply(deal, move).phase in Phase


@pytest.mark.parametrize("piece", ["王", "10", "2个", "十", "5-A", "(♥4)", "ﷺ"])
def test_the_most_ambiguous_texts_have_few_readings(piece):
    assert len(parse_cards(piece * (LONGEST // len(piece)))) <= MOST_PARSES
