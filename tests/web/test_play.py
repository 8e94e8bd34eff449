"""An evening at the card table, beside the chat."""

import asyncio

import pytest

from bot.web.attention import ANSWER_SECONDS, OWN_TURN_SECONDS
from engine import RULE_SETS
from tests.e2e.test_regional import seated_for
from tests.engine.regional import about_to_be_caught, void_deal
from tests.support.club import everything, last, results, stack, until
from tests.support.disk import full_disk
from tests.support.people import prompt_of


def sent_to(club, person):
    calls = club.telegram.log
    return sum(c.method == "sendMessage" and c.params["chat_id"] == person.id for c in calls)


async def at_the_lead(club, visit):
    """Ann leads, and Bo, who is next, is the guard. All five are at the card table."""
    stack(club, {0: "H3 S5", 1: "H4 S4 S6"})
    group, people = await club.table()
    pages = [await visit(person) for person in people]
    for page in pages:
        page.move()
    await asyncio.sleep(2)
    return group, people, pages


@pytest.mark.parametrize("rules", RULE_SETS)
async def test_people_on_buttons_and_at_the_card_table_play_a_deal_together(club, visit, rules):
    group, (ann, bo, cy) = await club.table(3, rules)
    pages = [await visit(ann), await visit(bo)]
    before = sent_to(club, ann)
    for page in pages:
        page.autopilot()
    await club.finish(group, [cy])
    (record,) = await club.export()
    rows = sorted(pages[0].deal["result"]["rows"], key=lambda row: row["seat"])
    assert [int(row["points"].replace("−", "-")) for row in rows] == record["scores"]
    assert [len(row["left"]) for row in rows] == [seat["cards"] for seat in pages[1].deal["seats"]]
    assert sent_to(club, ann) == before
    assert " tricks\n1. " in everything(group)


async def test_a_lobby_is_joined_set_up_filled_and_dealt_again_from_the_page(club, visit):
    ann, bo = await club.people(2)
    group = club.group([ann, bo])
    await club.say(ann, group, "/newgame")
    host = await visit(ann)
    guest = await visit(bo, home=True)
    for kind, fields in (
        ("go", {"table": host.state["id"]}),
        ("sit", {}),
        ("rules", {"rules": "guizi"}),
    ):
        assert await guest.request(kind, **fields) is None
    for dealt in (0, 1):
        assert await host.request("deal", after=dealt) is None
        for page in (host, guest):
            await page.request("autoplay", on=True, deal=dealt + 1)
        await until(lambda: host.deal["result"], 600)
    assert await host.request("deal", after=1) == "turn-is-past"
    await asyncio.sleep(20)
    assert (host.deal["rules"], len(host.state["table"]["totals"]), len(results(group))) == (
        "Guizi",
        5,
        2,
    )
    assert sent_to(club, bo) == 1  # the greeting


async def test_someone_at_two_tables_picks_one_and_is_called_to_the_other(club, visit):
    group, (ann, _) = await club.table(2)
    await club.say(ann, ann.chat, "/practice")
    page = await visit(ann, club.settings["web_url"])
    assert [(t["title"], t["yourTurn"]) for t in page.state["tables"]] == [
        ("Friday", True),
        ("Practice", True),
    ]
    await page.request("go", table=page.state["tables"][1]["id"])
    assert "🎓" in page.state["you"]["tip"]
    await page.request("leave", mid_deal=True)
    assert page.state["table"]["closed"]
    await page.request("practise", rules="huapai")
    assert (page.deal["rules"], bool(prompt_of(ann, group.title))) == ("Huapai", True)


async def test_the_chat_is_quiet_and_keeps_no_old_buttons_while_the_player_looks(club, visit):
    _, (ann, *_), pages = await at_the_lead(club, visit)
    await asyncio.sleep(30)
    assert (bool(pages[0].ask), prompt_of(ann)) == (True, None)
    assert "keep quiet" in last(ann.chat).text


@pytest.mark.parametrize(
    ("how", "seconds"), [("hidden", 1), ("closed", 1), ("silent", OWN_TURN_SECONDS + 1)]
)
async def test_the_prompt_comes_once_the_page_is_hidden_closed_or_silent(club, visit, how, seconds):
    _, (ann, *_), (page, *_) = await at_the_lead(club, visit)
    page.looking, page.speaks = how != "hidden", how != "silent"
    page.report()
    if how == "closed":
        await page.close()
    await asyncio.sleep(seconds)
    assert not prompt_of(ann).silent


async def test_a_turn_that_a_silent_page_never_shows_goes_to_the_chat_with_a_full_clock(
    club, visit
):
    _, (_, bo, *_), (leader, page, *_) = await at_the_lead(club, visit)
    page.speaks = False
    leader.move("play S5")
    await asyncio.sleep(ANSWER_SECONDS + 0.5)
    assert prompt_of(bo)
    await asyncio.sleep(59)
    assert "timeout" not in {cause for _, cause in await club.moves()}


async def test_the_page_starts_the_clock_and_the_chat_does_not_start_it_again(club, visit):
    _, _, (page, *_) = await at_the_lead(club, visit)
    await asyncio.sleep(40)
    await page.close()
    await asyncio.sleep(19)
    assert (await club.moves())[5][1] == "timeout"


async def test_a_player_may_switch_at_any_move_and_a_move_counts_once(club, visit):
    _, (ann, _) = await club.table(2)
    page, prompt = await visit(ann), prompt_of(ann)
    turn = page.ask["turn"]
    await ann.press(prompt, prompt.button("Ready"))
    assert await page.request("move", turn=turn, move="ready") == "turn-is-past"
    assert page.ask is None
    assert [move for move, cause in await club.moves() if cause == "person"] == ["0 ready"]


async def test_a_move_at_the_wrong_step_or_with_cards_not_held_changes_nothing(club, visit):
    _, _, (page, *_) = await at_the_lead(club, visit)
    deal, step = page.ask["turn"]
    for turn, move, why in (
        ([deal, step - 1], "play S5", "turn-is-past"),
        ([deal + 1, step], "play S5", "turn-is-past"),
        ([deal, step], "play H4", "illegal-move"),
        ([deal, step], "pass", "illegal-move"),
        ([deal, step], "play <b>", "illegal-move"),
    ):
        assert await page.request("move", turn=turn, move=move) == why
    assert len(await club.moves()) == 5


async def test_the_guard_card_is_played_only_when_confirmed(club, visit):
    _, _, (leader, guard, other, *_) = await at_the_lead(club, visit)
    leader.move("play S5")
    await asyncio.sleep(0.1)
    reveal = {"turn": guard.ask["turn"], "move": "play H4"}
    assert await guard.request("move", **reveal) == "refused-confirm_first"
    assert await guard.request("move", **reveal, confirmed=True) is None
    assert other.deal["moments"][-1]["kind"] == "reveal"


@pytest.mark.logs_errors
async def test_a_move_that_cannot_be_saved_says_so_and_can_be_made_again(club, visit):
    _, _, (page, *_) = await at_the_lead(club, visit)
    move = {"turn": page.ask["turn"], "move": "play S5"}
    with full_disk():
        assert await page.request("move", **move) == "not-saved"
    assert await page.request("move", **move) is None


async def test_hint_counter_tricks_rules_and_pause(club, visit):
    _, _, (page, other, *_) = await at_the_lead(club, visit)
    await page.request("hint", turn=page.ask["turn"])
    (hint,) = page.replies("hint")
    page.move(hint["move"])
    await other.request("show", panels=["counter", "tricks", "rules"])
    panels = other.state["panels"]
    assert sum(left for _, left in panels["counter"]) == 80 - len(hint["cards"])
    assert sorted(panels["tricks"][0]["entries"][0]["cards"]) == sorted(hint["cards"])
    assert "Minghuang" in panels["rules"][1]
    await other.request("pause", on=True)
    assert (page.state["table"]["paused"], page.state["clock"]) == (True, None)


async def test_hints_and_the_counter_obey_the_groups_settings(club, visit):
    (ann,) = await club.people(1)
    group = club.group([ann])
    await club.configure(ann, group, "Hints", "counter")
    await club.deal(group, [ann])
    page = await visit(ann)
    assert await page.request("hint", turn=page.ask["turn"]) == "refused-turned_off"
    await page.request("show", panels=["counter"])
    assert page.state["panels"] == {}


async def test_someone_who_left_sees_no_hand_and_a_watcher_may_take_the_seat_over(club, visit):
    ann, bo, cy = await club.people(3)
    await club.deal(club.group([ann, bo, cy]), [ann, bo])
    leaver, watcher = await visit(bo), await visit(cy, home=True)
    cards = leaver.state["you"]["hand"]["cards"]
    assert await leaver.request("leave") == "refused-holding_cards"
    await leaver.request("leave", mid_deal=True)
    assert leaver.state["you"]["hand"] is None
    await watcher.request("go", table=leaver.state["id"])
    await watcher.request("sit", taking_over=1)
    assert (watcher.state["you"]["hand"]["cards"], leaver.state["you"]["hand"]) == (cards, None)


async def test_the_result_reaches_the_chat_silently_when_the_page_is_closed(club, visit):
    _, (ann,) = await club.table(1)
    page = await visit(ann)
    page.autopilot()
    await until(lambda: page.deal["result"], 600)
    await page.close()
    await asyncio.sleep(2)
    assert [message.silent for message in results(ann.chat)] == [True]


async def test_without_web_url_no_button_offers_a_card_table(idle_club):
    await idle_club.start()
    group, (ann,) = await idle_club.table(1)
    shown = [b for chat in (group, ann.chat) for m in chat.bot_messages for b in m.buttons]
    assert [button for button in shown if button.web_app or "card table" in button.text] == []


async def test_talk_nudges_and_skipping_cross_between_the_front_ends(club, visit):
    stack(club, {0: "H3 S5", 1: "H4 S6", 2: "S7"})
    _, people = await club.table()
    ann, bo, cy, *_ = people
    await club.open_play(people)
    page = await visit(cy)
    assert await page.request("say", phrase="hurry") is None
    assert await page.request("say", phrase="oops") == "refused-too_talkative"
    assert await page.request("nudge", wait=8) is None
    assert "Hurry up" in last(bo.chat).text
    assert "A nudge" in last(ann.chat).text
    await club.press(bo, bo.chat, "Say", 2)
    await club.press(bo, bo.chat, "Thanks", 1)
    assert {"seat": 1, "text": "Thanks"}.items() <= page.state["table"]["said"][-1].items()
    await club.say(ann, ann.chat, "5")
    assert await page.request("skip", trick=[1, 1], on=True) is None
    await club.say(bo, bo.chat, "6")
    assert (await club.moves())[7] == ("2 pass", "auto_pass")


async def test_the_private_hand_stops_following_the_play_for_someone_at_the_card_table(club, visit):
    group, people = await club.table()
    page = await visit(people[4])
    page.autopilot()
    await asyncio.sleep(5)
    since = len(club.telegram.log)
    await club.finish(group, people[:4])
    assert [c for c in club.telegram.log[since:] if c.params.get("chat_id") == people[4].id] == []


async def test_the_page_says_whose_seat_is_played_and_gives_it_back(club, visit):
    *players, flo = people = await club.people(6)
    group = club.group(people)
    await club.deal(group, players)
    owner = await visit(players[0])
    await owner.request("leave", mid_deal=True)
    await asyncio.sleep(5)
    await club.press(flo, group, "Take over")
    newcomer = await visit(flo)
    assert "playing Ann's seat" in newcomer.state["you"]["seatNote"]
    assert "Flo took over" in owner.state["you"]["seatNote"]
    assert (owner.state["you"]["hand"], owner.state["you"]["maySit"]) == (None, True)
    assert await owner.request("sit") is None
    assert (bool(owner.state["you"]["hand"]), newcomer.state["you"]["hand"]) == (True, None)


async def test_a_play_that_could_be_caught_must_be_confirmed_and_has_its_moment(club, visit):
    _, (ann, *_, ed) = await seated_for(club, about_to_be_caught())
    leader, catcher = await visit(ann), await visit(ed)
    assert "for last" in leader.state["you"]["hand"]["keptNote"]
    assert leader.ask["exposing"]["play"] == leader.ask["plays"][0]
    refusal = await leader.request("move", turn=leader.ask["turn"], move="play S9", confirmed=False)
    assert refusal == "refused-confirm_first"
    leader.move("play S9")
    await asyncio.sleep(1)
    catcher.move("play SK")
    await asyncio.sleep(1)
    assert leader.deal["moments"][-1]["kind"] == "caught"
    assert leader.deal["seats"][0]["place"] == "caught, 5th"


async def test_a_void_deal_has_a_result_with_no_roles(club, visit):
    _, (ann, *_) = await seated_for(club, void_deal())
    deal = (await visit(ann)).deal
    assert (deal["result"]["verdict"], deal["result"]["rows"]) == ("No deal", [])
    assert {seat["role"] for seat in deal["seats"]} == {None}
