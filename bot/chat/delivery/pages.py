"""A table's story cut into messages: the lobby, each deal's tricks and result, the closing."""

from dataclasses import replace

from bot.chat.api.screen import Screen, length
from bot.chat.screens.group import GroupScreens
from bot.chat.screens.layout import with_names_whole
from bot.services.values import Group, GroupPosting, Page
from bot.tables import house_rules
from bot.wording.events import trick_bounds
from bot.wording.text import paragraphs
from engine import PublicView

# Telegram takes 4,096. The rest is for the lines under the tricks.
MERGED_LENGTH = 3000
# A trick in play may yet grow long, so it shares a message only with a little else.
LENGTH_BEFORE_A_LIVE_TRICK = 400
MOST_MERGED_TRICKS = 40


class Pages:
    """A table's messages in the group, for the deal in `view`, which may be a past one."""

    def __init__(self, screens: GroupScreens, group: Group, view: PublicView | None) -> None:
        self._screens = screens
        self._table = screens.table
        self._group = group
        self._view = view
        self._bounds = trick_bounds(view) if view else []
        self._final_trick = len(self._bounds) - 2

    def filled(self, posting: GroupPosting) -> GroupPosting:
        """Extends a message not yet sent over as many of the later tricks as will fit."""
        first = last = posting.first_trick
        if posting.page is not Page.TRICKS or posting.message_id or first == self._final_trick:
            return posting
        used = length(self._trick(posting, first))
        while last < min(self._final_trick, first + MOST_MERGED_TRICKS):
            live = last + 1 == self._final_trick and not (self._view and self._view.outcome)
            more = length(self._trick(posting, last + 1)) + 2
            if used + more > MERGED_LENGTH or (live and used > LENGTH_BEFORE_A_LIVE_TRICK):
                break
            last, used = last + 1, used + more
        return replace(posting, last_trick=last)

    def after(self, posting: GroupPosting) -> GroupPosting | None:
        """Returns the next page, if the table has got that far."""
        if posting.page is Page.TRICKS:
            if posting.last_trick < self._final_trick:
                trick = posting.last_trick + 1
                return GroupPosting(Page.TRICKS, posting.deal, trick, trick)
            if self._view and self._view.outcome:
                return GroupPosting(Page.RESULT, posting.deal)
        if posting.deal < self._table.deals:
            return GroupPosting(Page.TRICKS, posting.deal + 1)
        if self._table.closed and posting.page is not Page.CLOSING:
            return GroupPosting(Page.CLOSING, posting.deal)
        return None

    def is_told(self, posting: GroupPosting) -> bool:
        """Returns whether the group has all of this page that belongs in its history."""
        if posting.page is Page.LOBBY:
            return True
        return posting.message_id is not None and posting == self.shown(posting)

    def shown(self, posting: GroupPosting) -> GroupPosting:
        """Returns the posting as it stands once all of its events so far have been sent."""
        if posting.page is not Page.TRICKS:
            return posting
        return replace(posting, events_shown=self._bounds[posting.last_trick + 1])

    def screen(self, posting: GroupPosting, live: bool) -> Screen:
        """Draws the page, with the table's state and buttons if it is the `live` one."""
        screen = self._screen(posting, live)
        return screen._replace(text=with_names_whole(screen.text, self._screens.roster.names))

    def _screen(self, posting: GroupPosting, live: bool) -> Screen:
        screens, view = self._screens, self._view
        if posting.page is Page.CLOSING:
            return screens.closing(self._group, unscored=view is not None and view.outcome is None)
        if view is None:
            rules = house_rules(self._table.rules, self._group)
            return screens.lobby(rules, self._group.settings, live)
        if posting.page is Page.RESULT:
            return screens.result(posting.deal, view, live)
        numbers = range(posting.first_trick, posting.last_trick + 1)
        told = paragraphs(*(self._trick(posting, number) for number in numbers))
        return screens.live_tricks(told, view) if live else Screen(told)

    def _trick(self, posting: GroupPosting, number: int) -> str:
        assert self._view is not None
        happened = self._view.events[self._bounds[number] : self._bounds[number + 1]]
        return self._screens.trick(posting.deal, self._view, number, happened)
