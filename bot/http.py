"""What both front ends need of HTTP: listening, perhaps at one address, and whom to trust."""

import ssl
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache
from typing import NamedTuple

import certifi
from aiohttp import web

from bot.errors import HostError

LARGEST_BODY = 256 * 1024
# To finish a request's headers. Longer than a reverse proxy keeps an idle connection.
IDLE_SECONDS = 130
BACKLOG = 2048  # after a restart every page comes back at once


class Site(NamedTuple):
    """Routes to serve at an address. `setting` names what chose it, for error messages."""

    setting: str
    address: tuple[str, int]
    routes: list[web.RouteDef]


@asynccontextmanager
async def listening(sites: Iterable[Site]) -> AsyncIterator[None]:
    """Serves the sites until the block ends, on one listener for each address."""
    by_address: dict[tuple[str, int], list[Site]] = defaultdict(list)
    for site in sites:
        by_address[site.address].append(site)
    async with AsyncExitStack() as stack:
        for (host, port), sharing in by_address.items():
            application = web.Application(client_max_size=LARGEST_BODY)
            application.add_routes(route for site in sharing for route in site.routes)
            runner = web.AppRunner(
                application, access_log=None, shutdown_timeout=2, keepalive_timeout=IDLE_SECONDS
            )
            await runner.setup()
            stack.push_async_callback(runner.cleanup)
            try:
                await web.TCPSite(runner, host, port, backlog=BACKLOG).start()
            except OSError as error:
                where = f"{sharing[0].setting}={host}:{port}"
                raise HostError("cannot-listen", where=where, why=error) from None
        yield


@cache
def trusted_certificates() -> ssl.SSLContext:
    """Returns the system's certificates and certifi's, since some Pythons come with none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context
