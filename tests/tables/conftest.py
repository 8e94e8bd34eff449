import pytest

from tests.support.server import Server


@pytest.fixture
async def server(tmp_path):
    server = Server(tmp_path / "minghuang.db")
    await server.start()
    yield server
    await server.stop()
