"""`/daily`: the standings in a group, and the deals in private."""

import asyncio
from collections.abc import Awaitable

from bot.chat import buttons
from bot.chat.api.screen import Button, Screen
from bot.chat.handlers.request import Declined, Request
from bot.chat.handlers.routes import button, command
from bot.chat.screens.boards import board_screen, daily_row, own_standings_screen
from bot.services.daily.standings import Standings
from bot.services.values import DEALS_A_DAY, CommitFailed
from bot.tables import Reason, Refusal
from bot.wording import names


@command("daily")
async def in_group(request: Request) -> None:
    """Shows today's standings, with the button that leads to the deals."""
    daily, group, t = request.services.daily, request.group, request.t
    await daily.note_interest(request.asker, group, request.topic)

    async def screen() -> Screen:
        board = await request.presenter.standings(t, await daily.standings_of(group.id))
        return board_screen(board, [daily_row(t, group.id)])

    request.reply("daily", screen)


@command("daily", private=True)
async def in_private(request: Request) -> None:
    """Plays the daily deals of the sender's group, or asks which group's."""
    t, groups = request.t, await request.services.daily.groups_of(request.asker)
    if not groups:
        raise Declined("daily-no-group")
    if len(groups) == 1:
        await play(request, buttons.PlayDaily(groups[0].id))
        return
    labels = {g.id: t("button-daily-at", title=names.title(t, g.title)) for g in groups}
    rows = [[Button(label, buttons.PlayDaily(each).data)] for each, label in labels.items()]
    request.reply("daily", Screen(t("daily-which"), rows))


@button(buttons.PlayDaily)
async def play(request: Request, pressed: buttons.PlayDaily) -> None:
    """Starts or resumes the sender's try, or from the group leads them to the private chat."""
    daily, asker = request.services.daily, request.asker
    if group := asker.group:
        await daily.note_interest(asker, group, group.daily_topic)
        request.pop_up(url=request.links.private_chat(buttons.PlayDaily(group.id)))
        return
    in_hand = {view.id for view in request.services.tables.of_person(asker.id) if view.playing}
    found = await daily.play(asker, pressed.group)
    if isinstance(found, asyncio.Future):
        t = request.presenter.language_for(asker.person, request.services.groups[pressed.group])
        # Its button asks again, should a restart lose the request.
        request.reply("daily", Screen(t("daily-dealing"), [daily_row(t, pressed.group)]))
        # Apart from the request, so that the person's other taps need not wait.
        request.context.tasks.spawn(_play_once_dealt(request, pressed, found), "the daily deals")
    elif isinstance(found, Standings):
        await _show_standings(request, found, in_place=False)
    elif found.id in in_hand:
        request.hand_at(found.id).schedule(resend=True)


@button(buttons.ShowDaily)
async def standings(request: Request, pressed: buttons.ShowDaily) -> None:
    """Brings the standings in a private chat up to date."""
    if not request.private:
        raise Refusal(Reason.OUT_OF_DATE)
    report = await request.services.daily.standings(request.asker, pressed.group)
    await _show_standings(request, report, in_place=True)


async def _play_once_dealt(
    request: Request, pressed: buttons.PlayDaily, dealing: Awaitable[Reason | None]
) -> None:
    try:
        if reason := await dealing:
            raise Refusal(reason)
        await play(request, pressed)
    except Refusal as refusal:
        request.reply("daily", Screen(request.t(f"refused-{refusal.reason}")))
    except CommitFailed:
        request.reply("daily", Screen(request.t("not-saved")))


async def _show_standings(request: Request, report: Standings, *, in_place: bool) -> None:
    asker, group = request.asker, report.group
    t = request.presenter.language_for(asker.person, group)
    shown = own_standings_screen(
        t, await request.presenter.standings(t, report, asker.id), group.id
    )
    if await request.services.daily.deals_played(asker, group) < DEALS_A_DAY:
        shown = shown._replace(keyboard=[daily_row(t, group.id), *shown.keyboard])
    request.reply("daily", shown, in_place=in_place)
