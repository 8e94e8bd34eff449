"""A table's story cut into messages: the lobby, three for each deal, and the closing."""

from dataclasses import dataclass

from bot.chat.api.screen import Screen
from bot.chat.screens.group import GroupScreens
from bot.services.values import Group, Page
from bot.tables import house_rules
from engine import Phase, PublicView, events


@dataclass(frozen=True, slots=True)
class Pages:
    """A table's messages in the group for one deal, which may be a past one or, as 0, none."""

    _screens: GroupScreens
    _group: Group
    _deal: int
    _view: PublicView | None

    def after(self, page: Page) -> tuple[Page, int] | None:
        """Returns the next page and its deal, if the table has got that far."""
        table, view = self._screens.table, self._view
        if view and page is Page.OPENING and self._has_tricks(view):
            return Page.TRICKS, self._deal
        if view and page in (Page.OPENING, Page.TRICKS) and view.outcome:
            return Page.RESULT, self._deal
        if self._deal < table.deals:
            return Page.OPENING, self._deal + 1
        if table.closed and page is not Page.CLOSING:
            return Page.CLOSING, self._deal
        return None

    def screen(self, page: Page) -> Screen:
        """Draws the page, with the table's state and buttons if it is the last so far."""
        screens, view, live = self._screens, self._view, self.after(page) is None
        if page is Page.CLOSING:
            return screens.closing(self._group, unscored=view is not None and view.outcome is None)
        if view is None:
            rules = house_rules(screens.table.rules, self._group)
            return screens.lobby(rules, self._group.settings, live)
        if page is Page.OPENING:
            return screens.opening(self._deal, view, live)
        if page is Page.TRICKS:
            return screens.tricks(self._deal, view, live)
        return screens.result(self._deal, view, live)

    def _has_tricks(self, view: PublicView) -> bool:
        awaits_a_play = view.phase is Phase.TRICKS and not self._screens.table.closed
        return awaits_a_play or events.trick_number(view.events) > 0
