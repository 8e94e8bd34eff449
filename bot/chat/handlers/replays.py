"""Replaying a finished deal, and having it reviewed. Both are private."""

from collections.abc import Awaitable
from dataclasses import dataclass

from bot.chat import buttons
from bot.chat.delivery.replies import Reply
from bot.chat.handlers.request import Request
from bot.chat.screens.replay import replay_screen, review_screen, working_screen
from bot.replays import OpenDeal, Replays
from bot.tables import Reason, Refusal, Review
from bot.tasks import Tasks


@dataclass(frozen=True)
class ReplayHandlers:
    replays: Replays
    tasks: Tasks

    async def replay(
        self, request: Request, button: buttons.ShowReplay | buttons.ShowMoment
    ) -> None:
        opened, person = await self._open(request, button.table, button.deal), request.person.id
        review, is_player = (
            self.replays.archive.reviewed(opened.deal, person),
            person in opened.deal.players,
        )
        screen = replay_screen(opened, button.position or 0, review, is_player, request.links)
        turning = isinstance(button, buttons.ShowReplay) and button.position is not None
        request.reply("replay", screen, in_place=turning)

    async def review(self, request: Request, button: buttons.AskReview) -> None:
        opened = await self._open(request, button.table, button.deal)
        outcome = self.replays.archive.review(opened.deal, request.person.id)
        working = None if outcome.done() else request.reply("review", working_screen(opened))
        self.tasks.spawn(_tell(request, opened, outcome, working), "telling a review")

    async def _open(self, request: Request, table: int, deal: int) -> OpenDeal:
        if not request.private:
            raise Refusal(Reason.OUT_OF_DATE)
        return await self.replays.open(request.person, table, deal)


async def _tell(
    request: Request, opened: OpenDeal, outcome: Awaitable[Review | None], working: Reply | None
) -> None:
    review = await outcome
    screen = review_screen(opened, review) if review else working_screen(opened, "coach-failed")
    request.reply("review", screen).replaces = working.sent_as if working else None
