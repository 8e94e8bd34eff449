"""Opening a table, and sitting down at it or getting up."""

from collections.abc import Callable

from bot.courier import notices
from bot.handlers.request import Request, number
from bot.intake.updates import Press
from bot.refusal import Refusal
from bot.screens.cast import rules_name
from bot.screens.guide import private_chat_row
from bot.screens.rules import find_rule_set
from bot.screens.verbs import Verb
from bot.tables import seating
from bot.tables.host import TableHost
from engine import RULE_SETS
from storage import subscriptions
from storage.documents import Presence
from storage.tables import TableState

Sitting = Callable[[TableState, int], TableState]


def chosen_rules(request: Request, typed: str, default: str) -> str:
    name = find_rule_set(typed) if typed else default
    if name is None:
        known = [f"{rules_name(request.t, name)} (<code>{name}</code>)" for name in RULE_SETS]
        raise Refusal("unknown-rules", known=request.t("list-separator").join(known))
    return name


async def new_game(request: Request, typed: str = "") -> None:
    services, group, opener = request.services, request.group, request.sender
    rules = chosen_rules(request, typed, group.rules)
    if host := services.hall.in_group(group):
        services.mail[host].repost()
        elsewhere = host.state.table.topic != request.incoming.topic
        raise Refusal("table-elsewhere" if elsewhere else "table-open")

    def seat_opener(state: TableState) -> TableState:
        if opener is None:
            return state
        return (seating.join if opener.reachable else seating.invite)(state, opener.id)

    host = await services.hall.open(
        group, rules, request.incoming.topic, seat_opener, request.receipt
    )
    if opener is None:
        request.tell("use-the-button")
    elif not opener.reachable:
        request.pop_up(url=Verb.JOIN.link(services.office.username, host.id))
    await notices.send_due(services.office, group.id, opener.id if opener else None)


async def join(request: Request, table_id: str | None = None, _deals: str = "") -> None:
    host = request.table(table_id)
    link = Verb.JOIN.link(request.services.office.username, host.id)
    await _sit_from_group(request, host, request.services.hall.dealer.join, link)


async def take_over(request: Request, table_id: str, seat: str) -> None:
    host = request.table(table_id)
    link = Verb.TAKE_OVER.link(request.services.office.username, host.id, number(seat))
    await _sit_from_group(request, host, _taking(number(seat)), link)


async def follow_link(request: Request, table_id: str, seat: str | None = None) -> None:
    """Only for someone who asked in the group: anyone may have been forwarded the link."""
    host, person = request.table(table_id), request.person.id
    sit = request.services.hall.dealer.join if seat is None else _taking(number(seat))
    held = host.state.table.people.get(person)
    if held and held.presence is not Presence.LEFT:
        await request.change(host, lambda state: seating.come_back(state, person))
        request.services.mail[host].hands[person].nudge(resend=True)
        return

    def sit_if_invited(state: TableState) -> TableState:
        if person not in (*state.table.invited, *state.table.waiting):
            raise Refusal("not-invited")
        return sit(state, person)

    if person in (await request.change(host, sit_if_invited)).table.waiting:
        request.tell("seat-reserved")


async def leave(request: Request, table_id: str | None = None, deals: str | None = None) -> None:
    host, person = request.table(table_id), request.person.id

    def get_up(state: TableState) -> TableState:
        # A Leave button left over from the lobby must not take anyone out of a deal.
        if deals is not None and state.playing and person in state.table.people:
            raise Refusal("leave-by-command")
        return seating.leave(state, person)

    state = await request.change(host, get_up)
    _acknowledge(request, host, "you-got-up", repost=not state.table.closed)


async def notify(request: Request, typed: str = "") -> None:
    office, group, person = request.services.office, request.group, request.person
    wanted = typed.lower() not in ("off", "关", "取消")
    write = (subscriptions.subscribe if wanted else subscriptions.unsubscribe)(group.id, person.id)
    await office.database.writer.commit(write, request.receipt.use())
    if wanted and not person.reachable:
        request.tell("notify-needs-chat", keyboard=[private_chat_row(request.t, office.username)])
    else:
        request.tell("notify-on" if wanted else "notify-off")


def _taking(seat: int) -> Sitting:
    return lambda state, person: seating.take_over(state, person, seat)


async def _sit_from_group(request: Request, host: TableHost, sit: Sitting, link: str) -> None:
    person = request.person
    if request.private:
        raise Refusal("old-button")
    if person.reachable:
        state = await request.change(host, lambda state: sit(state, person.id))
        done = "seat-reserved" if person.id in state.table.waiting else "seat-taken"
        _acknowledge(request, host, done, repost=bool(state.playing) or bool(state.table.deals))
        return

    def invite(state: TableState) -> TableState:
        sit(state, person.id)  # only to refuse now what would be refused after the detour
        held = state.table.people.get(person.id)
        return (
            state
            if held and held.presence is not Presence.LEFT
            else seating.invite(state, person.id)
        )

    await request.change(host, invite)
    request.pop_up(url=link)
    _acknowledge(request, host, "", repost=True)


def _acknowledge(request: Request, host: TableHost, key: str, *, repost: bool) -> None:
    """A command's answer is the table itself, where whoever typed it is looking."""
    if not isinstance(request.incoming, Press):
        if repost:
            request.services.mail[host].repost()
    elif key:
        request.tell(key)
