"""What the chat does while others think: the live hand, talk, the clock, and less waiting."""

import asyncio
import json
from itertools import pairwise

import pytest

from bot.tables import Phrase
from engine import RULE_SETS
from tests.support.club import awaited, everything, last, results, stack, until
from tests.support.people import prompt_of

# Ann is the emperor, and everyone can beat her five.
HANDS = {0: "H3 S5", 1: "H4 S6 SA", 2: "S7 DA", 3: "S8 CA", 4: "S9 HA"}


async def at_the_lead(club, *settings):
    people = await club.people(5)
    group = club.group(people)
    if settings:
        await club.configure(people[0], group, *settings)
    stack(club, HANDS)
    await club.deal(group, people)
    await club.open_play(people)
    return group, people


def writes(club, chat, method="editMessageText", since=0):
    calls = club.telegram.log[since:]
    return [c.time for c in calls if c.method == method and c.params["chat_id"] == chat.id]


async def type_in_turn(people, texts, pause=2):
    for person, text in zip(people, texts, strict=False):
        await until(lambda person=person: prompt_of(person))
        person.say(person.chat, text)
        await asyncio.sleep(pause)


async def test_the_hand_follows_the_play_at_most_every_six_seconds(club):
    _, people = await at_the_lead(club)
    ed, since = people[4], len(club.telegram.log)
    await type_in_turn(people, ["5", "6", "7"], pause=3)
    await asyncio.sleep(7)
    edits = writes(club, ed.chat, since=since)
    assert len(edits) >= 2
    assert all(later - earlier > 5.9 for earlier, later in pairwise(edits))
    (line,) = (line for line in last(ed.chat).text.splitlines() if "Cy" in line)
    assert line.endswith("7")
    await asyncio.sleep(25)
    assert writes(club, ed.chat, since=since) == edits


async def test_a_busy_bot_leaves_out_live_edits_and_still_prompts(club):
    _, people = await at_the_lead(club)
    club.busy = 1
    ed = people[4]
    for _ in range(3):  # until the saved-up allowance is spent
        tappers = club.autopilot(people, think=3)
        await asyncio.sleep(60)
        club.rest()
    assert all(tapper.presses for tapper in tappers)
    due = await awaited(people)
    idle = [person for person in people if person is not due]
    await asyncio.sleep(7)
    since = len(club.telegram.log)
    await club.press(due, due.chat, "Say", 1)
    await club.press(due, due.chat, "Oops", 15)
    assert not any(writes(club, person.chat, since=since) for person in idle)
    club.busy = 0
    await asyncio.sleep(14)
    assert "Oops" in last(ed.chat).text


async def test_anyone_may_say_any_phrase_and_it_stands_beside_their_seat(club):
    group, (ann, _, cy, *_) = await at_the_lead(club)
    await asyncio.sleep(10)
    sent = len(writes(club, group, "sendMessage"))
    await club.press(cy, cy.chat, "Say", 2)
    assert len(last(cy.chat).buttons) == len(Phrase) + 1
    drawer, claim = last(cy.chat), last(cy.chat).button("I'm guard")
    await cy.press(drawer, claim)
    assert "just spoken" in (await cy.press(drawer, claim.data)).text
    await asyncio.sleep(7)
    for chat in (group, ann.chat):
        assert "I'm guard" in last(chat).text.partition("Cy")[2].partition("Di")[0]
    assert len(writes(club, group, "sendMessage")) == sent


async def test_a_group_can_turn_talk_off(club):
    _, (ann, *_) = await at_the_lead(club, "Table talk")
    assert not any("Say" in button.text for button in prompt_of(ann).buttons)


async def test_a_reminder_comes_before_a_timeout_and_what_was_played_after(club):
    _, (ann, *_) = await at_the_lead(club)
    asked = writes(club, ann.chat, "sendMessage")[-1]
    await until(lambda: "15 s left" in last(ann.chat).text)
    assert not last(ann.chat).silent
    assert writes(club, ann.chat, "sendMessage")[-1] - asked == pytest.approx(45, abs=1)
    await asyncio.sleep(20)
    assert "15 s left" not in everything(ann.chat)
    assert "so I chose for you" in last(ann.chat).text


async def test_a_turn_has_one_nudge(club):
    _, (ann, bo, cy, *_) = await at_the_lead(club)
    assert (await club.press(bo, bo.chat, "Nudge", 3)).text == "Nudged."
    assert "has had its nudge" in (await club.press(cy, cy.chat, "Nudge", 3)).text
    assert everything(ann.chat).count("A nudge") == 1
    await club.say(ann, ann.chat, "5")
    assert "A nudge" not in everything(ann.chat)
    assert (await club.press(cy, cy.chat, "Nudge", 3)).text == "Nudged."


async def test_a_pass_chosen_in_advance_is_an_automatic_one_and_lasts_a_trick(club):
    _, people = await at_the_lead(club, "Automatic passes")
    ann, bo, cy, di, ed = people
    await type_in_turn([ann], ["5"], pause=7)
    await club.press(cy, cy.chat, "Skip this trick", 1)
    prompts = len(writes(club, cy.chat, "sendMessage"))
    await type_in_turn([bo, di, ed, ann], ["6", "pass", "pass", "pass"])
    made = await club.stored("SELECT cause, made_at FROM moves WHERE position IN (7, 8)")
    assert made[1][0] == "auto_pass"
    assert 0.3 < made[1][1] - made[0][1] < 1.1
    assert len(writes(club, cy.chat, "sendMessage")) == prompts
    await type_in_turn([bo], ["A"])
    assert prompt_of(cy)


async def computer_pauses(club, *settings):
    """Seconds before each computer's move, while the person holds cards and after."""
    (ann,) = await club.people(1)
    group = club.group([ann])
    if settings:
        await club.configure(ann, group, *settings)
    stack(club, {0: "H3 BJ BJ LJ LJ S2 S2 D2 D2 C2 C2 H2 H2 S4 S4 D4 D4 C4"})
    await club.deal(group, [ann])
    await club.finish(group, [ann])
    *_, (log,) = await club.stored("SELECT log FROM deals")
    moves = json.loads(log)
    out = max(n for n, (move, *_) in enumerate(moves) if move.startswith("0 "))
    pauses = [(n, b[3] - a[3]) for n, (a, b) in enumerate(pairwise(moves), 1) if b[1] == "computer"]
    return [p for n, p in pauses if 6 < n < out], [p for n, p in pauses if n > out]


async def test_the_group_sets_the_speed_and_the_end_is_quick_once_no_person_holds_cards(club):
    usual, ending = await computer_pauses(club)
    slow, _ = await computer_pauses(club, "Speed", "slow")
    assert max(ending) < min(usual)
    assert sum(slow) / len(slow) > 1.5 * sum(usual) / len(usual)


@pytest.mark.parametrize("rules", RULE_SETS)
async def test_a_chinese_result_is_in_the_words_of_its_game(idle_club, rules):
    await idle_club.start(default_language="zh")
    group, people = await idle_club.table(2, rules)
    text = (await idle_club.finish(group, people)).text
    (record,) = await idle_club.export()
    own, foreign = ("皇帝", "头科"), ("明皇 ", "暗保 ", "头客")
    if RULE_SETS[rules].GAME != "shandong":
        own, foreign = ("头客",), ("皇帝", "侍卫", "头科")
    rows = [line for line in text.splitlines() if "：" in line]
    assert own[-1] in text
    assert not any(word in row for word in foreign for row in rows)
    assert all(f"{abs(points)}" in text for points in record["scores"])
    assert "剩" in text
    assert not {"=", "×"} & set(text.partition("剩")[0])
    assert len(results(group)) == 1


@pytest.mark.parametrize("rules", RULE_SETS)
async def test_the_first_practice_deal_teaches_before_it_asks(club, rules):
    (ann,) = await club.people(1)
    assert all(word in last(ann.chat).text for word in ("aim", "guard", "places"))
    ann.say(ann.chat, f"/practice {rules}")
    first = (await until(lambda: prompt_of(ann))).text
    assert "The aim" in first.partition("🎓")[2]
    assert any(word in first for word in ("Add the places", "leaving two", "Go out first"))
    club.autopilot([ann])
    await until(lambda: results(ann.chat), 3600)
    told = "".join(call.params.get("text", "") for call in club.telegram.log)
    assert "Beat a play with" in told
    assert "runs, full houses" not in told or RULE_SETS[rules].options.get("combos")
    assert "Jokers can be attached" not in told or RULE_SETS[rules].GAME == "shandong"


async def test_no_live_edit_delays_a_prompt(club):
    _, people = await at_the_lead(club, "Automatic passes")
    since = len(club.telegram.log)
    club.autopilot(people, think=1.4)
    await asyncio.sleep(70)
    made = [at for (at,) in await club.stored("SELECT made_at FROM moves")]
    prompts = [at for person in people for at in writes(club, person.chat, "sendMessage", since)]
    edits = [at for person in people for at in writes(club, person.chat, since=since)]
    assert len(edits) > len(prompts) > 30
    assert max(sent - max(at for at in made if at <= sent) for sent in prompts) < 0.1
