"""A deal against four computer players, in private and outside the rankings."""

from bot.handlers.request import Request
from bot.handlers.seats import chosen_rules
from bot.refusal import Refusal
from bot.tables import seating
from bot.tables.host import TableHost
from storage.documents import DEFAULT_RULES, Closing
from storage.tables import TableState


def practice_table(request: Request) -> TableHost | None:
    hosts = request.services.hall.of_person(request.person.id)
    return next((host for host in hosts if host.state.table.group_id is None), None)


async def practise(request: Request, typed: str = "", under_result: str = "") -> None:
    if not request.private:
        raise Refusal("private-only")
    services, person = request.services, request.person.id
    host = practice_table(request)
    rules = chosen_rules(request, typed, host.state.table.rules if host else DEFAULT_RULES)

    def deal(state: TableState) -> TableState:
        return services.hall.dealer.deal_for(seating.choose_rules(state, person, rules), person)

    if host and host.state.playing:
        if under_result:
            raise Refusal("deal-in-progress")
        if rules == host.state.table.rules:
            services.mail[host].hands[person].nudge(resend=True)
            return
        await host.change(lambda state: seating.close(state, Closing.ENDED))
    elif host:
        await request.change(host, deal)
        return
    await services.hall.open(
        None, rules, None, lambda state: deal(seating.join(state, person)), request.receipt
    )


async def stop(request: Request) -> None:
    """`/leave` and `/endgame` in private."""
    host = practice_table(request)
    if host is None:
        raise Refusal("group-only")
    if not host.state.playing:
        request.tell("practice-closed")
    await request.change(host, lambda state: seating.close(state, Closing.ENDED))
