"""Opening a table, sitting down and getting up, dealing, and closing it."""

from bot.chat import buttons
from bot.chat.api.screen import Button, Screen
from bot.chat.handlers import friends
from bot.chat.handlers.arguments import chosen_rules
from bot.chat.handlers.request import Declined, Request
from bot.chat.handlers.routes import button, command
from bot.services.values import DEFAULT_RULES
from bot.tables import Reason, Refusal, TableView
from bot.wording.rules import split_length
from bot.wording.terms import rules_name


@command("newgame")
@button(buttons.NewGame)
async def new_game(request: Request, _: buttons.NewGame | None = None) -> None:
    """Opens the group's table, or points to the one that is open."""
    if request.private:
        await friends.open_table(request)
        return
    group, opener = request.group, request.asker.sender
    typed, length = split_length(request.typed)
    rules = chosen_rules(request, typed, await request.services.groups.usual_rules(group))
    if request.about:
        await show_table(request)
    view = await request.services.seats.open(request.asker, group, rules, length, request.topic)
    if opener is None:
        request.tell(f"refused-{Reason.ANONYMOUS}")
    elif not opener.reachable:
        request.pop_up(url=request.links.private_chat(buttons.Join(view.id)))


@command("table")
async def show_table(request: Request) -> None:
    """Moves the table to the foot of the chat, and says so if that is in another topic."""
    _show_again(request)
    if (message := request.messages.in_group(request.table.id)) and message.topic != request.topic:
        raise Declined("table-elsewhere")


@command("practice")
@button(buttons.Practise)
async def practise(request: Request, pressed: buttons.Practise | None = None) -> None:
    """Deals against four computers, or shows the practice deal that is in play."""
    if not request.private:
        raise Declined("private-only")
    seats, t = request.services.seats, request.t
    pressed, before = pressed or buttons.Practise(request.typed), seats.practice_of(request.asker)
    rules = chosen_rules(request, pressed.rules, before.table.rules if before else DEFAULT_RULES)
    drops = pressed.drops and before is not None and before.table.rules != rules
    view = await seats.practise(request.asker, rules, drops=drops)
    if view.table.rules != rules:
        label = t("button-practise-instead", rules=rules_name(t, rules))
        instead = Button(label, buttons.Practise(rules, drops=True).data)
        request.reply("practice", Screen(t("practice-under-way"), [[instead]]))
    elif view is before:
        request.hand_at(view.id).schedule(resend=True)


@command("join")
@button(buttons.Join)
async def join(request: Request, pressed: buttons.Join | None = None) -> None:
    """Seats the sender or puts them in line, by way of the private chat if it is not open yet."""
    if request.private and not pressed:
        request.about = _table_to_join(request)
    asked = pressed or buttons.Join(request.table.id)
    view = await request.services.seats.sit(request.asker, asked.table, asked.seat)
    if not request.asker.person.reachable:
        request.pop_up(url=request.links.private_chat(asked))
        _acknowledge(request, "seat-taken", repost=True)
    elif request.asker.id in view.offers:
        request.tell("line-offered-at-once")
    elif request.asker.id in view.table.waiting:
        _acknowledge(request, "line-joined", repost=not view.playing)
    else:
        _acknowledge(request, "seat-taken", repost=bool(view.table.deals))


def _table_to_join(request: Request) -> TableView:
    """In private it is the table that offers a seat, or else one that the sender has left."""
    person, views = request.asker.id, request.services.tables.of_person(request.asker.id)
    offering = [view for view in views if person in view.offers]
    left = [
        view for view in views if person in {*view.table.people} - {*view.table.players_present}
    ]
    meant = offering or left
    return request.messages.shown_last(meant, person) if meant else request.table


async def follow_link(request: Request, link: buttons.Join) -> None:
    """Seats someone who has opened the private chat from the group."""
    was_seated = request.asker.id in request.services.tables.view(link.table).table.players_present
    view = await request.services.seats.follow_invitation(request.asker, link.table, link.seat)
    if was_seated:
        request.hand_at(view.id).schedule(resend=True)


@button(buttons.TakeBack)
async def take_back(request: Request, pressed: buttons.TakeBack) -> None:
    """Returns the presser's own seat to them."""
    await request.services.seats.take_back(request.asker, pressed.table)


@command("leave")
@button(buttons.Leave)
async def leave(request: Request, pressed: buttons.Leave | None = None) -> None:
    """Gets the sender up from the table."""
    mid_deal = pressed is None or pressed.mid_deal
    view = await request.services.seats.leave(request.asker, request.table.id, mid_deal=mid_deal)
    _acknowledge(request, "you-got-up", repost=not view.table.closed)


@command("leave", "endgame", private=True)
async def leave_in_private(request: Request) -> None:
    """Leaves or ends the table shown last of those with no group, or else offers a way out."""
    t, views = request.t, request.services.tables.of_person(request.asker.id)
    own = [view for view in views if not view.table.group_id]
    view = request.messages.shown_last(own, request.asker.id) if own else None
    ends = request.command and request.command.name == "endgame"
    if view and view.table.IS_SHARED:
        request.about = view
        await (end(request) if ends else leave(request))
    elif view:
        await request.services.seats.leave(request.asker, view.id)
        if not view.playing:  # or else the hand itself says so
            title = request.presenter.title(t, view.table)
            request.tell("own-table-left", kind=view.table.kind, title=title)
    elif ends:
        raise Declined("no-practice")
    elif not views:
        raise Declined("no-seat-anywhere")
    else:
        titles = {view.id: request.presenter.title(t, view.table) for view in views}
        rows = [
            [Button(t("button-leave-at", title=title), buttons.Leave(table, mid_deal=True).data)]
            for table, title in titles.items()
        ]
        request.tell("leave-which", keyboard=rows)


@command("fill", "next")
@button(buttons.DealNow)
async def deal(request: Request, pressed: buttons.DealNow | None = None) -> None:
    """Deals now, with computers where nobody sits."""
    seats, table = request.services.seats, request.table.table
    # In a match, saying 再来一局 is the button with those words, and does not hurry the others.
    if table.in_match and request.command and request.command.spoken:
        await seats.ready(request.asker, table.id, table.deals)
    else:
        view = await seats.deal(request.asker, table.id, pressed.deals if pressed else None)
        if view.offers and (request.press or request.private):
            roster = await request.presenter.roster(request.own_t, table.group_id, view.offers)
            request.tell("line-waited-for", names=roster.named(view.offers))


@button(buttons.PlayAgain, buttons.Rematch)
async def play_again(request: Request, pressed: buttons.PlayAgain | buttons.Rematch) -> None:
    """Says yes to a match's next deal or to its rematch, and tells who is still awaited."""
    if isinstance(pressed, buttons.Rematch):
        view = await request.services.rematches.ask(request.asker, pressed.table)
    else:
        view = await request.services.seats.ready(request.asker, pressed.table, pressed.deals)
    if not view.playing and (awaited := view.table.not_ready):
        roster = await request.presenter.roster(request.own_t, view.table.group_id, awaited)
        request.tell("match-awaiting", names=roster.named(awaited))


@button(buttons.PickLength)
async def pick_length(request: Request, pressed: buttons.PickLength) -> None:
    """Sets the length of the lobby's match."""
    await request.services.seats.choose_length(request.asker, pressed.table, pressed.length or None)
    await _keep_choosing(request, pressed.table, unfolded=True)


@button(buttons.Unfold)
async def unfold(request: Request, pressed: buttons.Unfold) -> None:
    """Shows or hides the rest of the table's buttons."""
    if request.private:
        raise Refusal(Reason.OUT_OF_DATE)
    request.messages.unfold(pressed.table, pressed.on)


@button(buttons.PickRules)
async def pick_rules(request: Request, pressed: buttons.PickRules) -> None:
    """Sets the next deal's rules. A lobby stays unfolded, as it has more to choose."""
    view = await request.services.seats.choose_rules(request.asker, pressed.table, pressed.rules)
    await _keep_choosing(request, view.id, unfolded=not view.table.deals)
    request.tell("next-rules", rules=rules_name(request.own_t, pressed.rules))


@command("pause", "resume")
@button(buttons.Resume)
async def pause_or_resume(request: Request, _: buttons.Resume | None = None) -> None:
    """Stops or restarts the table's clocks and computers."""
    paused = request.command is not None and request.command.name == "pause"
    await request.services.play.set_paused(request.asker, request.table.id, paused)
    if request.command:
        _show_again(request)


@command("endgame")
async def end(request: Request) -> None:
    """Closes the table, or shows the vote to."""
    view = await request.services.seats.end(request.asker, request.table.id)
    if not view.table.closed:
        _show_again(request)
    elif request.private:
        request.tell("closed-ended")


async def _keep_choosing(request: Request, table: int, *, unfolded: bool) -> None:
    """Redraws the buttons among which a choice was just made."""
    if request.private:
        await friends.show_settings(request, table)
    else:
        request.messages.unfold(table, unfolded)


def _acknowledge(request: Request, key: str, *, repost: bool) -> None:
    """A command's answer is the table itself, where whoever typed it is looking."""
    if request.pressed_in is not None or request.private:
        request.tell(key)
    elif repost:
        _show_again(request)


def _show_again(request: Request) -> None:
    """Moves the table's message to the foot of the chat in which the request was made."""
    if request.private:
        request.hand_at(request.table.id).schedule(resend=True)
    else:
        request.messages.repost(request.table.id)
