"""Photos reach those at a table and nobody else, and their addresses reach nobody."""

import asyncio
import base64
import io
import logging
from collections import Counter

import pytest
from PIL import Image

from bot.chat.api.request import LARGEST_FILE
from bot.demo.standin.photos import portrait
from bot.services import photos
from tests.e2e.test_erasing import erase
from tests.support.api_spec import call_problems
from tests.support.pages import table_button

FETCHES = "getUserProfilePhotos"


def photos_on(page):
    latest = {each["person"]: each["image"] for each in page.replies("photo")}
    return [image for image in latest.values() if image]


def picture(size, kind="JPEG"):
    Image.new("RGB", size).save(packed := io.BytesIO(), kind)
    return packed.getvalue()


async def test_a_photo_is_shrunk_fetched_once_and_sent_only_to_those_at_its_table(club, visit):
    club.telegram.log_calls = True
    ann, bo, watcher, stranger = people = await club.people(4)
    ann.photo = watcher.photo = portrait(1)
    await club.deal(club.group(people[:3]), [ann, bo])
    pages = [await visit(person, table_button(ann.chat)) for person in people]
    await asyncio.sleep(2)
    pages[0].move()
    await asyncio.sleep(2)
    assert [len(page.replies("photo")) for page in pages] == [1, 1, 1, 0]
    (image,) = photos_on(pages[1])
    assert Image.open(io.BytesIO(base64.b64decode(image.partition(",")[2]))).size == (128, 128)
    assert club.telegram.counts.calls[FETCHES] == 2  # one for each player
    assert call_problems(club.telegram.log) == []
    assert club.telegram.token.partition(":")[2] not in str([page.received for page in pages])
    await pages[1].request("go", table=None)
    assert (photos_on(pages[1]), stranger.photo) == ([], None)


async def test_a_photo_that_has_been_hidden_is_gone_within_the_hour(club, visit):
    _, (ann,) = await club.table(1)
    ann.photo = portrait(1)
    page = await visit(ann)
    await page.request("pause", on=True, wait=1)
    assert photos_on(page)
    ann.photo = None
    for _ in range(4):
        await asyncio.sleep(photos.FRESH_SECONDS / 4)
        await page.request("pause", on=False)
        await page.request("pause", on=True, wait=1)
    assert (page.state["table"]["closed"], photos_on(page)) == (None, [])


async def test_erasing_takes_the_photo_from_the_pages_that_have_it(club, visit):
    group, (ann, bo) = await club.table(2)
    bo.photo = portrait(2)
    await club.finish(group, [ann, bo])
    page = await visit(ann)
    await club.say(bo, group, "/leave")
    assert photos_on(page)  # for the result
    await erase(club, bo)
    assert photos_on(page) == photos_on(await visit(ann)) == []


@pytest.mark.parametrize(
    "original",
    [
        b"no picture",
        picture((9, 9), "PNG"),
        picture((4000, 8)),
        portrait(1) + bytes(LARGEST_FILE),
        None,
    ],
    ids=[
        "garbage",
        "another format",
        "too many pixels",
        "too many bytes",
        "an error with the address",
    ],
)
async def test_a_fetch_that_fails_leaves_no_photo_and_no_token_and_is_not_repeated_at_once(
    club, visit, caplog, monkeypatch, original
):
    async def quote_the_address(response):
        raise OSError(f"cannot read {response.url}")

    if original is None:
        monkeypatch.setattr("bot.chat.api.request._file_in", quote_the_address)
    caplog.set_level(logging.INFO, "bot")
    _, (ann,) = await club.table(1)
    ann.photo = original or portrait(1)
    page = await visit(ann)
    await asyncio.sleep(1)
    page.move()
    await asyncio.sleep(20)
    assert (photos_on(page), club.telegram.counts.calls[FETCHES]) == ([], 1)
    assert "a photo could not be fetched" in caplog.text
    assert club.telegram.token.partition(":")[2] not in caplog.text + str(page.received)


async def test_photos_are_fetched_no_faster_than_five_a_second(club, visit):
    club.telegram.log_calls = True
    firsts = [(await club.table())[1][0] for _ in range(3)]
    await asyncio.gather(*map(visit, firsts))
    await asyncio.sleep(5)
    each_second = Counter(int(call.time) for call in club.telegram.log if call.method == FETCHES)
    assert (each_second.total(), max(each_second.values())) == (15, 5)
