"""Running a table: dealing, choosing its rules, pausing it and closing it."""

from bot.botapi.screen import Screen
from bot.handlers.request import Request, number
from bot.refusal import Refusal
from bot.screens.cast import rules_name
from bot.screens.rules import rule_set_buttons
from bot.screens.verbs import Verb
from bot.tables import seating
from engine import RULE_SETS
from storage.documents import Closing
from storage.tables import TableState


async def deal(request: Request, table_id: str | None = None, deals: str | None = None) -> None:
    """`/fill` and `/next` are one thing: deal now, with computers where nobody sits."""
    host, person = request.table(table_id), request.person.id

    def deal_if_current(state: TableState) -> TableState:
        if deals is not None and number(deals) != state.table.deals:
            raise Refusal("deal-in-progress" if state.playing else "old-button")
        return request.services.hall.dealer.deal_for(state, person)

    await request.change(host, deal_if_current)


async def show(request: Request) -> None:
    host = request.table()
    request.services.mail[host].repost()
    if host.state.table.topic != request.incoming.topic:
        request.tell("table-elsewhere")


async def rules_menu(request: Request, table_id: str, _deals: str) -> None:
    host, t = request.table(table_id), request.t
    rules = host.state.table.rules
    seating.choose_rules(host.state, request.person.id, rules)  # refuses whoever may not choose
    buttons = rule_set_buttons(t, rules, lambda name: Verb.PICK_RULES.data(host.id, name, "menu"))
    request.reply("rules-menu", Screen(t("pick-rules"), buttons))


async def pick_rules(request: Request, table_id: str, name: str, from_menu: str = "") -> None:
    if name not in RULE_SETS:
        raise Refusal("old-button")
    person = request.person.id
    await request.change(
        request.table(table_id), lambda state: seating.choose_rules(state, person, name)
    )
    request.tell("next-rules", rules=rules_name(request.own_t, name))
    if from_menu:
        request.reply(
            "rules-menu",
            Screen(request.t("next-rules", rules=rules_name(request.t, name))),
            in_place=True,
        )


async def pause(request: Request) -> None:
    await _set_paused(request, None, paused=True)


async def resume(request: Request, table_id: str | None = None, _deals: str = "") -> None:
    await _set_paused(request, table_id, paused=False)


async def end(request: Request) -> None:
    host, hall = request.table(), request.services.hall
    person = request.sender.id if request.sender else None

    def ask(state: TableState) -> TableState:
        return seating.ask_to_end(state, person, hall.dealer.now())

    # Telegram is asked who is an admin only if that could matter.
    try:
        suffices = bool(ask(host.state).table.closed)
    except Refusal:
        suffices = False
    try:
        is_admin = not suffices and await request.is_admin()
    except Refusal:
        if person not in host.state.table.people:
            raise
        is_admin = False  # a player's vote still counts
    state = await request.change(
        host, (lambda state: seating.close(state, Closing.ENDED)) if is_admin else ask
    )
    if not state.table.closed:
        request.services.mail[host].repost()


async def _set_paused(request: Request, table_id: str | None, *, paused: bool) -> None:
    host, person = request.table(table_id), request.person.id
    await request.change(host, lambda state: seating.set_paused(state, person, paused))
    if table_id is None:
        request.services.mail[host].repost()
