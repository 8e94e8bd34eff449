"""What a person plainly meant is done, wherever and however they said it, and nothing else is."""

import asyncio
import json
from random import Random

import pytest

from bot.chat.intake.updates import without_quotes
from bot.wording.cards import card_text
from bot.wording.plays import own_play_text
from bot.wording.translator import translator
from engine import (
    RULE_SETS,
    Action,
    Move,
    Phase,
    apply,
    legal_moves,
    rule_set,
    seat_view,
    shuffled_hands,
    start_deal,
)
from tests.e2e.test_typing import answer, at_the_lead, plays
from tests.support.club import everything, last, newest_with, stack, until
from tests.support.daily import daily_worker
from tests.support.people import prompt_of

__all__ = ["daily_worker"]

ZH = translator("zh")
WORDS = {
    Action.ACCEPT: "我登基了",
    Action.YIELD: "让位吧",
    Action.CLAIM: "我抢独！",
    Action.DOUBLE: "踢",
    Action.PASS: "不要了",
    Action.READY: "准备了",
}
BUTTONS = {Action.ACCEPT: "Accept", Action.YIELD: "Yield", Action.READY: "Ready"}
PASSES = {Phase.CLAIM: "No claim", Phase.REDOUBLE: "No redouble", Phase.TRICKS: "Pass"}
# What each rule set's deal must show, beyond the opening and the tricks.
SHOWN = {
    "minghuang": {"call", "ready declare", "ready lay"},
    "guizi": {"ready declare"},
    "xiadan": {"ready lay"},
    "zhuaren": {"ready lay"},
    "huapai": {"ready declare"},
    "baohuang": {"yield", "accept", "ready declare"},
    "weihai": {"yield", "double"},
    "qingdao": {"yield", "call"},
    "weifang": {"yield", "call"},
}


def table(group):
    return newest_with(group, "My hand")


def kinds(moves):
    return {move.action.value if move.cards else str(move)[2:] for move in moves}


def scripted(name, wanted):
    """A deal's first moves, up to the third of its tricks, which include those wanted."""
    rules = rule_set(name)
    for seed in range(2000):
        rng = Random(seed)
        deal = start_deal(rules, shuffled_hands(rules, rng))
        in_tricks = 0
        while in_tricks < 3 and not deal.outcome:
            in_tricks += deal.phase is Phase.TRICKS
            moves = legal_moves(seat_view(deal, rng.choice(deal.due)))
            moves = [m for m in moves if m.action is not Action.CLAIM or "claim" in wanted]
            deal = apply(deal, rng.choice(moves))
        if wanted | {"play", "pass"} <= kinds(deal.moves):
            return deal
    raise LookupError(name)


def in_words(view, move):
    if move.action is Action.PLAY:
        return f"我出{own_play_text(ZH, view, move.cards)}"
    if move.action is Action.CALL:
        return f"我叫{card_text(ZH, move.cards[0])}吧"
    declaring = "造反" if view.role == "commoner" else "明保"
    return "，".join([declaring] * move.declare + ["下蛋"] * move.lay) or WORDS[move.action]


def plain_button(view, move):
    if move.action is Action.PASS:
        return PASSES[view.public.phase]
    reveals = move.action is Action.YIELD and view.public.rules.name == "weihai"
    return None if move.declare or move.lay or reveals else BUTTONS.get(move.action)


@pytest.mark.parametrize("tapping", [False, True], ids=["replies", "buttons"])
@pytest.mark.parametrize(("name", "wanted"), [*SHOWN.items(), ("qingdao", {"claim"})])
async def test_every_question_is_answered_from_the_group_alone(club, name, wanted, tapping):
    assert {*SHOWN} == {*RULE_SETS}
    deal = scripted(name, wanted)
    people = await club.people(5)
    group = club.group(people)
    await club.configure(people[0], group, "Automatic passes")
    club.stacked.append(deal.dealt)
    await club.deal(group, people, name)
    now = start_deal(deal.rules, deal.dealt)
    for move in deal.moves:
        view, person = seat_view(now, move.seat), people[move.seat]
        if view.public.asked:
            assert "▶️" not in table(group).text
        if label := tapping and plain_button(view, move):
            await club.press(person, group, label)
        else:
            await club.say(person, group, in_words(view, move), reply_to=table(group))
        now = apply(now, move)

    def gist(move):
        return (move.seat, sorted(c.rank for c in move.cards)) if move.action == "play" else move

    made = await club.moves()
    assert [gist(Move.parse(move)) for move, _ in made] == [*map(gist, deal.moves)]
    assert {cause for _, cause in made} == {"person"}


async def test_only_the_holder_can_tap_the_throne_and_a_forced_call_has_a_button(club):
    group, people = await club.table(rules="weifang")
    holder = next(filter(prompt_of, people))
    other = next(person for person in people if person is not holder)
    assert "isn't your turn" in (await club.press(other, group, "Yield")).text
    for _ in range(5):
        await club.press(next(filter(prompt_of, people)), group, "Yield")
    await club.press(next(filter(prompt_of, people)), group, "Call for me")
    assert (await club.moves())[-1][0].split()[1] == "call"


async def test_answers_sent_together_all_count_and_a_bluff_declares_nothing(club):
    stack(club, {0: "BJ*", 1: "LJ*"}, "baohuang")
    group, people = await club.table(rules="baohuang")
    await club.say(people[0], group, "登基", reply_to=table(group))
    assert not await club.say(people[1], group, "造反", reply_to=table(group))
    assert len(await club.moves()) == 1
    await club.stop()
    for person in people:
        person.say(group, "准备", reply_to=table(group))
    await asyncio.sleep(5)
    await club.start()
    await asyncio.sleep(10)
    assert [move[2:] for move, _ in await club.moves()] == ["accept", *["ready"] * 5]


async def test_a_reply_of_ready_asks_for_a_matchs_next_deal(club):
    (ann,) = await club.people(1)
    group = club.group([ann])
    await club.deal(group, [ann], "guizi 2")
    result = await club.finish(group, [ann])
    assert not prompt_of(ann)
    await club.say(ann, group, "准备好了", reply_to=result)
    assert prompt_of(ann)


async def test_tools_are_asked_for_in_the_group_and_answered_in_private(club):
    group, (ann, bo, *_) = await at_the_lead(club)
    assert not await club.say(ann, group, "提示", reply_to=table(group))
    assert "💡" in "".join(b.text for b in prompt_of(ann).buttons if "Hint" not in b.text)
    await club.say(bo, group, "托管", reply_to=table(group))
    assert "Autoplay is on" in last(bo.chat).text
    await club.say(bo, group, "取消托管", reply_to=table(group))
    assert "Autoplay is off" in last(bo.chat).text


async def test_whoever_is_due_learns_in_private_that_a_reply_was_not_played(club):
    group, (ann, bo, *_) = await at_the_lead(club)
    before, watcher = everything(bo.chat), club.telegram.add_person("Zed", "en")
    watcher.join(group)
    for person in (ann, bo, watcher):
        assert not await club.say(person, group, "我有对K你信吗", reply_to=table(group))
    assert "nothing was played" in last(ann.chat).text
    assert everything(bo.chat) == before
    assert "Zed" not in str(await club.stored("SELECT * FROM people"))
    (scores, *_) = await club.say(bo, group, "/scores")
    await club.say(ann, group, "KK", reply_to=scores)
    assert "newest message" in last(ann.chat).text
    assert await plays(club) == []


async def test_pass_is_a_command_whose_refusal_is_private(club):
    group, (ann, bo, cy, *_) = await at_the_lead(club)
    passing = f"/pass@{club.telegram.username}"
    assert not await club.say(bo, group, passing)
    assert "isn't your turn" in last(bo.chat).text
    await club.say(ann, ann.chat, "/play 5")
    await club.say(bo, group, passing)
    await club.say(cy, cy.chat, "/pass")
    assert (await plays(club))[1:] == ["1 pass", "2 pass"]


async def asked_about_the_guard_card(club, tapping=False):
    group, people = await at_the_lead(club)
    ann, bo, *_ = people
    await club.say(ann, ann.chat, "5")
    await (club.press(bo, bo.chat, "reveals") if tapping else club.say(bo, bo.chat, "♥4"))
    assert "Yes:" in labels(bo)
    return group, bo


def labels(person):
    return "|".join(b.text for message in person.chat.bot_messages for b in message.buttons)


@pytest.mark.parametrize(("tapping", "yes"), [(False, "确定"), (False, "是的。"), (True, "Yes")])
async def test_a_typed_yes_confirms_and_the_question_goes(club, tapping, yes):
    _, bo = await asked_about_the_guard_card(club, tapping)
    await club.say(bo, bo.chat, yes)
    assert (await plays(club))[1:] == ["1 play H4"]
    assert "Yes:" not in labels(bo)


@pytest.mark.parametrize("between", ["算了", "no", "不出", "对3"])
async def test_a_yes_finds_no_question_after_a_no_or_another_try(club, between):
    _, bo = await asked_about_the_guard_card(club)
    await club.say(bo, bo.chat, between)
    assert "Yes:" not in labels(bo)
    assert "nothing was played" in await answer(club, bo, "确定")
    assert len(await plays(club)) == 1


async def test_a_yes_confirms_no_unseen_move_no_erasure_and_no_later_turn(club):
    _, bo = await asked_about_the_guard_card(club)
    await club.say(bo, bo.chat, "/settings")
    await club.say(bo, bo.chat, "Erase my data and settings")
    assert "nothing was played" in await answer(club, bo, "yes")
    bo.say(bo.chat, "保牌")
    await club.say(bo, bo.chat, "yes")
    assert len(await plays(club)) == 1
    await asyncio.sleep(60)
    assert "Yes:" not in labels(bo)
    await club.say(bo, bo.chat, "yes")
    assert len(await plays(club)) == 1


async def test_only_a_plain_yes_confirms_from_the_group(club):
    group, bo = await asked_about_the_guard_card(club)
    await club.say(bo, group, "好的", reply_to=table(group))
    assert len(await plays(club)) == 1
    await club.say(bo, group, "确定", reply_to=table(group))
    assert (await plays(club))[1:] == ["1 play H4"]


async def test_a_choice_of_readings_goes_with_its_turn(club):
    _, (ann, *_) = await at_the_lead(club)
    (which,) = await club.say(ann, ann.chat, "王")
    await club.say(ann, ann.chat, "5")
    assert which.deleted


@pytest.mark.parametrize("in_group", [False, True])
async def test_an_edit_mends_a_typo_in_its_own_turn_only(club, in_group):
    group, people = await at_the_lead(club)
    ann = people[0]
    chat, how = (group, {"reply_to": table(group)}) if in_group else (ann.chat, {})
    typo, spare = (ann.say(chat, text, **how) for text in ("对L", "嗯"))
    await asyncio.sleep(5)
    ann.edit(typo, "大王")
    await asyncio.sleep(5)
    assert await plays(club) == ["0 play BJ"]
    await until(lambda: prompt_of(ann))
    for message in (typo, spare):
        ann.edit(message, "5")
        await asyncio.sleep(5)
    assert await plays(club) == ["0 play BJ"]
    assert "not sent in this turn" in last(ann.chat).text


async def test_edited_talk_and_commands_are_dropped_unread(club):
    group, (ann, *_) = await at_the_lead(club)
    said = [ann.say(ann.chat, "hello"), ann.say(group, "hello", reply_to=table(group))]
    await asyncio.sleep(5)
    stored, heard = await club.stored("SELECT count(*) FROM inbox"), everything(ann.chat)
    for message in said:
        for text in ("hello again", "/leave", "/play 5", "积分"):
            ann.edit(message, text)
    await asyncio.sleep(5)
    assert await club.stored("SELECT count(*) FROM inbox") == stored
    assert everything(ann.chat) == heard


def test_an_edit_is_stored_without_the_hand_that_it_replies_to():
    hand = {"message_id": 1, "text": "Your cards: KK", "reply_markup": {"inline_keyboard": "KK"}}
    edit = {"text": "5", "reply_to_message": hand, "quote": {"text": "KK"}}
    assert "KK" not in json.dumps(without_quotes({"edited_message": edit}))


async def test_any_label_that_is_showing_can_be_typed(club):
    await club.restart(default_language="zh")
    (ann,) = await club.people(1)
    (link,) = await club.say(ann, ann.chat, "拉我进群")
    assert link.buttons[0].url
    await club.say(ann, ann.chat, "练一局")
    await club.say(ann, ann.chat, "准备")
    assert "×" in await answer(club, ann, "记牌")
    await club.finish(ann.chat, [ann])
    await club.restart()
    await asyncio.sleep(5)
    await club.say(ann, ann.chat, "再来一局吧！")
    assert prompt_of(ann)


@pytest.mark.usefixtures("daily_worker")
async def test_the_daily_buttons_can_be_typed(club):
    await club.restart(default_language="zh")
    (ann,) = await club.people(1)
    for title in ("周五", "周日"):
        await club.say(ann, club.group([ann], title), "/daily")
    await club.say(ann, ann.chat, "/daily")
    await club.say(ann, ann.chat, "周日")
    assert "周日" in (await until(lambda: prompt_of(ann))).text
    await club.finish(ann.chat, [ann])
    assert not prompt_of(ann)
    await club.say(ann, ann.chat, "再来一局")
    await until(lambda: prompt_of(ann))


async def test_a_label_takes_a_seat_back_and_the_group_calls_on_whoever_must_move(club):
    stack(club, {0: "H3", 1: "H4"})
    *players, flo = people = await club.people(6)
    group, ann = club.group(people), players[0]
    await club.deal(group, players)
    await club.say(ann, group, "/pause")
    await club.open_play(players)
    await club.say(ann, group, "/leave")
    assert "a computer (for Ann)" in table(group).text
    await club.press(flo, group, "Take over")
    calls = [line for line in table(group).text.splitlines() if "▶️" in line]
    assert [("Flo" in line, "Ann" in line) for line in calls] == [(True, False)] * 2
    await club.say(ann, ann.chat, "I'm back")
    assert prompt_of(ann)


async def test_a_label_never_reaches_a_hand_that_was_not_shown_last(club):
    stack(club, {0: "H3"})
    ann, bo = people = await club.people(2)
    await club.say(ann, ann.chat, "/practice")
    await club.say(ann, ann.chat, "ready")
    assert "Counter" in labels(ann)
    await club.deal(club.group(people), [ann, bo])
    assert "tapping the buttons" in await answer(club, ann, "Counter")


@pytest.mark.parametrize(
    "typed",
    [
        "/newgame@{bot}保皇4",
        "/newgame@{bot}baohuang 4",
        "/newgame 保皇 四局",
        "/newgame 保皇，打四把@{bot}",
        "/开局@{bot} 四局保皇",
        "@{bot} 开局 保皇四局",
    ],
)
async def test_a_new_game_is_read_however_it_is_run_together(club, typed):
    (ann,) = await club.people(1)
    group = club.group([ann])
    (lobby,) = await club.say(ann, group, typed.format(bot=club.telegram.username))
    assert "Baohuang" in lobby.text
    assert "A match of 4 deals" in lobby.text
