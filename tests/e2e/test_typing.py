"""Playing by typing: in private, and without leaving the group."""

import asyncio

from tests.support.club import everything, last, newest_with, stack, until
from tests.support.people import prompt_of

# Ann is the emperor and Bo the guard.
HANDS = {0: "H3 SK DK S5 LJ BJ", 1: "H4 S4 SA DA S6 D6", 2: "BJ"}


async def at_the_lead(club, **group_kind):
    stack(club, HANDS)
    group, people = await club.table(**group_kind)
    await club.open_play(people)
    await asyncio.sleep(10)
    return group, people


async def plays(club):
    return [move for move, cause in (await club.moves())[5:] if cause == "person"]


async def answer(club, person, text, **how):
    return "\n".join(m.text for m in await club.say(person, person.chat, text, **how))


async def test_answers_plays_and_tools_are_typed_in_private(club):
    stack(club, HANDS)
    _, people = await club.table()
    ann, bo, *_ = people
    for person, text in zip(people, ["准备", "ready", "Ready!", "準備", "准备。"], strict=True):
        await club.say(person, person.chat, text)
    await club.say(ann, ann.chat, "提示")
    assert any("💡" in b.text and "Hint" not in b.text for b in prompt_of(ann).buttons)
    await club.say(ann, ann.chat, "对K")
    await club.say(bo, bo.chat, "要不起")
    assert [move.split()[1] for move in await plays(club)] == ["play", "pass"]
    assert "Autoplay is on" in await answer(club, bo, "托管")
    assert "Autoplay is off" in await answer(club, bo, "取消托管")


async def test_a_wrong_text_is_explained_and_nothing_is_played_or_kept(club):
    _, (ann, bo, *_) = await at_the_lead(club)
    assert "isn't your turn" in await answer(club, bo, "AA")
    assert "tapping the buttons" in await answer(club, ann, "good evening")
    await club.say(ann, ann.chat, "KK")
    assert "66 does not beat KK" in await answer(club, bo, "66")
    assert len(await plays(club)) == 1


async def test_a_play_typed_before_its_prompt_was_sent_is_not_played(club):
    _, (ann, bo, *_) = await at_the_lead(club)
    ann.say(ann.chat, "KK")
    bo.say(bo.chat, "AA")
    await asyncio.sleep(10)
    assert len(await plays(club)) == 1
    assert "before this turn" in everything(bo.chat) or "isn't your turn" in everything(bo.chat)
    assert prompt_of(bo)


async def test_two_readings_and_a_reveal_each_wait_for_a_tap(club):
    group, (ann, bo, *_) = await at_the_lead(club)
    (which,) = await club.say(ann, ann.chat, "王")
    assert len(which.buttons) == 2
    await club.say(ann, ann.chat, "5")
    assert "⚠️" in await answer(club, bo, "保牌")
    assert len(await plays(club)) == 1
    await club.press(bo, bo.chat, "Yes:")
    assert "🛡 Bo is the guard!" in everything(group)


async def test_someone_due_at_two_tables_is_asked_which_unless_they_reply_to_a_hand(club):
    (ann,) = await club.people(1)
    for title in ("Friday", "Sunday"):
        await club.deal(club.group([ann], title), [ann])
    (which,) = await club.say(ann, ann.chat, "ready")
    assert [button.text for button in which.buttons] == ["Friday: Ready", "Sunday: Ready"]
    await club.say(ann, ann.chat, "ready", reply_to=prompt_of(ann, "Sunday"))
    assert await club.stored("SELECT table_id FROM moves WHERE cause = 'person'") == [(2,)]


async def test_a_deal_is_played_from_the_group(club):
    stack(club, HANDS)
    group, people = await club.table()
    ann, bo, cy, *_ = people
    for person in people:
        assert "ready" in (await club.press(person, group, "Ready", 1)).text
    await asyncio.sleep(10)
    await club.say(ann, group, "5", reply_to=last(group))
    await club.say(bo, group, "♥4", reply_to=last(group))
    assert "🛡 Bo is the guard!" in everything(group)
    assert (await plays(club))[1] == "1 play H4"
    assert "isn't your turn" in (await club.press(bo, group, "Pass", 0)).text
    await until(lambda: prompt_of(cy))
    await club.press(cy, group, "Pass")
    assert (await plays(club))[2] == "2 pass"


async def test_in_a_group_only_a_reply_by_the_player_who_is_due_counts(club):
    group, (ann, bo, *_) = await at_the_lead(club)
    table = newest_with(group, "My hand")
    assert not await club.say(ann, group, "KK")
    assert not await club.say(bo, group, "AA", reply_to=table)
    assert not await club.say(ann, group, "what a hand", reply_to=table)
    assert not await club.say(ann, group, "33", reply_to=table)
    assert "don't hold" in everything(ann.chat)
    assert await plays(club) == []


async def test_commands_are_spoken_in_chinese_unless_the_group_turns_that_off(club):
    ann, bo, cy = people = await club.people(3)
    group = club.group(people)
    await club.say(ann, group, "开局 保皇")
    await club.say(bo, group, "加入")
    assert not await club.say(cy, group, "我也想加入")
    lobby = newest_with(group, "Join").text
    assert ("Baohuang" in lobby, "Bo" in lobby, "Cy" in lobby) == (True, True, False)
    await club.configure(ann, group, "Chinese commands")
    await club.say(cy, group, "加入")
    assert "Cy" not in newest_with(group, "Join").text
    assert not await club.say(cy, group, "积分")
