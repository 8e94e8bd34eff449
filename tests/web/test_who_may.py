import asyncio

from tests.support.pages import table_button


async def test_someone_who_only_watches_cannot_close_an_idle_table(club, visit):
    ann, watcher = people = await club.people(2)
    group = club.group(people)
    await club.deal(group, [ann])
    await club.say(ann, group, "/pause")
    await asyncio.sleep(3600)
    page = await visit(watcher, table_button(ann.chat))
    assert await page.request("end") == "refused-not_seated"
    assert page.state["table"]["closed"] is None


async def test_three_tabs_of_a_newcomer_all_get_in(club, visit):
    newcomer = club.telegram.add_person("Wu", "en")
    pages = await asyncio.gather(*(visit(newcomer, club.settings["web_url"]) for _ in range(3)))
    assert [page.state and page.state["type"] for page in pages] == ["home"] * 3
