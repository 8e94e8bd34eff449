"""What a page's requests do at a table."""

from typing import assert_never

from bot.directory import Directory
from bot.tables import Reason, Refusal, Tables, TableView, Turn
from bot.web import models, requests
from bot.web.access import Access
from bot.web.own_state import record_text
from bot.web.public_state import card_names
from engine import Move, RuleError
from engine.risks import risks
from storage.documents.person import Person


class Actions:
    def __init__(self, tables: Tables, directory: Directory, access: Access) -> None:
        self._tables = tables
        self._directory = directory
        self._access = access

    async def perform(self, request: requests.TableRequest, person: Person) -> models.Reply | None:
        """Returns the reply, if there is more to say than the table's next state."""
        tables, table = self._tables, request.table
        view = tables.view(table)
        match request:
            case requests.MakeMove():
                await self._move(request, view, person.id)
            case requests.AskHint():
                move = tables.hint(table, person.id, own_turn(view, person.id, request.turn))
                return models.Hint(
                    turn=request.turn, move=record_text(move), cards=card_names(move.cards)
                )
            case requests.Sit():
                return await self._sit(request, view, person)
            case requests.Leave() if tables.practice_of(person.id) is view:
                await tables.close(table)
            case requests.Leave():
                await tables.leave(table, person.id, mid_deal=request.mid_deal)
            case requests.DealNow():
                await tables.deal(table, person.id, request.after)
            case requests.PlayAgain():
                await tables.ready(table, person.id, request.after)
            case requests.ChooseLength():
                await tables.choose_length(table, person.id, request.length)
            case requests.VoteToEnd():
                await self._end(view, person)
            case requests.ChooseRules():
                await tables.choose_rules(table, person.id, request.rules)
            case requests.SetAutoplay():
                await tables.set_autoplay(table, person.id, request.on, request.deal)
            case requests.SetPaused():
                await tables.set_paused(table, person.id, request.on)
            case requests.Say():
                tables.say(table, person.id, request.phrase)
            case requests.Nudge():
                tables.nudge(table, person.id)
            case requests.SkipTrick():
                tables.skip_trick(table, person.id, request.trick, request.on)
            case _:
                assert_never(request)
        return None

    async def _move(self, request: requests.MakeMove, view: TableView, person: int) -> None:
        turn = own_turn(view, person, request.turn)
        hand = self._tables.hand_for(view.id, person, turn)
        try:
            move = Move.parse(f"{turn.seat} {request.move}")
        except RuleError as error:
            raise Refusal(error.fault) from None
        if risks(hand, move) and not request.confirmed:
            raise requests.Declined("confirm-first")
        await self._tables.play(view.id, person, turn, move)

    async def _end(self, view: TableView, person: Person) -> None:
        tables = self._tables
        if person.id not in view.table.voters:
            raise Refusal(Reason.NOT_SEATED)
        if tables.would_end(view.id, person.id) or not await self._access.is_admin(person, view):
            await tables.ask_to_end(view.id, person.id)
        else:
            await tables.close(view.id)

    async def _sit(
        self, request: requests.Sit, view: TableView, person: Person
    ) -> models.Reply | None:
        """Nobody is seated whom the chat could not call when they look away."""
        await self._access.check_sit(person, view)
        if not person.reachable:
            if not request.write_allowed:
                return models.WriteAccess(taking_over=request.taking_over)
            # The page's word will do: if it is wrong, the first prompt finds that out.
            await self._directory.set_reachable(person.id, True)
        await self._tables.sit(view.id, person.id, request.taking_over)
        return None


def own_turn(view: TableView, person: int, step: tuple[int, int]) -> Turn:
    seat = view.table.seat_of(person)
    if seat is None:
        raise Refusal(Reason.NOT_SEATED)
    return Turn(*step, seat)
