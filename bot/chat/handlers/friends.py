"""Friends' tables, which are opened and run from the private chat."""

from bot.chat import buttons
from bot.chat.api.screen import Screen
from bot.chat.handlers.arguments import chosen_rules
from bot.chat.handlers.request import Declined, Request
from bot.chat.handlers.routes import button, command
from bot.chat.screens.result import standings_text
from bot.chat.screens.table_settings import SettingsPage, TableSettingsScreens
from bot.services.values import DEFAULT_RULES
from bot.tables import Reason, Refusal, TableView
from bot.wording.rules import split_length


@command("newgame", private=True)
async def open_table(request: Request) -> None:
    """Opens a table for the sender's friends, or shows the one whose host they are."""
    friends, (typed, length) = request.services.friends, split_length(request.typed)
    rules = chosen_rules(request, typed, DEFAULT_RULES)
    if view := friends.hosted_by(request.asker):
        request.hand_at(view.id).schedule(resend=True)
        raise Declined("friends-already", link=request.links.invitation(view.table.link_key))
    await friends.open(request.asker, rules, length)


async def follow_link(request: Request, link: buttons.FollowLink) -> None:
    """Seats someone who was sent the link, or shows them the table again."""
    known = [view.id for view in request.services.tables.of_person(request.asker.id)]
    view = await request.services.friends.follow_link(request.asker, link.key)
    if view.id in known:
        request.hand_at(view.id).schedule(resend=True)


@command("scores", private=True)
async def totals(request: Request) -> None:
    """Shows the totals of the sender's friends' table."""
    t, table = request.t, request.table.table
    roster = await request.presenter.roster(t, None, table.named)
    totals = standings_text(roster, table.leaders)
    request.reply("scores", Screen(t("table-totals", totals=totals) if totals else t("no-deals")))


@button(buttons.OpenTableSettings)
async def open_settings(request: Request, pressed: buttons.OpenTableSettings) -> None:
    """Shows the table's link and settings."""
    await show_settings(request, pressed.table, pressed.page)


async def show_settings(request: Request, table: int, page: str = SettingsPage.MAIN) -> None:
    """Turns the message pressed to a page of them, or with none sends them afresh."""
    screens = await _screens(request, request.services.friends.with_link(request.asker, table))
    request.reply("table settings", screens.page(page), in_place=bool(page))


@button(buttons.RemovePlayer)
async def remove(request: Request, pressed: buttons.RemovePlayer) -> None:
    """Asks the host whether they mean it, and then takes the person off the table."""
    friends = request.services.friends
    if pressed.sure:
        await friends.remove(request.asker, pressed.table, pressed.person)
        await show_settings(request, pressed.table)
        return
    view = friends.with_link(request.asker, pressed.table)
    if pressed.person not in (*view.table.people, *view.table.waiting):
        raise Refusal(Reason.OUT_OF_DATE)
    screen = (await _screens(request, view)).removal(pressed.person)
    request.reply("table settings", screen, in_place=True)


@button(buttons.RenewLink)
async def renew_link(request: Request, pressed: buttons.RenewLink) -> None:
    """Gives the table a new link."""
    await request.services.friends.renew_link(request.asker, pressed.table)
    request.tell("friends-renewed")
    await show_settings(request, pressed.table)


async def _screens(request: Request, view: TableView) -> TableSettingsScreens:
    t, presenter = request.t, request.presenter
    roster, title = (
        await presenter.roster(t, None, view.table.named),
        presenter.title(t, view.table),
    )
    return TableSettingsScreens(roster, view, request.asker.id, title, request.links)
