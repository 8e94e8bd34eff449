import asyncio
from itertools import pairwise

from tests.support.club import awaited, everything, last, results, stack, until
from tests.support.people import prompt_of, steps

# Ann is the emperor and Bo the guard. Only Bo can beat a pair of twos.
TWOS = {0: "H3 S2 D2 LJ BJ", 1: "H4 S4 S4 D4 D4 C4 C4", 2: "LJ BJ"}


def labels(person):
    return [button.text for button in steps(prompt_of(person))]


async def tap(club, person, label, wait=1.1):
    return await club.press(person, person.chat, label, wait)


async def led_with_twos(club):
    stack(club, {**TWOS, 3: "H2 H2 C2", 4: "S2 D2 C2"})
    group, people = await club.table()
    await club.open_play(people)
    await tap(club, people[0], "22")
    return group, people


async def test_a_turn_is_a_new_message_that_replaces_the_last(club):
    _, (ann, bo, *_) = await led_with_twos(club)
    assert "To beat: Ann" in prompt_of(bo).text
    assert not prompt_of(bo).silent
    assert labels(bo) == ["44 split", "44(♥4) reveals you", "Pass"]
    assert len([m for m in bo.chat.bot_messages if m.text.startswith("Friday")]) == 1
    assert "Your cards (18)" in last(ann.chat).text


async def test_the_guard_card_is_kept_for_last(club):
    group, (_, bo, *_) = await led_with_twos(club)
    await tap(club, bo, "44 split", wait=10)
    assert "H4" not in (await club.moves())[6][0]
    assert "🛡" not in everything(group)


async def test_a_play_that_reveals_the_guard_asks_once_more(club):
    group, (_, bo, *_) = await led_with_twos(club)
    await tap(club, bo, "reveals you")
    assert "⚠️" in prompt_of(bo).text
    assert len(await club.moves()) == 6
    await tap(club, bo, "Choose again")
    await tap(club, bo, "reveals you")
    await tap(club, bo, "Yes:", wait=10)
    assert "🛡 Bo is the guard!" in everything(group)


async def test_a_forced_pass_is_made_after_a_varied_delay_in_the_same_words(club):
    group, (_, bo, cy, *_) = await led_with_twos(club)
    messages = len(cy.chat.messages)
    await tap(club, bo, "Pass", wait=40)
    assert all(f"{name} · 20 left · pass\n" in last(group).text for name in ("Bo", "Cy", "Ed"))
    assert (len(cy.chat.messages), last(cy.chat).silent) == (messages, True)
    made = await club.stored("SELECT cause, made_at FROM moves WHERE position > 6")
    assert [cause for cause, _ in made] == ["person", "auto_pass", "auto_pass", "auto_pass"]
    delays = [round(later - earlier, 1) for (_, earlier), (_, later) in pairwise(made)]
    assert len(set(delays)) > 1
    assert "at the same pace" in (await club.say(bo, group, "/rules"))[0].text


async def test_the_opening_shows_only_a_count_until_the_fifth_answer(club):
    stack(club, {0: "H3", 1: "H4 S4 S4 D4 D4", 2: "S9 S9 D9 D9 C9 C9 H9 H9"})
    group, (ann, bo, cy, di, ed) = await club.table()
    await tap(club, bo, "may reveal you")
    assert "same rank as ♥4" in prompt_of(bo).text
    await tap(club, bo, "Choose again")
    await tap(club, bo, "🛡 Declare (reveals you)")
    await tap(club, bo, "Yes:")
    await tap(club, cy, "Lay", wait=10)
    assert "2 of 5 are ready" in last(group).text
    assert not {"🛡", "🥚"} & {*everything(group)}
    await club.open_play([ann, di, ed])
    assert "Bo declares as the guard" in everything(group)
    assert "Cy lays an egg: 9×8" in everything(group)


async def test_a_call_is_public_at_once_and_asks_everyone_again(club):
    stack(club, {0: "H3 H4 SK", 3: "SK"})
    group, (ann, bo, _, di, _) = await club.table()
    stale = prompt_of(di), prompt_of(di).button("Ready")
    await tap(club, bo, "Ready")
    await tap(club, ann, "Call a partner")
    await tap(club, ann, "♠K", wait=10)
    assert "the other ♠K makes the guard" in last(group).text
    assert "0 of 5" in last(group).text
    assert "Ready" in labels(bo)
    assert "You: guard" in prompt_of(di).text
    assert "old" in (await di.press(*stale)).text


async def test_hand_sends_the_prompt_again(club):
    _, (ann, _) = await club.table(2)
    before = prompt_of(ann)
    (again,) = await club.say(ann, ann.chat, "/hand")
    assert again.text == before.text
    assert before.deleted


async def test_my_hand_is_a_pop_up_for_those_seated(club):
    stack(club, {0: "H3", 1: "H4"})
    ann, bo, cy = await club.people(3)
    group = club.group([ann, bo, cy])
    await club.deal(group, [ann, bo])
    answer = await club.press(bo, group, "My hand")
    assert answer.alert
    assert "You: guard" in answer.text
    assert answer.text.splitlines()[-1] in prompt_of(bo).text
    assert "not at this table" in (await club.press(cy, group, "My hand")).text


async def test_the_hint_marks_one_legal_move_and_makes_none(club):
    _, (_, bo, *_) = await led_with_twos(club)
    answer = await tap(club, bo, "Hint")
    (marked,) = [label for label in labels(bo) if label.startswith("💡")]
    assert answer.text.endswith(marked[1:])
    assert len(await club.moves()) == 6


async def test_the_counter_leaves_out_what_was_played_and_what_is_held(club):
    _, (_, bo, *_) = await led_with_twos(club)
    counted = (await tap(club, bo, "Counter")).text.split()
    assert {"Big🃏×2", "4×1", "2×6"} <= {*counted}


async def test_select_then_confirm_is_a_personal_setting(club):
    _, (_, bo, *_) = await led_with_twos(club)
    await club.say(bo, bo.chat, "/settings")
    await tap(club, bo, "confirm each play")
    await tap(club, bo, "44 split")
    assert len(await club.moves()) == 6
    await tap(club, bo, "Yes: 44", wait=0.1)
    assert len(await club.moves()) == 7


async def test_auto_plays_for_someone_until_they_turn_it_off(club):
    group, (ann,) = await club.table(1)
    await club.say(ann, ann.chat, "/auto")
    await asyncio.sleep(20)
    await until(lambda: "Ann is on autoplay" in last(group).text, 5)
    assert "autoplay" in {cause for _, cause in await club.moves()}
    await club.say(ann, ann.chat, "/auto")
    assert await awaited([ann])
    assert "autoplay" not in last(group).text


async def test_pause_stops_the_clocks_and_the_computers_until_resume(club):
    ann, bo = await club.people(2)
    group = club.group([ann, bo])
    await club.deal(group, [ann])
    assert "not at this table" in (await club.say(bo, group, "/pause"))[0].text
    await club.say(ann, group, "/pause")
    await tap(club, ann, "Ready")
    before = await club.moves()
    await club.restart()
    await asyncio.sleep(600)
    assert await club.moves() == before
    assert "Paused" in last(group).text
    await club.press(ann, group, "Resume", wait=65)
    assert len(await club.moves()) > len(before)


async def test_practice_gives_tips_shows_the_plays_and_stays_out_of_the_rankings(club):
    (ann,) = await club.people(1)
    await club.press(ann, ann.chat, "Practice")
    assert "🎓" in prompt_of(ann).text
    seen = []
    ann.chat.listen(lambda _, message: seen.append(message.text))
    club.autopilot([ann])
    await until(lambda: results(ann.chat), 3600)
    assert any("▶️" in text and "🤖Fox" in text for text in seen)
    assert "No finished deals" in (await club.say(ann, ann.chat, "/stats"))[0].text
    assert [record["chat"] for record in await club.export()] == [None]
    club.rest()
    await club.press(ann, ann.chat, "Deal again")
    assert prompt_of(ann, "Practice")


async def test_talk_in_private_gets_a_pointer_and_talk_in_a_group_gets_nothing(club):
    (ann,) = await club.people(1)
    assert "/help" in (await club.say(ann, ann.chat, "two nines"))[0].text
    group = club.group([ann])
    assert await club.say(ann, group, "two nines") == await club.say(ann, group, "/weather") == []


async def test_the_suits_of_a_tapped_play_do_not_follow_from_the_hand(club):
    played = set()
    for _ in range(5):
        stack(club, {0: "H3 S5", 1: "H4 S9 H9 D9 C9"})
        _, people = await club.table()
        await club.open_play(people)
        await club.say(people[0], people[0].chat, "♠5")
        await tap(club, people[1], "9 split")
        played |= {move for move, _ in await club.moves() if move.startswith("1 play")}
    assert len(played) > 1
