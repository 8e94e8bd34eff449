"""The whole of what a page is to show: a table, or the list of a person's tables."""

from collections.abc import Set
from typing import NamedTuple

from cachetools import LRUCache

from bot.services.asker import Asker
from bot.services.startup import Services
from bot.services.values import DEALS_A_DAY, Person
from bot.tables import TableView
from bot.web import models
from bot.web.own_state import Invitations, invitation, own_state, panels
from bot.web.public_state import NAMED_WATCHERS, public_state
from bot.web.requests import Panel
from bot.wording import names
from bot.wording.presenter import Presenter
from bot.wording.roster import Roster
from bot.wording.scorecards import scorecard
from bot.wording.terms import deal_name, rules_name
from bot.wording.translator import Translator


class _Shared(NamedTuple):
    view: TableView
    roster: Roster
    public: models.PublicTable
    packed: bytes


class States:
    """Builds each page's state, and a table's public part only once for all its readers."""

    def __init__(self, services: Services, presenter: Presenter, links: Invitations) -> None:
        self._services = services
        self._presenter = presenter
        self._links = links
        # A table's readers are all brought up to date within a moment, and share this work.
        self._shared: LRUCache[tuple[int, str], _Shared] = LRUCache(256)

    async def table(self, view: TableView, person: Person, wanted: Set[Panel]) -> bytes:
        """Returns the JSON of this person's `TableState`, without its clock."""
        group = self._services.groups.get(view.table.group_id)
        t = self._presenter.language_at(person, view.table)
        shared = self._shared.get((view.id, t.language))
        if shared is None or shared.view is not view:
            shared = self._shared[view.id, t.language] = await self._share(view, t)
        card = (
            scorecard(shared.roster, group, view.table, person.id) if view.table.IS_SHARED else None
        )
        state = models.TableState(
            language=t.language,
            id=view.id,
            table=shared.public,
            you=own_state(shared.roster, view, person.id),
            panels=panels(wanted, shared.roster, view, group, person.id),
            scorecard=card,
            invitation=invitation(shared.roster, view, person.id, self._links),
        )
        return b'%b,"table":%b}' % (state.packed({"table", "clock"})[:-1], shared.packed)

    async def home(self, person: Person) -> bytes:
        """Returns the JSON of this person's `HomeState`."""
        t = self._presenter.language_in_private(person)
        return models.HomeState(
            language=t.language,
            tables=[
                self.listed(view, person)
                for view in self._services.tables.of_person(person.id)
                if view.table.day_id is None
            ],
            daily=[
                models.HomeDaily(
                    group=group.id,
                    title=names.title(t, group.title),
                    played=await self._services.daily.deals_played(Asker(person), group),
                    of=DEALS_A_DAY,
                )
                for group in await self._services.daily.groups_of(Asker(person))
            ],
        ).packed()

    def listed(self, view: TableView, person: Person) -> models.HomeTable:
        """Returns one of the person's tables as a list of them shows it."""
        t, table = self._presenter.language_in_private(person), view.table
        return models.HomeTable(
            id=view.id,
            title=self._presenter.title(t, table),
            rules=rules_name(t, table.rules),
            deal=deal_name(t, *table.numbering(table.deals)) if view.deal else None,
            your_turn=view.turn_of(person.id) is not None,
        )

    async def _share(self, view: TableView, t: Translator) -> _Shared:
        presenter, table = self._presenter, view.table
        named = *table.named, *view.watchers[:NAMED_WATCHERS]
        roster = await presenter.roster(
            t, table.group_id, named, view.deal.owners if view.deal else ()
        )
        group, title = self._services.groups.get(table.group_id), presenter.title(t, table)
        state = public_state(roster, title, view, *view.in_force(group))
        return _Shared(view, roster, state, state.packed())
