import pytest
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.request import HTTPXRequest

from bot.demo.standin import NO_FLOOD_LIMITS, StandIn
from tests.support.virtual_time import wall_clock


@pytest.fixture
async def telegram():
    async with StandIn(clock=wall_clock, flood=NO_FLOOD_LIMITS, log_calls=True) as telegram:
        yield telegram


@pytest.fixture
async def bot(telegram):
    # Plain HTTP needs no certificates, and loading them is most of a test's time.
    request = HTTPXRequest(httpx_kwargs={"verify": False, "trust_env": False})
    url = f"{telegram.url}/bot"
    async with Bot(telegram.token, url, url, request, request) as bot:
        yield bot


@pytest.fixture
async def ann(telegram):
    return telegram.add_person("Ann", "en")


@pytest.fixture
async def group(telegram, ann):
    return telegram.add_group("Friday", [ann], admins=[ann])


@pytest.fixture
async def prompt(bot, group):
    """A message of the bot's, with one button."""
    markup = InlineKeyboardMarkup([[InlineKeyboardButton("Join", callback_data="join")]])
    await bot.send_message(group.id, "Play?", reply_markup=markup)
    return group.messages[-1]


@pytest.fixture
def fetch(bot):
    """Fetches and confirms the updates that have come since it was last called."""

    async def fetch():
        updates = await bot.get_updates()
        if updates:
            await bot.get_updates(updates[-1].update_id + 1)
        return updates

    return fetch
