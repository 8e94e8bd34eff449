import asyncio

from bot.demo.standin import Fault
from tests.support.club import everything, last, newest_with, points_in, totals_of
from tests.support.people import prompt_of


async def test_the_fifth_to_join_starts_the_deal(club):
    people = await club.people(5)
    group = club.group(people)
    (lobby,) = await club.say(people[0], group, "/newgame")
    assert "Minghuang" in lobby.text
    assert "guard may declare · eggs multiply" in lobby.text
    for person in people[1:4]:
        await club.press(person, group, "Join")
    assert "One more player" in lobby.text
    assert not any(map(prompt_of, people))
    await club.say(people[4], group, "/join")
    assert all(map(prompt_of, people))


async def test_a_seat_that_is_left_is_free_and_the_last_to_leave_closes_the_table(club):
    ann, bo = await club.people(2)
    group = club.group([ann, bo])
    (lobby,) = await club.say(ann, group, "/newgame")
    await club.say(bo, group, "/join")
    await club.press(ann, group, "More")
    await club.press(ann, group, "Leave")
    assert "1. (empty)\n2. Bo" in lobby.text
    assert "no longer at the table" in last(ann.chat).text
    await club.say(bo, group, "/leave")
    assert "everyone has left" in last(group).text


async def test_a_lobby_button_picks_the_rules_for_those_seated_only(club):
    ann, bo = await club.people(2)
    group = club.group([ann, bo])
    await club.say(ann, group, "/newgame")
    await club.press(bo, group, "More")
    assert "not at this table" in (await club.press(bo, group, "Huapai")).text
    assert "not at this table" in (await club.press(bo, group, "Fill")).text
    await club.press(ann, group, "Zhuaren")
    assert "aces high" in last(group).text
    await club.press(ann, group, "Fill")
    assert "Deal 1 · Zhuaren" in everything(group)


async def test_the_lobby_has_three_buttons_and_folds_the_rest_away_again(club):
    (ann,) = await club.people(1)
    group = club.group([ann])
    (lobby,) = await club.say(ann, group, "/newgame")
    folded = lobby.buttons
    assert [lobby.button(label) for label in ("Join", "Fill", "More")] == folded
    await club.press(ann, group, "More")
    await club.press(ann, group, "Fewer")
    assert lobby.buttons == folded
    await club.press(ann, group, "More", wait=50)
    await club.press(ann, group, "Guizi", wait=50)
    assert lobby.button("✓ Guizi")
    await asyncio.sleep(20)
    assert lobby.buttons == folded


async def test_a_bare_newgame_opens_what_was_last_dealt_unless_an_admin_has_chosen(club):
    group, (ann,) = await club.table(1, "weihai")

    async def opened(typed=""):
        await club.say(ann, group, "/endgame")
        return (await club.say(ann, group, f"/newgame {typed}"))[-1].text

    await club.restart()
    assert "Guizi" in await opened("guizi")
    assert "Weihai" in await opened()
    await club.configure(ann, group, "Rule set: as last played", "Minghuang")
    assert "Minghuang" in await opened()
    await club.configure(ann, group, "Rule set: Minghuang", "as last played")
    assert "Weihai" in await opened()


async def test_unknown_rules_are_refused_with_the_choices(club):
    (ann,) = await club.people(1)
    (reply,) = await club.say(ann, club.group([ann]), "/newgame <bridge>")
    assert "Baohuang (baohuang)" in reply.text
    assert await club.stored("SELECT * FROM tables") == []


async def test_the_command_menu_is_registered_in_both_languages(club):
    for language, word in (("zh", "开一桌"), ("en", "Open a table")):
        person = club.telegram.add_person("Ann", language)
        menu = club.telegram.commands.shown_to(person, club.group([person]))
        assert word in menu["newgame"]
        assert {"hand", "auto", "practice"} <= {
            *club.telegram.commands.shown_to(person, person.chat)
        }


async def test_with_privacy_mode_on_the_greeting_button_opens_a_table(club):
    club.telegram.privacy_mode = True
    (ann,) = await club.people(1)
    group = club.group([ann], with_bot=False)
    ann.open_link(last(ann.chat).button("Add me").url, group)
    await asyncio.sleep(10)
    assert len(group.bot_messages) == 1
    await club.press(ann, group, "New game")
    assert "1. Ann" in last(group).text
    ann.open_link(group.bot_messages[0].button("Practice").url)
    await asyncio.sleep(10)
    assert prompt_of(ann, "Practice")


async def test_a_group_that_is_not_allowed_is_told_so_and_nothing_is_stored(club):
    (ann,) = await club.people(1)
    ours, theirs = club.group([ann], kind="group"), club.group([ann])
    await club.restart(allowed_chats={ours.id})
    (reply,) = await club.say(ann, theirs, "/newgame")
    assert f"{theirs.id} to ALLOWED_CHATS" in reply.text
    assert await club.stored("SELECT * FROM groups") == []
    assert "New table" in (await club.say(ann, ours.upgrade(), "/newgame"))[-1].text


async def test_max_tables_counts_practice_and_frees_up(club):
    await club.restart(max_tables=1)
    (ann,) = await club.people(1)
    group = club.group([ann])
    await club.say(ann, ann.chat, "/practice")
    assert "in use" in (await club.say(ann, group, "/newgame"))[0].text
    await club.say(ann, ann.chat, "/endgame")
    assert "New table" in (await club.say(ann, group, "/newgame"))[0].text


async def test_on_a_private_server_practice_leaves_room_for_its_groups(club):
    ann, bo = await club.people(2)
    group = club.group([ann])
    await club.restart(max_tables=2, allowed_chats={group.id})
    await club.say(ann, ann.chat, "/practice")
    assert "in use" in (await club.say(bo, bo.chat, "/practice"))[0].text
    assert "New table" in (await club.say(ann, group, "/newgame"))[0].text


async def test_people_come_and_go_while_the_running_scores_go_on(club):
    ann, bo, cy = people = await club.people(3)
    group = club.group(people)
    await club.deal(group, [ann, bo])
    assert "You're in line" in (await club.press(cy, group, "Get in line")).text
    assert prompt_of(cy) is None
    await club.finish(group, [ann, bo])
    await club.say(cy, group, "/join")
    await club.say(bo, group, "/leave")
    assert "Next deal: Ann, (empty), Cy" in last(group).text
    await club.say(cy, group, "/next")
    await club.finish(group, [ann, cy])

    first, second = await club.export()
    this_table = points_in((await club.say(ann, group, "/scores"))[0].text.split("\n\n")[0])
    assert this_table == totals_of([first, second])
    assert this_table["Cy"] == second["scores"][2]
    assert this_table["Bo"] == first["scores"][1]


async def test_the_rules_can_change_between_deals(club):
    group, people = await club.table(2)
    await club.finish(group, people)
    before = group.bot_messages
    await club.press(people[1], group, "Change rules")
    await club.press(people[1], group, "Baohuang")
    assert group.bot_messages == before
    assert last(group).button("Change rules")
    await club.press(people[0], group, "Deal again")
    assert "Deal 2 · Baohuang" in everything(group)


async def test_a_leave_button_left_over_from_the_lobby_takes_nobody_out_of_a_deal(club):
    (ann,) = await club.people(1)
    group = club.group([ann])
    await club.say(ann, group, "/newgame")
    await club.press(ann, group, "More")
    lobby = newest_with(group, "Leave")
    leave = lobby.button("Leave")
    await club.say(ann, group, "/fill")
    assert "/leave" in (await ann.press(lobby, leave)).text
    assert prompt_of(ann)


async def test_notify_sends_one_message_for_the_next_table_only_even_across_a_restart(club):
    ann, bo = await club.people(2)
    group = club.group([ann, bo])
    await club.say(bo, group, "/notify")
    club.telegram.faults.once(Fault.HANG, "sendMessage", bo.chat)
    await club.say(ann, group, "/newgame")
    await club.restart()
    for command in ("/endgame", "/newgame"):
        await club.say(ann, group, command)
    assert everything(bo.chat).count("A table has opened in “Friday”") == 1
