"""Puts the card table's server together."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from bot.http import Site
from bot.services.startup import Services
from bot.services.table_links import TableLinks
from bot.settings import Settings
from bot.web.assets import Assets
from bot.web.own_state import Invitations
from bot.web.sockets import Sockets
from bot.web.states import States
from bot.web.visit import Visit
from bot.wording.presenter import Presenter


class CardTable(NamedTuple):
    """The site to listen at, and its sockets, which must be stopped before it is."""

    site: Site
    sockets: Sockets


def card_table(
    settings: Settings,
    services: Services,
    presenter: Presenter,
    links: TableLinks,
    invitations: Invitations,
    now: Callable[[], float],
) -> CardTable:
    """Returns the card table's server, not yet listening."""
    assets = Assets(links.page(), settings.default_language)
    new_visit = partial(Visit, services, presenter, States(services, presenter, invitations), now)
    sockets = Sockets(settings.token, assets.version, services, links, new_visit, now)
    served = routes(links.page(), assets, sockets.serve)
    return CardTable(Site("WEB_LISTEN", settings.web_listen, served), sockets)


def routes(web_url: str, assets: Assets, socket: Handler) -> list[web.RouteDef]:
    """Returns the routes with the public path and without, since only some proxies strip it."""
    served = []
    for prefix in {"", URL(web_url).path.rstrip("/")}:
        served += [
            *(web.get(path, assets.index) for path in {prefix or "/", f"{prefix}/"}),
            web.get(f"{prefix}/v/{{version}}/{{name}}", assets.file),
            web.get(f"{prefix}/socket", socket),
        ]
    return served
