import asyncio

import pytest

from bot.demo.standin import Change
from storage.database import open_database
from tests.cli.calling import minghuang

pytestmark = pytest.mark.real_time


@pytest.fixture
def host(telegram):
    """Someone in a group, who taps when asked to."""
    ann = telegram.add_person("Zebedee", "en")
    group = telegram.add_group("Friday", [ann], admins=[ann])

    def tap(change, message):
        if change is Change.EDITED and "Tap the button" in message.text:
            asyncio.get_running_loop().call_soon(ann.press, message, message.button("Tap me"))

    group.listen(tap)
    return ann, group, telegram


async def test_every_call_is_made_and_tidied_away_and_no_other_update_is_confirmed(host, capsys):
    ann, group, platform = host
    ann.say(group, "/newgame")
    before = [*platform.updates.pending()]
    status, said = await minghuang(capsys, "check", "--live", str(group.id))
    assert status == 0
    for method in ("sendMessage", "sendPhoto", "editMessageText", "answerCallbackQuery"):
        assert f"ok   {method}" in said
    assert group.bot_messages == []
    assert [*platform.updates.pending()][: len(before)] == before
    assert not any(each in said for each in (platform.token, str(group.id), "Zebedee", "Friday"))


async def test_beside_a_running_bot_no_update_is_fetched(host, capsys, home):
    _, group, platform = host
    async with open_database(home / "minghuang.db"):
        status, said = await minghuang(capsys, "check", "--live", str(group.id))
    assert (status, "tap is skipped" in said) == (0, True)
    assert (platform.counts.calls["getUpdates"], group.bot_messages) == (0, [])


async def test_an_unknown_chat_or_a_missing_tap_is_named(host, capsys, monkeypatch):
    ann, *_ = host
    status, said = await minghuang(capsys, "check", "--live", "-100999")
    assert (status, "Chat not found" in said) == (1, True)
    monkeypatch.setattr("bot.cli.live_check.TAP_SECONDS", 0.1)
    ann.say(ann.chat, "/start")
    status, said = await minghuang(capsys, "check", "--live", str(ann.id))
    assert (status, "no tap arrived" in said, ann.chat.bot_messages) == (1, True, [])
