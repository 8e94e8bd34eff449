"""The service call that each of a page's requests about its table stands for."""

from typing import assert_never

from bot.services.asker import Asker
from bot.services.startup import Services
from bot.tables import Reason, Refusal, Turn
from bot.web import models, requests
from bot.web.own_state import record_text
from bot.web.public_state import card_names
from engine import Move, RuleError


async def perform(
    services: Services, asker: Asker, request: requests.TableRequest
) -> models.Reply | None:
    """Makes the call, and returns a reply if there is more to say than the table's next state."""
    seats, play, table = services.seats, services.play, request.table

    def own_turn(step: tuple[int, int]) -> Turn:
        if (seat := services.tables.view(table).table.seat_of(asker.id)) is None:
            raise Refusal(Reason.NOT_SEATED)
        return Turn(*step, seat)

    match request:
        case requests.MakeMove():
            turn = own_turn(request.turn)
            try:
                move = Move.parse(f"{turn.seat} {request.move}")
            except RuleError as error:
                raise Refusal(error.fault) from None
            await play.move(asker, table, turn, move, confirmed=request.confirmed)
        case requests.AskHint(turn=step):
            move = play.hint(asker, table, own_turn(step))
            return models.Hint(turn=step, move=record_text(move), cards=card_names(move.cards))
        case requests.Sit():
            if request.write_allowed:  # if the page is wrong, the first prompt finds that out
                asker = Asker(await services.people.set_reachable(asker.id, True))
            await seats.sit(asker, table, request.taking_over)
            if not asker.person.reachable:
                return models.WriteAccess(taking_over=request.taking_over)
        case requests.Leave():
            await seats.leave(asker, table, mid_deal=request.mid_deal)
        case requests.NextDeal(type=wanted):
            await (seats.deal if wanted == "deal" else seats.ready)(asker, table, request.after)
        case requests.ChooseLength():
            await seats.choose_length(asker, table, request.length)
        case requests.VoteToEnd():
            await seats.end(asker, table)
        case requests.ChooseRules():
            await seats.choose_rules(asker, table, request.rules)
        case requests.Remove():
            await services.friends.remove(asker, table, request.person)
        case requests.RenewLink():
            await services.friends.renew_link(asker, table)
        case requests.SetAutoplay():
            await play.set_autoplay(asker, table, request.on, request.deal)
        case requests.SetPaused():
            await play.set_paused(asker, table, request.on)
        case requests.Say():
            play.say(asker, table, request.phrase)
        case requests.SayTyped():
            play.say_typed(asker, table, request.text)
        case requests.Throw():
            play.throw(asker, table, request.thing, request.target)
        case requests.Nudge():
            play.nudge(asker, table)
        case requests.SkipTrick():
            play.skip_trick(asker, table, request.trick, request.on)
        case _:
            assert_never(request)
    return None
