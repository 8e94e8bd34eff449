"""Playing a hand, and the buttons beside the play."""

from bot.chat import buttons
from bot.chat.api.screen import Button, Screen
from bot.chat.handlers.arguments import switch
from bot.chat.handlers.request import Declined, Request
from bot.chat.handlers.routes import button, command
from bot.chat.screens import move_codes
from bot.chat.screens.hand import Drawer
from bot.chat.screens.keypad import Focus
from bot.chat.screens.menu import Menu
from bot.chat.screens.popups import counter_text, peek_text
from bot.services.values import Presence
from bot.tables import Phrase, Reason, Refusal, TableView, Turn
from engine import Action, Move, Phase, SeatView, legal_moves


@button(buttons.MakeMove, buttons.ConfirmMove)
async def move(request: Request, pressed: buttons.MakeMove) -> None:
    """Makes the move, or shows it selected if it must be confirmed first."""
    play, asker, table, turn = request.services.play, request.asker, pressed.table, pressed.turn
    hand, confirmed = play.hand(asker, table, turn), isinstance(pressed, buttons.ConfirmMove)
    try:
        chosen = move_codes.decode(hand, pressed.code)
    except ValueError:
        raise Refusal(Reason.OUT_OF_DATE) from None
    selects_first = asker.person.confirm_plays and chosen.cards and not confirmed
    if not (selects_first and chosen in legal_moves(hand)):
        try:
            await play.move(asker, table, turn, chosen, confirmed=confirmed, any_suits=True)
            return
        except Refusal as refusal:
            if refusal.reason is not Reason.CONFIRM_FIRST:
                raise
    request.hand_at(table).focus(turn, Focus(selected=chosen))


@button(buttons.OpenFolder)
async def open_folder(request: Request, pressed: buttons.OpenFolder) -> None:
    """Shows a folder of moves, if the turn is still open."""
    request.services.play.hand(request.asker, pressed.table, pressed.turn)
    request.hand_at(pressed.table).focus(pressed.turn, Focus(pressed.path))


@button(buttons.AskHint)
async def hint(request: Request, pressed: buttons.AskHint) -> None:
    """Names the move that a computer would make, and marks its button."""
    play, asked = request.services.play, (request.asker, pressed.table, pressed.turn)
    advised = play.hint(*asked)
    request.hand_at(pressed.table).focus(pressed.turn, Focus(hinted=advised))
    request.tell("hint-given", move=Menu(request.own_t, play.hand(*asked)).label(advised))


@button(buttons.ShowCounter)
async def counter(request: Request, _: buttons.ShowCounter) -> None:
    """Pops up the ranks that the presser has not seen."""
    _own_hand(request)  # refuses someone who has none
    if (unseen := request.table.counter_of(request.asker.id)) is None:
        raise Refusal(Reason.TURNED_OFF)
    request.pop_up(counter_text(request.own_t, unseen), alert=True)


@button(buttons.Peek)
async def peek(request: Request, _: buttons.Peek) -> None:
    """Pops up the presser's hand."""
    request.pop_up(peek_text(request.own_t, _own_hand(request)), alert=True)


@button(buttons.Ready)
async def ready(request: Request, pressed: buttons.Ready) -> None:
    """Answers a question before the tricks from the group's message."""
    hand, play = _own_hand(request), request.services.play
    if hand.seat not in (*hand.public.asked, hand.public.turn):
        raise Refusal(Reason.NOT_YOUR_TURN)
    turn = Turn(pressed.deal, pressed.step, hand.seat)
    if play.hand(request.asker, pressed.table, turn).public.phase is Phase.TRICKS:
        raise Refusal(Reason.OUT_OF_DATE)
    plain = Move(hand.seat, Action.YIELD) if pressed.yields else legal_moves(hand)[0]
    await play.move(request.asker, pressed.table, turn, plain)
    request.tell("you-are-ready" if plain.action is Action.READY else "you-have-answered")


@button(buttons.PassOn)
async def pass_on(request: Request, pressed: buttons.PassOn) -> None:
    """Passes from the group's message, if its play is still the one to beat."""
    view, hand = request.table, _own_hand(request)
    if (pressed.deal, pressed.cards_left) != (view.table.deals, sum(hand.public.counts)):
        raise Refusal(Reason.OUT_OF_DATE)
    if (turn := view.due_turn_of(request.asker.id)) is None:
        raise Refusal(Reason.NOT_YOUR_TURN)
    await request.services.play.move(request.asker, view.id, turn, Move(turn.seat, Action.PASS))


@command("hand")
async def resend(request: Request) -> None:
    """Sends the sender's hands again."""
    views = _seated_at(request, or_in_line=True)
    if not request.asker.person.reachable:
        raise Refusal(Reason.BLOCKED)
    for view in views:
        request.hand_at(view.id).schedule(resend=True)


def send_afresh(request: Request) -> bool:
    """Sends again each hand that the sender holds, and returns whether there is one."""
    views = request.services.tables.of_person(request.asker.id)
    held = [view.id for view in views if view.hand_of(request.asker.id)]
    for table in held:
        request.hand_at(table).schedule(resend=True)
    return bool(held)


@command("auto")
async def switch_autoplay(request: Request, on: bool | None = None) -> None:
    """Turns autoplay on, off, or the other way, and asks where if the sender is in two deals."""
    on, t = switch(request) if on is None else on, request.t
    playing = [view for view in _seated_at(request) if view.playing]
    choices = {}
    for view in (view for view in playing if view.table.OFFERS_AUTOPLAY):
        here = view.table.people[request.asker.id].presence is Presence.HERE
        choices[view] = buttons.SetAutoplay(view.id, view.table.deals, here if on is None else on)
    if not choices:
        raise Refusal(Reason.TURNED_OFF if playing else Reason.NO_DEAL)
    if len(choices) == 1:
        await set_autoplay(request, *choices.values())
        return
    rows = []
    for view, choice in choices.items():
        key = "button-auto-on-at" if choice.on else "button-auto-off-at"
        rows.append([Button(t(key, title=request.presenter.title(t, view.table)), choice.data)])
    request.reply("auto", Screen(t("auto-which"), rows))


@button(buttons.SetAutoplay)
async def set_autoplay(request: Request, pressed: buttons.SetAutoplay) -> None:
    """Turns autoplay on or off at one table."""
    await request.services.play.set_autoplay(request.asker, pressed.table, pressed.on, pressed.deal)
    request.hand_at(pressed.table).open_drawer(None)
    request.tell("auto-on" if pressed.on else "auto-off")


@button(buttons.OpenDrawer)
async def open_drawer(request: Request, pressed: buttons.OpenDrawer) -> None:
    """Opens or closes a drawer of the hand's buttons."""
    drawer = next((each for each in Drawer if each == pressed.name), None)
    request.hand_at(pressed.table).open_drawer(drawer)


@button(buttons.Say)
async def say(request: Request, pressed: buttons.Say) -> None:
    """Says a phrase, and closes the drawer of phrases."""
    if pressed.phrase not in [*Phrase]:
        raise Refusal(Reason.OUT_OF_DATE)
    request.services.play.say(request.asker, pressed.table, Phrase(pressed.phrase))
    request.hand_at(pressed.table).open_drawer(None)
    request.tell("said", phrase=request.own_t(f"phrase-{pressed.phrase}"))


@button(buttons.Nudge)
async def nudge(request: Request, pressed: buttons.Nudge) -> None:
    """Urges whoever is awaited."""
    request.services.play.nudge(request.asker, pressed.table)
    request.tell("nudged")


@button(buttons.SkipTrick)
async def skip_trick(request: Request, pressed: buttons.SkipTrick) -> None:
    """Starts or stops passing for the rest of the trick."""
    trick = pressed.deal, pressed.trick
    request.services.play.skip_trick(request.asker, pressed.table, trick, pressed.on)


def _seated_at(request: Request, *, or_in_line: bool = False) -> list[TableView]:
    person = request.asker.id
    views = request.services.tables.of_person(person) if request.private else [request.table]
    in_line = [view for view in views if or_in_line and person in view.table.waiting]
    if seated := [*in_line, *(view for view in views if person in view.table.people)]:
        return seated
    raise Declined("no-seat-anywhere") if request.private else Refusal(Reason.NOT_SEATED)


def _own_hand(request: Request) -> SeatView:
    table, person = request.table.table, request.asker.id
    if hand := request.table.hand_of(person):
        return hand
    if person in table.people:
        raise Refusal(Reason.NO_DEAL)
    if person in table.waiting:
        raise Refusal(Reason.ALREADY_WAITING)
    raise Refusal(Reason.NOT_SEATED) if table.has_room else Declined("only-watching")
