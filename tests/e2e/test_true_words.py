"""What is typed is not misread in silence, and what the bot says is so."""

import asyncio
from random import Random

import pytest

from bot.chat.typed.time_zones import find_time_zone
from bot.services.opener import MOST_OPENED_BY_ONE
from engine import rule_set, start_deal
from tests.support.club import everything, last, stack
from tests.support.deals import after, arranged_deal, going_out, opened
from tests.support.people import prompt_of


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("北京", "Asia/Shanghai"),
        ("新加坡", "Asia/Singapore"),
        ("new york", "America/New_York"),
        ("asia/tokyo", "Asia/Tokyo"),
        ("UTC+8", "Etc/GMT-8"),
        ("GMT＋０８:00", "Etc/GMT-8"),
        ("-5", "Etc/GMT+5"),
        ("utc+0", "UTC"),
        ("UTC+15", None),
        ("UTC+5:30", None),
        ("Factory", None),
    ],
)
def test_a_time_zone_is_found_by_name_city_or_offset(text, zone):
    assert find_time_zone(text) == zone


async def test_arguments_are_understood_or_change_nothing(club):
    (ann,) = people = await club.people(1)
    group = club.group(people)
    assert (await club.say(ann, group, "／settings UTC+8"))[0].button("UTC+8")
    for text, subscribed in (("", 1), ("maybe", 1), ("关闭", 0), ("maybe", 0), ("stop", 0)):
        await club.say(ann, group, f"/notify {text}")
        assert await club.stored("SELECT count(*) FROM subscriptions") == [(subscribed,)]
    assert "nothing has changed" in everything(group)


async def test_a_rule_set_and_a_season_chosen_mid_deal_apply_from_the_next(club):
    group, people = await club.table(2)
    await club.configure(people[0], group, "Rule", "Guizi")
    await club.configure(people[0], group, "New season", "Start season 2")
    assert "Minghuang" in (await club.say(people[0], group, "/rules"))[0].text.splitlines()[0]
    await club.finish(group, people)
    await club.say(people[0], group, "/next")
    await club.finish(group, people)
    assert [record["rules"] for record in await club.export()] == ["minghuang", "guizi"]
    seasons = await club.stored("SELECT DISTINCT deal_id, season FROM results ORDER BY 1")
    assert seasons == [(1, 1), (2, 2)]


async def test_equal_totals_share_a_rank(club):
    stack(club, {0: "H3", 1: "H4"}, "guizi")
    group, people = await club.table(5, "guizi")
    await club.finish(group, people)
    ranking = (await club.say(people[0], group, "/scores"))[0].text.split("\n\n")[1]
    marks = {line.split()[1]: line.split()[0] for line in ranking.splitlines()[1:]}
    assert len({marks[person.name] for person in people[2:]}) == 1


async def test_practice_is_not_dropped_unasked_and_ends_once(club):
    (ann,) = await club.people(1)
    await club.say(ann, ann.chat, "/practice")
    await club.say(ann, ann.chat, "/practice 保皇")
    assert "isn't over" in last(ann.chat).text
    await club.press(ann, ann.chat, "Drop it")
    assert "📖 Baohuang" in (await club.say(ann, ann.chat, "/rules"))[0].text
    await club.say(ann, ann.chat, "/endgame")
    assert "no practice deal" in (await club.say(ann, ann.chat, "/endgame"))[0].text


async def test_shandong_warns_a_solo_of_what_it_takes(club):
    stack(club, {0: "BJ* LJ*"}, "baohuang")
    _, (ann, *_) = await club.table(5, "baohuang")
    assert "alone against four" in prompt_of(ann).text
    await club.press(ann, ann.chat, "Accept")
    await club.press(ann, ann.chat, "Declare")
    assert "go out first" in prompt_of(ann).text


async def test_one_person_can_hold_only_so_many_tables_open(club):
    ann, bo = people = await club.people(2)
    *others, group = [club.group(people) for _ in range(MOST_OPENED_BY_ONE + 1)]
    for other in others:
        ann.say(other, "/newgame")
    await asyncio.sleep(5)
    assert "ten tables" in (await club.say(ann, group, "/newgame"))[0].text
    assert (await club.say(bo, group, "/newgame"))[0].button("Join")


async def test_sitting_down_again_in_another_seat_is_no_takeover(club):
    group, (ann, bo, _) = table = await club.table(3)
    await club.finish(*table)
    for person, text in ((ann, "/leave"), (bo, "/leave"), (bo, "/join")):
        await club.say(person, group, text)
    assert "Next deal: Bo" in last(group).text
    assert "took over" not in last(group).text


async def test_an_admin_whom_telegram_hides_is_told_what_to_do(club):
    (ann,) = people = await club.people(1)
    group = club.group(people)
    group.hidden_admins.add(ann)
    await club.say(ann, group, "/settings", anonymous=True)
    assert "Turn off Remain Anonymous" in (await club.press(ann, group, "Turn timer")).text


async def test_a_notice_can_be_arranged_before_starting_the_bot_and_leads_to_a_seat(club):
    (ann,), (bo,) = await club.people(1), await club.people(1, ["Bo"], started=False)
    group = club.group([ann, bo])
    (advice,) = await club.say(bo, group, "/notify")
    bo.open_link(advice.buttons[0].url)
    (lobby,) = await club.say(ann, group, "/newgame")
    await club.press(bo, bo.chat, "Sit at the table")
    assert "2. Bo" in lobby.text


async def test_a_spectator_at_a_full_table_is_not_sent_to_a_button_that_is_not_there(club):
    *players, flo = people = await club.people(6)
    group = club.group(people)
    await club.deal(group, players)
    assert "watching" in (await club.press(flo, group, "My hand")).text


async def test_a_call_is_said_to_void_the_answers_and_its_card_is_marked(club):
    stack(club, {0: "H3 H4 S9", 1: "S9 S7 S7 H7 H7 C7"})
    _, (ann, bo, *_) = await club.table()
    await club.press(bo, bo.chat, "Lay", 2)
    await club.say(ann, ann.chat, "叫♠9")
    assert "answers are void" in prompt_of(bo).text
    assert "♠9" in prompt_of(bo).text.split("Your cards")[1]
    assert "♥4" not in prompt_of(ann).text.split("Your cards")[1]


async def test_a_seat_that_is_nearly_out_is_marked(club):
    deal = going_out(opened(arranged_deal(rule_set("guizi"), {0: "H3 BJ BJ"}, Random(1))), [0])
    moves = [str(move) for move in deal.moves[:-1]]
    people = await club.people(5)
    group = club.group(people)
    await club.configure(people[0], group, "Automatic passes")
    club.stacked.append(deal.dealt)
    await club.deal(group, people, "guizi")
    assert "⚠️" not in last(group).text
    await club.enact(after(start_deal(deal.rules, deal.dealt), *moves), people)
    await asyncio.sleep(10)
    assert "Ann · ⚠️" in last(group).text
