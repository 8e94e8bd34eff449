"""Replaying a finished deal, and having it reviewed. Both are private."""

from bot.chat import buttons
from bot.chat.handlers.request import Request
from bot.chat.handlers.routes import button
from bot.chat.screens.replay import replay_screen, review_screen, working_screen
from bot.tables import Reason, Refusal


@button(buttons.ShowReplay, buttons.AskReview)
async def look_back(request: Request, pressed: buttons.ShowReplay | buttons.AskReview) -> None:
    """Shows a position of the deal, or asks the coach and shows the review when it comes."""
    if not request.private:
        raise Refusal(Reason.OUT_OF_DATE)
    replays, asker = request.services.replays, request.asker
    deal = await replays.open(asker, pressed.table, pressed.deal)
    opened = await request.presenter.past_deal(asker.person, deal)
    if isinstance(pressed, buttons.ShowReplay):
        review, is_player = replays.reviewed(asker, deal), asker.id in deal.players
        screen = replay_screen(opened, pressed.position, review, is_player, request.links)
        request.reply("replay", screen, in_place=pressed.in_place)
        return
    outcome = replays.review(asker, deal)
    working = None if outcome.done() else request.reply("review", working_screen(opened))

    async def tell() -> None:
        review = await outcome
        screen = review_screen(opened, review) if review else working_screen(opened, "coach-failed")
        request.reply("review", screen).replaces = working.sent_as if working else None

    request.context.tasks.spawn(tell(), "telling a review")
