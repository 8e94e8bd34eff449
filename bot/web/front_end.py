"""Puts the card table's server together."""

from collections.abc import Callable

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from bot.http import Site
from bot.services import Services
from bot.settings import Settings
from bot.table_links import TableLinks
from bot.web.access import Access
from bot.web.actions import Actions
from bot.web.assets import Assets
from bot.web.sockets import Sockets
from bot.web.states import States
from bot.web.visit import Visit


class WebFrontEnd:
    def __init__(
        self,
        settings: Settings,
        services: Services,
        links: TableLinks,
        now: Callable[[], float],
    ) -> None:
        assets = Assets(links.page(), settings.default_language)
        directory = services.directory
        access = Access(directory, services.members)
        actions, states = Actions(services.tables, directory, access), States(services)

        def new_visit(person: int) -> Visit:
            return Visit(person, services, access, actions, states)

        self._sockets = Sockets(settings.token, assets.version, directory, links, new_visit, now)
        served = routes(links.page(), assets, self._sockets.serve)
        self.site = Site("WEB_LISTEN", settings.web_listen, served)

    def stop(self) -> None:
        self._sockets.stop()


def routes(web_url: str, assets: Assets, socket: Handler) -> list[web.RouteDef]:
    """With the public path and without, since some proxies strip it and some do not."""
    served = []
    for prefix in {"", URL(web_url).path.rstrip("/")}:
        served += [
            *(web.get(path, assets.index) for path in {prefix or "/", f"{prefix}/"}),
            web.get(f"{prefix}/v/{{version}}/{{name}}", assets.file),
            web.get(f"{prefix}/socket", socket),
        ]
    return served
