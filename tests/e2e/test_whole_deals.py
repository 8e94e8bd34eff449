import asyncio
import json
import re
from random import Random

import pytest

from bot.cli import main
from engine import RULE_SETS, from_record, rule_set
from tests.support.api_spec import assert_calls_conform
from tests.support.club import everything, last, names_in, points_in, results, totals_of, until
from tests.support.deals import arranged_deal, going_out, opened
from tests.support.people import prompt_of
from tests.support.tricks import tricks_in, tricks_of


def plays_shown(group):
    """Each play in the group's history, in order, as (name, play)."""
    return [
        turn
        for message in group.bot_messages
        for trick in tricks_in(message.text)
        for turn in trick.plays
    ]


def plays_recorded(records):
    return [
        turn
        for record in records
        for trick in tricks_of(from_record(record), names_in(record))
        for turn in trick.plays
    ]


async def play_deals(club, group, people, count):
    club.autopilot(people)
    for done in range(1, count + 1):
        await until(lambda done=done: len(results(group)) == done, 3600)
        if done < count:
            await asyncio.sleep(2)
            await club.press(people[done], people[done].chat, "Deal again")


async def test_two_groups_play_deals_at_once_and_scores_equal_the_export(club):
    people = await club.people(10)
    tables = [(club.group(five, five[0].name), five) for five in (people[:5], people[5:])]
    await asyncio.gather(*(club.deal(group, five) for group, five in tables))
    await asyncio.gather(*(play_deals(club, group, five, 2) for group, five in tables))

    for group, five in tables:
        records = await club.export(group.id)
        assert len(records) == 2
        assert [player["id"] for player in records[0]["players"]] == [p.id for p in five]
        scores, chart = await club.say(five[0], group, "/scores")
        this_table, ranking = scores.text.split("\n\n")
        assert points_in(this_table) == points_in(ranking) == totals_of(records)
        assert chart.photo.content_type == "image/png"
        assert plays_shown(group) == plays_recorded(records)
    assert club.telegram.counts.earned_429s == 0
    assert not club.telegram.counts.errors


async def test_every_call_fits_the_published_bot_api(club):
    group, people = await club.table(2)
    await club.finish(group, people)
    for command in ("/scores", "/settings", "/history", "/endgame"):
        await club.say(people[0], group, command)
    assert_calls_conform(club.telegram.log)


@pytest.mark.parametrize("rules", RULE_SETS)
async def test_each_rule_set_is_played_by_button_and_its_export_replays(
    club, rules, tmp_path, capsys
):
    group, people = await club.table(5 if rules == "baohuang" else 4, rules)
    await play_deals(club, group, people, 3 if rules == "baohuang" else 1)
    club.rest()
    while rules == "baohuang" and not any("tribute" in record for record in await club.export()):
        await club.say(people[0], group, "/next")  # only draws so far
        await club.finish(group, people)

    records = await club.export()
    await asyncio.sleep(10)
    lobby, *told = group.bot_messages
    assert [message.silent for message in told] == [True, True, False] * len(records)
    assert all({"👑", "💪"} & {*announcement.text} for announcement in told[::3])
    assert [message for message in (lobby, *told) if message.buttons] == told[-1:]
    exported = tmp_path / "deals.jsonl"
    exported.write_text("\n".join(map(json.dumps, records)))
    assert main(["replay", str(exported)]) == 0
    verdicts = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    replayed = [record | verdict for record, verdict in zip(records, verdicts, strict=True)]
    scores, _ = await club.say(people[0], group, "/scores")
    assert {record["rules"] for record in records} == {rules}
    assert points_in(scores.text.split("\n\n")[0]) == totals_of(replayed)
    assert plays_shown(group) == plays_recorded(records)
    assert [record.get("tribute", []) for record in records[1:]] == [
        v["tribute"] for v in verdicts[:-1]
    ]
    assert ("pays tribute to" in everything(group)) == (rules == "baohuang")


async def test_a_changed_seat_owes_no_tribute(club):
    group, people = await club.table(5, "baohuang")
    await club.finish(group, people)
    while not from_record((await club.export())[-1]).outcome.debts:  # a draw owes nothing anyway
        await club.say(people[0], group, "/next")
        await club.finish(group, people)
    await club.say(people[1], group, "/leave")
    opening, *_ = await club.say(people[0], group, "/next")
    assert "Baohuang" in opening.text
    assert "tribute to" not in opening.text


async def test_with_no_move_delay_the_group_lags_but_loses_no_play_and_earns_no_429(club):
    await club.restart(move_delay=0)
    group, (ann,) = await club.table(1)
    club.autopilot([ann], think=0.01)
    for done in (1, 2, 3):
        await until(lambda done=done: len(results(ann.chat)) == done, 600)
        await club.press(ann, ann.chat, "Deal again", wait=0)
    await club.say(ann, ann.chat, "/auto")
    await until(lambda: len(results(group)) == 4)
    assert plays_shown(group) == plays_recorded(await club.export())
    assert club.telegram.counts.earned_429s == 0


async def test_play_never_waits_for_the_group_and_whole_deals_are_told_late_in_order(club):
    group, people = await club.table(2)
    group.mute_bot()
    club.autopilot(people)
    await until(lambda: results(people[0].chat), 3600)
    await club.press(people[0], people[0].chat, "Deal again")
    await until(lambda: len(results(people[0].chat)) == 2, 3600)
    await club.restart()
    group.unmute_bot()
    await until(lambda: len(results(group)) == 2)
    assert plays_shown(group) == plays_recorded(await club.export())


async def test_the_result_says_who_won_and_why_with_each_role_and_the_cards_left(club):
    group, people = await club.table(5, "xiadan")
    text = (await club.finish(group, people)).text
    outcome = from_record((await club.export())[0]).outcome
    for person, role, points in zip(people, outcome.roles, outcome.scores, strict=True):
        row = re.search(rf"{person.name}, \W*{role}\D*? ([+−]?\d+)\n", text)
        assert int(row[1].replace("−", "-")) == points
    assert text.count("still held") == sum(map(bool, from_record((await club.export())[0]).hands))
    assert all(
        re.search("emperor, .*, (came|was left)", last(person.chat).text) for person in people
    )
    assert not any(map(prompt_of, people))


async def test_a_draw_that_changes_no_total_still_reaches_everyone(club):
    dealt = arranged_deal(rule_set("guizi"), {0: "H3", 4: "H4"}, Random(1))
    draw = going_out(opened(dealt), [0, 1, 2, 3])
    club.stacked += [draw.dealt] * 2
    people = await club.people(5)
    group = club.group(people)
    await club.configure(people[0], group, "Automatic passes")
    await club.deal(group, people, "guizi")
    await club.enact(draw, people)
    await club.say(people[0], group, "/next")
    await club.enact(draw, people)
    assert [everything(person.chat).count("A draw") for person in people] == [2] * 5


async def test_a_deal_is_played_in_chinese_by_default(idle_club):
    await idle_club.start(default_language="zh")
    group, people = await idle_club.table(2, "保皇")
    result = await idle_club.finish(group, people)
    assert "山东保皇" in result.text
    assert re.search(r"共 \d+ 轮", everything(group))
