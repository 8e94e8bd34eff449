"""A client may raise the open page and ignore the address tapped. The server then moves it."""

import asyncio

from bot.chat import buttons
from bot.web.limits import LAUNCH_DATA_SECONDS
from tests.support.club import results
from tests.support.pages import SocketPage, table_button


def title(page):
    return page.state["table"]["title"]


async def test_a_replay_opened_in_the_chat_opens_once_on_the_open_page(club, visit):
    group, (ann,) = await club.table(1)
    await club.finish(group, [ann])
    page = await visit(ann)
    ann.open_link(results(group)[-1].button("Replay").url)
    await asyncio.sleep(3)
    step = buttons.ShowReplay(page.state["id"], 1, 3, in_place=True)
    await ann.press(ann.chat.bot_messages[-1], step.data)
    await asyncio.sleep(3)
    assert [(each["table"], each["deal"]) for each in page.replies("replay")] == [(step.table, 1)]


async def test_the_page_follows_to_a_table_opened_in_the_chat_even_after_a_drop(club, visit):
    (ann,) = await club.people(1)
    home = table_button(ann.chat)
    page = await visit(ann, home)
    await club.say(ann, club.group([ann], "Work"), "/newgame")
    assert (title(page), len(page.replies("led"))) == ("Work", 1)
    await page.close()
    await club.say(ann, club.group([ann], "Family"), "/newgame")
    assert title(await visit(ann, home, table=page.state["id"])) == "Family"


async def test_a_groups_link_leads_a_member_there_and_an_outsider_nowhere(club, visit):
    ann, bo, stranger = people = await club.people(3)
    group = club.group(people[:2])
    await club.deal(group, [ann])
    pages = [await visit(person) for person in (bo, stranger)]
    for person in bo, stranger:
        person.open_link(table_button(group))
    await asyncio.sleep(3)
    assert [page.state["type"] for page in pages] == ["table", "home"]


async def test_a_turn_is_not_left_for_another_table_which_is_offered_instead(club, visit):
    _, (ann,) = await club.table(1)
    page = await visit(ann)
    await club.say(ann, club.group([ann], "Family"), "/newgame")
    await page.request("raised", away=1)
    offered = [each["title"] for reply in page.replies("elsewhere") for each in reply["tables"]]
    assert (title(page), offered) == ("Friday", ["Family", "Family"])


async def test_a_raised_page_goes_to_a_table_whose_turn_has_come_meanwhile(club, visit):
    ann, bo = people = await club.people(2)
    family = club.group(people, "Family")
    for group in club.group([ann], "Work"), family:
        await club.say(ann, group, "/newgame")
    page = await visit(ann)
    await page.request("go", table=None)
    work = next(each["id"] for each in page.state["tables"] if each["title"] == "Work")
    await page.request("go", table=work)
    await club.say(bo, family, "/join")
    await club.say(bo, family, "/fill")
    assert title(page) == "Work"
    await page.request("raised", away=2)  # the turn was already waiting when the page was left
    assert title(page) == "Work"
    await page.request("raised", away=30)
    assert title(page) == "Family"


async def test_launch_data_that_is_refused_as_stale_has_its_age_logged_once(club, http, caplog):
    (ann,) = await club.people(1)
    launched = ann.launch(table_button(ann.chat))
    club.clock_error = LAUNCH_DATA_SECONDS + 5400
    pages = [await SocketPage().open(http, launched) for _ in range(3)]
    await asyncio.sleep(3)
    assert {page.shut_for for page in pages} == {"stale"}
    assert caplog.text.count("refused as 25.5 hours old") == 1
