"""Answers that are Telegram's but rare, or that only look like Telegram's."""

import pytest

from bot.demo.standin.api import BotApi
from bot.demo.standin.errors import BadRequest
from bot.errors import HostError
from tests.support.club import last, until


@pytest.fixture
def answering(monkeypatch):
    """Has the stand-in answer a method's next calls with these results or errors."""
    scripts, call = {}, BotApi.call

    async def scripted(self, method, params):
        if not scripts.get(method):
            return await call(self, method, params)
        if isinstance(answer := scripts[method].pop(), Exception):
            raise answer
        return answer

    monkeypatch.setattr(BotApi, "call", scripted)
    return lambda method, *answers: scripts.update({method: list(answers)})


@pytest.mark.parametrize("method", ["getMe", "getUpdates", "sendMessage"])
@pytest.mark.parametrize("result", [None, True, "ok", {}])
async def test_a_result_of_the_wrong_kind_is_retried(idle_club, answering, method, result):
    answering(method, result, result)
    await idle_club.start()
    (ann,) = await idle_club.people(1)
    assert await until(lambda: ann.chat.bot_messages)


async def test_a_bot_that_was_logged_out_stops_with_one_line(idle_club, answering):
    answering("getMe", BadRequest("Logged out"))
    await idle_club.start()
    with pytest.raises(HostError, match="was logged out"):
        await idle_club.stop()


async def test_the_bot_starts_through_a_slow_proxy(idle_club):
    idle_club.telegram.latency = 6.5
    await idle_club.start()
    (ann,) = await idle_club.people(1)
    assert await until(lambda: ann.chat.bot_messages)


@pytest.mark.parametrize(
    "code",
    [
        "CHAT_SEND_PLAIN_FORBIDDEN",
        "CHAT_ADMIN_REQUIRED",
        "CHANNEL_PRIVATE",
        "CHAT_GUEST_SEND_FORBIDDEN",
        "USER_BANNED_IN_CHANNEL",
    ],
)
async def test_a_bare_refusal_from_behind_the_bot_api_is_like_being_muted(club, answering, code):
    (ann,) = people = await club.people(1)
    group = club.group(people)
    answering("editMessageText", BadRequest(code))
    await club.say(ann, group, "/newgame")
    await club.press(ann, group, "More", wait=40)
    assert last(group).button("Guizi")
