"""What the errands of all tables share."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass

from bot.courier.courier import Courier
from bot.i18n import Translator
from bot.screens.cast import Cast
from bot.tasks import Tasks
from storage import deals
from storage.database import Database
from storage.deals import Owners, TableDeal
from storage.documents import Language, Person, Table
from storage.groups import Groups
from storage.people import People
from storage.tables import TableState


@dataclass(frozen=True)
class Office:
    courier: Courier
    tasks: Tasks
    database: Database
    people: People
    groups: Groups
    username: str
    default_language: Language
    on_blocked: Callable[[Person], Awaitable[None]]

    async def deal(self, state: TableState, number: int) -> TableDeal:
        """A chat that is far behind needs a deal that the table has finished with."""
        if state.current and state.current.number == number:
            return state.current
        return await deals.at_table(self.database.reader, state.table.id, number)

    async def cast(self, t: Translator, table: Table, owners: Owners = ()) -> Cast:
        return Cast.of(t, await self.people.names({*owners, *people_at(table)}), owners)


def people_at(table: Table) -> Iterable[int]:
    """Everyone whom the table's messages may name."""
    scored = (standing.person for standing in table.standings if standing.person)
    return (*table.people, *table.waiting, *table.invited, *scored)
