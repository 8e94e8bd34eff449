"""Opening a table, and sitting down at it or getting up."""

from dataclasses import dataclass

from bot.chat import buttons
from bot.chat.api.screen import Button
from bot.chat.delivery.notices import Notices
from bot.chat.delivery.table_messages import TableMessages
from bot.chat.handlers.arguments import chosen_rules, switch
from bot.chat.handlers.practice import PracticeHandlers
from bot.chat.handlers.request import Declined, Request
from bot.chat.screens.guide import private_chat_row
from bot.directory import Directory
from bot.tables import Reason, Refusal, Tables
from bot.wording.rules import split_length


@dataclass(frozen=True)
class SeatHandlers:
    tables: Tables
    messages: TableMessages
    notices: Notices
    directory: Directory
    practice: PracticeHandlers

    async def new_game(self, request: Request, _: buttons.NewGame | None = None) -> None:
        group, opener, topic = request.group, request.sender, request.incoming.topic
        typed, length = split_length(request.typed)
        rules = chosen_rules(request, typed, group.rules)
        if view := request.about:
            self.messages.repost(view.id)
            if self.messages.is_elsewhere(view.id, topic):
                raise Declined("table-elsewhere")
        view = await self.tables.open(
            group,
            rules,
            length=length,
            topic=topic,
            seated=opener.id if opener and opener.reachable else None,
            invited=opener.id if opener and not opener.reachable else None,
            also=[request.receipt],
        )
        if opener is None:
            request.tell("use-the-button")
        elif not opener.reachable:
            request.pop_up(url=request.links.private_chat(buttons.Join(view.id)))
        await self.notices.send_due(group.id)

    async def sit(
        self, request: Request, button: buttons.Join | buttons.TakeOver | None = None
    ) -> None:
        """Someone the bot cannot write to yet is invited, and seated by `follow_link`."""
        table, person, also = request.table.id, request.person, [request.receipt]
        if request.private:
            raise Refusal(Reason.OUT_OF_DATE)
        seat = button.seat if isinstance(button, buttons.TakeOver) else None
        if person.reachable:
            view = await self.tables.sit(table, person.id, seat, also=also)
            done = "seat-reserved" if person.id in view.table.waiting else "seat-taken"
            self._acknowledge(request, done, repost=bool(view.table.deals))
        else:
            await self.tables.invite(table, person.id, seat, also=also)
            start = buttons.Join(table) if seat is None else buttons.TakeOver(table, seat)
            request.pop_up(url=request.links.private_chat(start))
            self._acknowledge(request, "", repost=True)

    async def take_back(self, request: Request, _: buttons.TakeBack) -> None:
        view, person = request.table, request.person.id
        if not (view.playing and person in view.playing.owners):
            raise Refusal(Reason.OUT_OF_DATE)
        await self.tables.sit(view.id, person, also=[request.receipt])

    async def follow_link(self, request: Request, table: int, seat: int | None = None) -> None:
        """Only for someone who asked in the group: anyone may have been forwarded the link."""
        person, also = request.person.id, [request.receipt]
        if person in self.tables.view(table).table.voters:
            await self.tables.set_autoplay(table, person, False, also=also)
            self.messages.hand(table, person).schedule(resend=True)
            return
        view = await self.tables.sit(table, person, seat, if_invited=True, also=also)
        if person in view.table.waiting:
            request.tell("seat-reserved")

    async def leave(
        self, request: Request, button: buttons.Leave | buttons.LeaveForSure | None = None
    ) -> None:
        # A Leave button left over from the lobby must not take anyone out of a deal.
        mid_deal = not isinstance(button, buttons.Leave)
        view = await self.tables.leave(
            request.table.id, request.person.id, mid_deal=mid_deal, also=[request.receipt]
        )
        self._acknowledge(request, "you-got-up", repost=not view.table.closed)

    async def leave_in_private(self, request: Request) -> None:
        """Stops practice, or else offers a way out of each group's table."""
        t, person = request.t, request.person.id
        if self.tables.practice_of(person):
            await self.practice.stop(request)
            return
        if await self.practice.put_daily_aside(request):
            return
        views = self.tables.of_person(person)
        rows = [
            [
                Button(
                    t("button-leave-at", title=self.directory.title(t, view.table)),
                    buttons.LeaveForSure(view.id).data,
                )
            ]
            for view in views
            if view.table.group_id
        ]
        if not rows:
            raise Declined("no-seat-anywhere")
        request.tell("leave-which", keyboard=rows)

    async def notify(self, request: Request) -> None:
        group, person = request.group, request.person
        wanted = switch(request) is not False
        await self.notices.set_wanted(group.id, person.id, wanted, request.receipt)
        if wanted and not person.reachable:
            way_in = private_chat_row(request.t, request.links)
            request.tell("notify-needs-chat", keyboard=[way_in])
        else:
            request.tell("notify-on" if wanted else "notify-off")

    def _acknowledge(self, request: Request, key: str, *, repost: bool) -> None:
        """A command's answer is the table itself, where whoever typed it is looking."""
        if request.pressed and key:
            request.tell(key)
        elif repost and not request.pressed:
            self.messages.repost(request.table.id)
