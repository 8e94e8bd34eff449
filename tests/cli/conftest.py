import pytest

from bot.demo.standin import StandIn
from bot.settings import Settings


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty working directory, and none of the tester's own settings."""
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setenv("DATABASE_PATH", str(tmp_path / "minghuang.db"))
    monkeypatch.setenv("DEFAULT_LANGUAGE", "en")
    return tmp_path


@pytest.fixture
async def telegram(home, monkeypatch):
    async with StandIn() as telegram:
        monkeypatch.setenv("BOT_TOKEN", telegram.token)
        monkeypatch.setenv("BOT_API_URL", telegram.url)
        yield telegram
