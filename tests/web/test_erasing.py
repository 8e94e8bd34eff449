import asyncio

from tests.e2e.test_erasing import erase, on_disk
from tests.support.pages import SocketPage, table_button


async def test_a_page_that_reconnects_does_not_bring_back_someone_erased(club, http, visit):
    (zed,) = await club.people(1, ["Zebedee"])
    address = table_button(zed.chat)
    launched = zed.launch(address)
    await erase(club, zed)
    await club.restart()
    page = await SocketPage().open(http, launched)
    await asyncio.sleep(5)
    await page.close()
    assert (page.shut_for, b"Zebedee" in on_disk(club)) == ("erased", False)
    assert (await visit(zed, address)).state["type"] == "home"
