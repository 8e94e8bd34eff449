"""What people do in real groups."""

import asyncio

import pytest

from tests.support.club import awaited, everything, last, points_in, results, stack, until
from tests.support.people import prompt_of, steps

DAY = 86400


def cards_of(message):
    return message.text.split("Your cards")[1].splitlines()[1]


async def causes(club, seat):
    return [cause for move, cause in await club.moves() if move.startswith(str(seat))]


async def test_old_doubled_and_foreign_buttons_change_nothing(club):
    group, (ann, bo, *_) = await club.table()
    prompt, ready = prompt_of(ann), prompt_of(ann).button("Ready")
    chat_before = len(group.messages)
    assert "isn't your hand" in (await bo.press(prompt_of(bo), ready)).text
    answers = await asyncio.gather(ann.press(prompt, ready), ann.press(prompt, ready))
    assert sorted(answer.text for answer in answers) == ["", "Your answer is in."]
    assert await club.moves() == [("0 ready", "person")]
    await asyncio.sleep(10)
    assert len(group.messages) == chat_before

    await club.say(ann, group, "/endgame")
    await club.deal(group, [ann])
    assert "closed" in (await ann.press(prompt, ready)).text
    assert await causes(club, 0) == []


async def test_a_button_from_an_earlier_deal_is_old(club):
    group, people = await club.table(2)
    prompt, ready = prompt_of(people[0]), prompt_of(people[0]).button("Ready")
    result = await club.finish(group, people)
    deal_again = result.button("Deal again")
    await club.press(people[0], group, "Deal again")
    assert "old" in (await people[0].press(prompt, ready)).text
    await club.finish(group, people)
    assert "old" in (await people[0].press(result, deal_again)).text


async def test_made_up_button_data_gets_a_pop_up(club):
    stack(club, {0: "H3", 1: "H4 BJ BJ"})
    group, people = await club.table()
    ann = await club.open_play(people)
    await asyncio.sleep(5)
    before, messages = await club.moves(), len(group.messages)
    asked = ":".join(steps(prompt_of(ann))[0].data.split(":")[1:5])
    codes = ("=B", "=", "!4", "pass", "ready", "play S5", "=5A", "=Z", "call H4", "")
    made_up = [
        *(f"{verb}:{asked}:{code}" for verb in "my" for code in codes),
        *("x", ":", "m", "m:1", "m:1:1:5:9:=5", "m:-1:1:1:1:=5", "m:١:1:5:0:=5", f"o:{asked}:a"),
        *(
            "j:99",
            "j:1:7",
            "j:1:0",
            "k:1:bridge",
            "s:s9:0",
            "ch:x",
            "d:1:0",
            "hi:" + "9" * 40,
        ),
        *("sv:level:9", "sv:x:0", "se:x", "ns:7", "er:x", "n:1:x", "a:1:1:x", "p:2"),
    ]
    for data in made_up:
        for message in (prompt_of(ann), last(group)):
            assert (await ann.press(message, data)).text, data
    await asyncio.sleep(10)
    assert await club.moves() == before
    assert len(group.messages) == messages


@pytest.mark.parametrize("how", ["by command", "by leaving the group"])
async def test_a_leavers_seat_is_played_for_them_and_given_back(club, how):
    group, (ann, bo) = await club.table(2)
    hand = cards_of(prompt_of(bo))
    bo.say(group, "/leave") if how == "by command" else bo.leave(group)
    await asyncio.sleep(10)
    assert "Bo left" in last(group).text
    assert await causes(club, 1) == ["autoplay"]

    bo.join(group)
    await club.say(bo, group, "/join")
    assert cards_of(last(bo.chat)) == hand
    await club.say(bo, group, "/leave")
    await club.finish(group, [ann])
    (record,) = await club.export()
    assert record["players"][1]["id"] == bo.id


async def test_leaving_is_no_way_out_of_a_score_even_for_the_only_person(club):
    group, (ann,) = await club.table(1)
    await club.say(ann, group, "/pause")
    await club.say(ann, group, "/leave")
    await until(lambda: "everyone has left" in last(group).text, 900)
    assert (await club.export())[0]["players"][0]["id"] == ann.id
    assert results(group)


async def test_an_abandoned_seat_is_taken_over_only_by_someone_who_has_seen_no_hand(club):
    ann, bo, cy = await club.people(3)
    (di,) = await club.people(1, ["Di"], started=False)
    group = club.group([ann, bo, cy, di])
    await club.deal(group, [ann, bo, cy])
    hand = cards_of(prompt_of(bo))
    await club.say(bo, group, "/leave")
    assert "seen a hand" in (await club.press(cy, group, "Take over from Bo", wait=0)).text
    di.open_link((await club.press(di, group, "Take over from Bo", wait=0)).url)
    await asyncio.sleep(10)
    assert cards_of(last(di.chat)) == hand
    assert "Di took over from Bo" in last(group).text
    await club.finish(group, [ann, cy, di])
    assert (await club.export())[0]["players"][1]["name"] == "Bo"
    assert results(di.chat)


async def test_two_timeouts_in_a_row_turn_on_autoplay_until_the_player_is_back(club):
    group, (ann, bo) = await club.table(2)
    club.autopilot([ann])
    await until(lambda: "Bo timed out twice" in last(group).text, 600)
    assert [cause for cause in await causes(club, 1) if cause != "auto_pass"][:2] == ["timeout"] * 2
    await asyncio.sleep(20)
    await club.press(bo, bo.chat, "I'm back")
    assert await awaited([bo])
    assert "autoplay" not in last(group).text


async def test_a_move_of_ones_own_between_two_timeouts_resets_the_count(club):
    group, (ann, bo) = await club.table(2)
    club.autopilot([ann])
    await asyncio.sleep(60)
    prompt = prompt_of(await awaited([bo]))
    await bo.press(prompt, steps(prompt)[0])
    await asyncio.sleep(2)
    await awaited([bo])
    await asyncio.sleep(65)
    assert (await causes(club, 1)).count("timeout") == 2
    assert "timed out" not in last(group).text


@pytest.mark.parametrize("rules", ["huapai", "baohuang"])
async def test_someone_who_never_returns_is_timed_out_in_each_step_and_then_replaced(club, rules):
    stack(club, {1: "BJ*" if rules == "baohuang" else "H3"}, rules)
    group, (ann, bo) = await club.table(2, rules)
    await club.finish(group, [ann])
    await club.say(ann, group, "/next")
    await club.finish(group, [ann])
    assert [record["players"][1]["id"] for record in await club.export()] == [bo.id, None]


async def test_a_table_whose_people_are_all_away_pauses_and_closes_after_a_day(club):
    group, _ = await club.table(2)
    await until(lambda: "everyone is away" in last(group).text, 900)
    before = await club.moves()
    await asyncio.sleep(DAY - 60)
    assert await club.moves() == before
    await club.restart()
    await asyncio.sleep(120)
    assert "not scored" in last(group).text
    assert await club.export() == []


@pytest.mark.parametrize("early", [0.002, 0.0001, 0, -0.0001])
async def test_a_tap_as_the_timer_fires_makes_one_move(club, early):
    (ann,) = await club.people(1)
    group = club.group([ann])
    sent_at = []
    ann.chat.listen(lambda _, m: steps(m) and sent_at.append(asyncio.get_running_loop().time()))
    await club.deal(group, [ann], "zhuaren")
    prompt, ready = prompt_of(ann), prompt_of(ann).button("Ready")
    await asyncio.sleep(sent_at[0] + 60 - early - asyncio.get_running_loop().time())
    answer = await ann.press(prompt, ready)
    await asyncio.sleep(0.5)
    assert await causes(club, 0) == ["timeout" if answer.text else "person"]


async def test_of_six_who_join_at_once_four_are_seated(club):
    people = await club.people(7)
    group = club.group(people)
    (lobby,) = await club.say(people[0], group, "/newgame")
    answers = await asyncio.gather(*(p.press(lobby, lobby.button("Join")) for p in people[1:]))
    await asyncio.sleep(10)
    assert sum("in line" in answer.text for answer in answers) == 2
    assert sum(bool(prompt_of(person)) for person in people) == 5
    assert len(await club.stored("SELECT * FROM deals")) == 1


async def test_one_person_in_two_groups_has_two_named_hands(club):
    (ann,) = await club.people(1)
    groups = [club.group([ann], title) for title in ("Home", "Work")]
    for group in groups:
        await club.deal(group, [ann])
    home, work = prompt_of(ann, "Home"), prompt_of(ann, "Work")
    assert cards_of(home) != cards_of(work)
    await club.say(ann, ann.chat, "/auto")
    await club.press(ann, ann.chat, "Auto on: Work")
    assert prompt_of(ann, "Home") is home
    assert prompt_of(ann, "Work") is None
    club.autopilot([ann])
    await until(lambda: all(map(results, groups)), 3600)
    assert {record["chat"] for record in await club.export()} == {group.id for group in groups}


async def test_someone_who_never_started_the_bot_is_seated_in_one_tap(club):
    ann, bo = await club.people(2, started=False)
    group = club.group([ann, bo])
    (lobby,) = await club.say(ann, group, "/newgame")
    assert "1. (empty)" in lobby.text
    (link,) = [entity["url"] for entity in lobby.entities if entity["type"] == "text_link"]
    ann.open_link(link)
    bo.open_link((await bo.press(lobby, lobby.button("Join"))).url)
    await asyncio.sleep(10)
    assert "1. Ann\n2. Bo" in lobby.text
    assert not club.telegram.counts.errors


async def test_a_forwarded_join_link_seats_no_outsider(club):
    ann, bo, outsider = await club.people(3, started=False)
    group = club.group([ann, bo])
    await club.say(ann, group, "/newgame")
    outsider.open_link((await club.press(bo, group, "Join")).url)
    await asyncio.sleep(10)
    assert "only for someone who tapped Join" in last(outsider.chat).text
    assert "Cy" not in everything(group)
    assert "group's members" in (await outsider.press(last(outsider.chat), "j:1")).text


@pytest.mark.parametrize("told", [True, False], ids=["told by Telegram", "found by writing"])
async def test_a_player_who_blocks_the_bot_times_out_and_can_mend_it(club, told):
    stack(club, {0: "H3", 1: "H4 BJ BJ LJ LJ"})
    group, (_, bo) = await club.table(2)
    hand = cards_of(prompt_of(bo))
    bo.block()
    if not told:
        club.telegram.updates.drop_pending()
    await asyncio.sleep(65)
    assert await causes(club, 1) == ["timeout"]
    assert "I can't write to Bo" in last(group).text
    assert hand not in everything(group)
    await club.say(bo, bo.chat, "/hand")
    assert cards_of(last(bo.chat)) == hand
    assert "can't write" not in last(group).text


async def test_blocking_the_bot_in_the_lobby_gives_up_the_seat(club):
    ann, bo = await club.people(2)
    group = club.group([ann, bo])
    await club.say(ann, group, "/newgame")
    await club.say(bo, group, "/join")
    bo.block()
    await club.say(ann, group, "/fill")
    assert "🤖Fox" in last(group).text


async def test_an_unfilled_lobby_expires_and_a_second_newgame_points_to_it(club):
    ann, bo = await club.people(2)
    group = club.group([ann, bo])
    await club.say(ann, group, "/newgame")
    lobby, pointer = await club.say(bo, group, "/newgame")
    assert "1. Ann" in lobby.text
    assert "already open" in pointer.text
    await asyncio.sleep(1800)
    assert "closed" in last(group).text
    assert "1. Bo" in (await club.say(bo, group, "/newgame"))[0].text


async def test_anyone_can_close_a_table_that_has_long_been_idle(club):
    ann, bo = await club.people(2)
    group = club.group([ann, bo])
    await club.deal(group, [ann])
    await club.say(ann, group, "/pause")
    await asyncio.sleep(1700)
    assert "takes a group admin" in (await club.say(bo, group, "/endgame"))[0].text
    await asyncio.sleep(200)
    assert "closed" in (await club.say(bo, group, "/endgame"))[0].text


async def test_ending_a_deal_takes_most_of_its_people_and_scores_nothing(club):
    admin, spectator, *players = await club.people(5)
    group = club.group([admin, spectator, *players])
    await club.deal(group, players)
    assert "takes a group admin" in (await club.say(spectator, group, "/endgame"))[0].text
    for _ in range(2):
        await club.say(players[0], group, "/endgame")
    assert "1 of the 2 votes" in last(group).text
    await club.say(players[1], group, "/endgame")
    assert "not scored" in last(group).text
    assert all("is closed" in last(player.chat).text for player in players)

    await club.deal(group, players)
    assert "not scored" in (await club.say(admin, group, "/endgame"))[-1].text
    assert await club.stored("SELECT * FROM results") == []


async def test_fifty_joins_and_fifty_scores_are_merged_behind_the_table(club):
    ann, bo = await club.people(2)
    group = club.group([ann, bo])
    (lobby,) = await club.say(ann, group, "/newgame")
    answers = await asyncio.gather(*(bo.press(lobby, lobby.button("Join")) for _ in range(50)))
    assert sum("already at the table" in answer.text for answer in answers) == 49
    for _ in range(50):
        bo.say(group, "/scores")
    sent = await club.say(ann, group, "/fill")
    await asyncio.sleep(30)
    assert "Deal 1" in sent[0].text
    assert everything(group).count("Ranking") == 1
    assert club.telegram.counts.earned_429s == 0


async def test_someone_far_ahead_of_the_bot_is_refused_quickly(club):
    (ann,) = await club.people(1)
    (lobby,) = await club.say(ann, club.group([ann]), "/newgame")
    answers = await asyncio.gather(*(ann.press(lobby, lobby.button("Join")) for _ in range(100)))
    assert {answer.text for answer in answers} == {
        "You're already at the table.",
        "Too fast. Wait a moment.",
    }


@pytest.mark.parametrize(
    "names",
    [
        ["<b>&_*[", "\u200b\u3164\u2800", "שלום\u202eעולם", "😀" * 64, "/endgame"],
        ["Ann", "Ann", "ANN\u200b", "👑Ann", "🤖Panda"],
    ],
    ids=["odd", "alike"],
)
async def test_any_name_stays_text_and_seats_can_be_told_apart(club, names):
    people = await club.people(5, names)
    group = club.group(people, "<i>a & b</i> /leave")
    await club.deal(group, people)
    rows = [row for row in last(group).text.splitlines() if row.endswith("20 left")]
    seats = [row.removeprefix("👑 ").rpartition(" · ")[0] for row in rows]
    assert len({seat.casefold() for seat in seats}) == 5
    assert all(seats)
    assert prompt_of(people[0], "<i>a & b<")
    await club.finish(group, people)
    for command in ("/scores", "/stats", "/history"):
        assert await club.say(people[0], group, command)
    assert not club.telegram.counts.errors
    assert "/endgame" not in everything(group)
    assert "\u202e" not in everything(group)
    assert [player["name"] for player in (await club.export())[0]["players"]] == names


async def test_scores_follow_a_person_through_a_rename(club):
    group, people = await club.table(1)
    await club.finish(group, people)
    people[0].rename("Annie")
    ranking = (await club.say(people[0], group, "/scores"))[0].text.split("\n\n")[1]
    assert points_in(ranking) == {"Annie": (await club.export())[0]["scores"][0]}


@pytest.mark.parametrize("how", ["anonymous", "as_channel"])
async def test_a_faceless_sender_is_not_seated_and_only_the_anonymous_admin_is_an_admin(club, how):
    ann, bo = await club.people(2)
    group = club.group([ann, bo])
    lobby, advice = await club.say(ann, group, "/newgame", **{how: True})
    assert "1. (empty)" in lobby.text
    assert "use the table's button" in advice.text
    assert (await club.say(ann, group, "/join", **{how: True}))[0].text == advice.text
    await club.press(bo, group, "Join")
    await club.press(bo, group, "Fill")
    (menu,) = await club.say(ann, group, "/settings", **{how: True})
    assert ("Group settings" in menu.text) == (how == "anonymous")
    await club.say(ann, group, "/endgame", **{how: True})
    assert ("not scored" in everything(group)) == (how == "anonymous")


async def test_a_demoted_admin_is_refused_and_a_change_waits_for_the_next_deal(club):
    group, (ann, bo) = await club.table(2)
    await club.configure(
        ann, group, "Turn timer", "5 min", "House options", "Direction", "anticlockwise"
    )
    group.demote(ann)
    assert "Only the group's admins" in (await club.press(ann, group, "Eggs")).text
    assert "Only the group's admins" in (await club.say(bo, group, "/settings"))[-1].text
    assert "timeout" in await causes(club, 0)
    await club.finish(group, [ann, bo])
    await club.say(ann, group, "/next")
    assert "5 min" in prompt_of(ann).text
    await club.finish(group, [ann, bo])
    assert [record["options"]["clockwise"] for record in await club.export()] == [True, False]


async def test_commands_that_are_not_for_us_are_ignored_and_the_rest_are_understood(club):
    (ann,) = await club.people(1)
    group = club.group([ann])
    ann.edit(ann.say(group, "hello"), "/newgame")
    ann.say(group, "/newgame", forwarded=True)
    assert await club.say(ann, group, "/newgame@otherbot") == []
    assert "for groups" in (await club.say(ann, ann.chat, "/history"))[0].text
    for typed in (
        "/NewGame 保皇",
        f"/newgame@{club.telegram.username.upper()}  BaoHuang",
        "/newgame保皇",
    ):
        assert "Baohuang" in (await club.say(ann, group, typed))[0].text
        await club.say(ann, group, "/endgame")


@pytest.mark.parametrize("limit", ["1 day", "no limit"])
async def test_a_family_can_take_its_time(club, limit):
    (ann,) = await club.people(1)
    group = club.group([ann])
    await club.configure(ann, group, "Turn timer", limit, "Lobby timer", limit)
    await club.say(ann, group, "/newgame")
    await asyncio.sleep(7200)
    await club.say(ann, group, "/fill")
    await asyncio.sleep(DAY - 60)
    assert await causes(club, 0) == []
    await asyncio.sleep(120)
    assert (await causes(club, 0))[:1] == (["timeout"] if limit == "1 day" else [])
