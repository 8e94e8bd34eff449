"""`/start`, `/help` and `/rules`."""

from bot.chat import buttons
from bot.chat.api.screen import Button
from bot.chat.handlers import daily, friends, hand, replays, seats
from bot.chat.handlers.arguments import chosen_rules
from bot.chat.handlers.request import Request
from bot.chat.handlers.routes import button, command
from bot.chat.screens.guide import help_screen, start_screen, welcome_screen
from bot.chat.screens.rules import rules_screen
from bot.services.values import DEFAULT_RULES, TableSettings
from bot.tables import house_rules


@command("start")
async def start(request: Request) -> None:
    """Greets the chat, or does what the link that opened it asks."""
    t, links = request.t, request.links
    if not request.private:
        # Adding the bot by its link also types /start, and one greeting is enough.
        if request.group.chat_id not in request.context.being_greeted:
            request.reply("welcome", welcome_screen(t, links))
        return
    match buttons.read_link(request.typed):
        case buttons.Join() as link:
            await seats.follow_link(request, link)
        case buttons.FollowLink() as link:
            await friends.follow_link(request, link)
        case buttons.AwaitReminder():
            request.tell("book-you-are-coming")
        case buttons.Practise(rules):  # a link never drops a deal
            await seats.practise(request, buttons.Practise(rules))
        case buttons.PlayDaily() as link:
            await daily.play(request, link)
        case buttons.ShowReplay() | buttons.AskReview() as link:
            await replays.look_back(request, link)
        case _ if links.card_table and links.card_table.read(request.typed):
            way_in = Button(
                t("button-open-card-table"), web_app=links.card_table.page(request.typed)
            )
            request.tell("card-table-here", keyboard=[[way_in]])
        case _ if not hand.send_afresh(request):
            request.reply("start", start_screen(t, links))


@command("help")
@button(buttons.ShowHelp)
async def show_help(request: Request, _: buttons.ShowHelp | None = None) -> None:
    """Lists the commands of this kind of chat."""
    request.reply("help", help_screen(request.t, request.links, request.private))


@command("rules")
@button(buttons.ShowRules, buttons.ShowRulesAt)
async def show_rules(
    request: Request, pressed: buttons.ShowRules | buttons.ShowRulesAt | None = None
) -> None:
    """Shows the rule set named, or the rules in force at the sender's table or in the group."""
    typed = pressed.rules if isinstance(pressed, buttons.ShowRules) else request.typed
    view, group = request.about, request.asker.group
    if group is None:
        own = request.services.tables.of_person(request.asker.id)
        if view not in own:
            view = request.services.seats.practice_of(request.asker) or next(iter(own), None)
        group = request.services.groups.get(view.table.group_id if view else None)
    shown, settings = view.in_force(group) if view else (None, None)
    usual = shown.name if shown else DEFAULT_RULES
    if group and not shown:
        usual = await request.services.groups.usual_rules(group)
    name = chosen_rules(request, typed, usual)
    hand = view.hand_of(request.asker.id) if view and request.private else None
    if shown is None or settings is None or name != usual:
        shown, hand = house_rules(name, group), None
        settings = group.settings if group else TableSettings(turn_seconds=None)
    request.reply("rules", rules_screen(request.t, shown, settings, hand), in_place=bool(typed))
