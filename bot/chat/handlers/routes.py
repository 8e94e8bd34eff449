"""Which handler gets each command and each button."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from bot.chat import buttons
from bot.chat.handlers.asides import AsideHandlers
from bot.chat.handlers.daily import DailyHandlers
from bot.chat.handlers.guide import GuideHandlers
from bot.chat.handlers.hand import HandHandlers
from bot.chat.handlers.matches import MatchHandlers
from bot.chat.handlers.own_settings import OwnSettingsHandlers
from bot.chat.handlers.practice import PracticeHandlers
from bot.chat.handlers.records import RecordHandlers
from bot.chat.handlers.replays import ReplayHandlers
from bot.chat.handlers.request import Request
from bot.chat.handlers.seats import SeatHandlers
from bot.chat.handlers.settings import GroupSettingsHandlers
from bot.chat.handlers.table import TableHandlers
from bot.chat.handlers.typed import TypedHandlers
from bot.chat.payloads import Payload

CommandHandler = Callable[[Request], Awaitable[None]]
ButtonHandler = Callable[[Request, Any], Awaitable[None]]


class Routes(NamedTuple):
    in_group: dict[str, CommandHandler]
    in_private: dict[str, CommandHandler]
    presses: dict[type[Payload], ButtonHandler]
    typed: TypedHandlers


def routes(
    guide: GuideHandlers,
    seats: SeatHandlers,
    table: TableHandlers,
    hand: HandHandlers,
    asides: AsideHandlers,
    typed: TypedHandlers,
    practice: PracticeHandlers,
    matches: MatchHandlers,
    daily: DailyHandlers,
    records: RecordHandlers,
    replays: ReplayHandlers,
    settings: GroupSettingsHandlers,
    own_settings: OwnSettingsHandlers,
) -> Routes:
    commands: dict[str, CommandHandler] = {
        "newgame": seats.new_game,
        "join": seats.sit,
        "leave": seats.leave,
        "notify": seats.notify,
        "fill": table.deal,
        "next": table.deal,
        "table": table.show,
        "pause": table.pause,
        "resume": table.resume,
        "endgame": table.end,
        "hand": hand.resend,
        "auto": hand.autoplay_command,
        "practice": practice.practise,
        "daily": daily.in_group,
        "scores": records.scores,
        "stats": records.stats,
        "history": records.history,
        "settings": settings.show,
        "start": guide.start,
        "help": guide.help,
        "rules": guide.rules,
    }
    private: dict[str, CommandHandler] = {
        "leave": seats.leave_in_private,
        "daily": daily.in_private,
        "endgame": practice.stop,
        "settings": own_settings.show,
    }
    presses: dict[type[Payload], ButtonHandler] = {
        buttons.MakeMove: hand.move,
        buttons.ConfirmMove: hand.confirm,
        buttons.OpenFolder: hand.folder,
        buttons.AskHint: hand.hint,
        buttons.ShowCounter: hand.counter,
        buttons.Ready: hand.ready,
        buttons.PassOn: hand.pass_on,
        buttons.OpenDrawer: asides.open_drawer,
        buttons.Say: asides.say,
        buttons.Nudge: asides.nudge,
        buttons.SkipTrick: asides.skip,
        buttons.ShowRulesAt: guide.rules,
        buttons.Peek: hand.peek,
        buttons.SetAutoplay: hand.autoplay,
        buttons.NewGame: seats.new_game,
        buttons.Join: seats.sit,
        buttons.TakeOver: seats.sit,
        buttons.TakeBack: seats.take_back,
        buttons.Leave: seats.leave,
        buttons.LeaveForSure: seats.leave,
        buttons.Fill: table.deal,
        buttons.DealAgain: table.deal,
        buttons.OpenRulesMenu: table.rules_menu,
        buttons.PickRules: table.pick_rules,
        buttons.Resume: table.resume,
        buttons.Practise: practice.practise,
        buttons.PickLength: matches.pick_length,
        buttons.PlayAgain: matches.ready,
        buttons.Rematch: matches.rematch,
        buttons.ShowMatches: matches.history,
        buttons.ShowScorecard: matches.scorecard,
        buttons.ShowMatchChart: matches.chart,
        buttons.PlayDaily: daily.play,
        buttons.ShowDaily: daily.standings,
        buttons.ShowRules: guide.rules,
        buttons.ShowHelp: guide.help,
        buttons.ShowScores: records.scores,
        buttons.ShowChart: records.chart,
        buttons.ShowHistory: records.history,
        buttons.ShowPastDeal: records.past_deal,
        buttons.ShowReplay: replays.replay,
        buttons.ShowMoment: replays.replay,
        buttons.AskReview: replays.review,
        buttons.OpenSettings: settings.open_page,
        buttons.ChooseSetting: settings.choose,
        buttons.StartSeason: settings.new_season,
        buttons.ChooseOwnSetting: own_settings.choose,
    }
    return Routes(commands, commands | private, presses, typed)
