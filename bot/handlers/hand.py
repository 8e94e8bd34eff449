"""Playing a hand."""

from random import Random

from bot.botapi.screen import Button, Screen
from bot.handlers.request import Request, number
from bot.refusal import Refusal
from bot.screens import move_codes, names
from bot.screens.keypad import Focus
from bot.screens.menu import Menu
from bot.screens.popups import counter_text, peek_text
from bot.screens.verbs import Verb
from bot.tables import seating
from bot.tables.host import TableHost
from bot.tables.turns import Turn, make_move, open_deal
from engine import Move, SeatView, legal_moves, seat_view
from engine.legal import risks_cover
from engine.players import Level, choose_move
from storage.deals import Cause
from storage.documents import Presence
from storage.tables import TableState


class Prompt:
    """The question that a button answers, checked to be open and the presser's own."""

    def __init__(self, request: Request, table_id: str, deal: str, step: str, seat: str) -> None:
        self._request = request
        self.host = request.table(table_id)
        self._turn = Turn(number(deal), number(step), number(seat))
        current = open_deal(self.host.state, self._turn, request.person.id)
        self.view: SeatView = seat_view(current.deal, self._turn.seat)

    def decode(self, code: str) -> Move:
        try:
            return move_codes.decode(self.view, code)
        except ValueError:
            raise Refusal("old-button") from None

    def focus(self, focus: Focus) -> None:
        request = self._request
        request.services.mail[self.host].hands[request.person.id].focus(self._turn, focus)

    async def make(self, move: Move) -> None:
        request, turn = self._request, self._turn

        def change(state: TableState) -> TableState:
            open_deal(state, turn, request.person.id)  # again, now that it is our go at the table
            return make_move(state, turn, move, Cause.PERSON, request.services.hall.dealer.now())

        await request.change(self.host, change)


async def move(request: Request, table_id: str, deal: str, step: str, seat: str, code: str) -> None:
    prompt = Prompt(request, table_id, deal, step, seat)
    chosen = prompt.decode(code)
    if not (risks_cover(prompt.view, chosen) or (request.person.confirm_plays and chosen.cards)):
        await prompt.make(chosen)
    elif chosen in legal_moves(prompt.view):
        prompt.focus(Focus(selected=chosen))
    else:
        raise Refusal("old-button")


async def confirm(
    request: Request, table_id: str, deal: str, step: str, seat: str, code: str
) -> None:
    prompt = Prompt(request, table_id, deal, step, seat)
    await prompt.make(prompt.decode(code))


async def folder(
    request: Request, table_id: str, deal: str, step: str, seat: str, path: str
) -> None:
    indexes = tuple(number(index) for index in path.split(".")) if path else ()
    Prompt(request, table_id, deal, step, seat).focus(Focus(path=indexes))


async def hint(request: Request, table_id: str, deal: str, step: str, seat: str) -> None:
    prompt = Prompt(request, table_id, deal, step, seat)
    if not prompt.host.state.table.manners.hints:
        raise Refusal("turned-off")
    advised = choose_move(prompt.view, Level.NORMAL, Random(number(step)))
    prompt.focus(Focus(hinted=advised))
    request.tell("hint-given", move=Menu(request.own_t, prompt.view).label(advised))


async def counter(request: Request, table_id: str, deal: str, step: str, seat: str) -> None:
    prompt = Prompt(request, table_id, deal, step, seat)
    if not prompt.host.state.table.manners.counter:
        raise Refusal("turned-off")
    request.pop_up(counter_text(request.own_t, prompt.view), alert=True)


async def peek(request: Request, table_id: str, _deals: str) -> None:
    state = request.table(table_id).state
    seat = state.table.seat_of(request.person.id)
    if seat is None or not state.playing:
        raise Refusal("not-seated" if seat is None else "no-deal")
    request.pop_up(peek_text(request.own_t, seat_view(state.playing.deal, seat)), alert=True)


async def resend(request: Request) -> None:
    person = request.person
    hosts = _seated_at(request)
    if not person.reachable:
        raise Refusal("open-private-chat")
    for host in hosts:
        request.services.mail[host].hands[person.id].nudge(resend=True)


async def autoplay_command(request: Request, typed: str = "") -> None:
    person, t = request.person.id, request.t
    hosts = [host for host in _seated_at(request) if host.state.playing]
    if not hosts:
        raise Refusal("no-deal")
    asked = {"on": True, "开": True, "off": False, "关": False}.get(typed.lower())

    def wanted(host: TableHost) -> bool:
        return host.state.table.people[person].presence is Presence.HERE if asked is None else asked

    if len(hosts) == 1:
        await _set_autoplay(request, hosts[0], wanted(hosts[0]))
        return
    rows = []
    for host in hosts:
        table, on = host.state.table, wanted(host)
        group = request.services.hall.dealer.group_of(table)
        title = names.title(t, group)
        label = t("button-auto-on-at" if on else "button-auto-off-at", title=title)
        rows.append([Button(label, Verb.AUTO.data(table.id, table.deals, int(on)))])
    request.reply("auto", Screen(t("auto-which"), rows))


async def autoplay_button(request: Request, table_id: str, deal: str, on: str) -> None:
    host = request.table(table_id)
    if number(on) and number(deal) != host.state.table.deals:
        raise Refusal("old-button")
    await _set_autoplay(request, host, bool(number(on)))


async def _set_autoplay(request: Request, host: TableHost, on: bool) -> None:
    await request.change(host, lambda state: seating.set_autoplay(state, request.person.id, on))
    request.tell("auto-on" if on else "auto-off")


def _seated_at(request: Request) -> list[TableHost]:
    person = request.person.id
    hosts = request.services.hall.of_person(person) if request.private else [request.table()]
    if seated := [host for host in hosts if person in host.state.table.people]:
        return seated
    raise Refusal("no-seat-anywhere" if request.private else "not-seated")
