"""What is said under a table, in its group or else in its people's own chats."""

from dataclasses import dataclass

from bot.chat import buttons
from bot.chat.api.screen import Button
from bot.chat.links import Links
from bot.chat.screens.layout import wrapped
from bot.services.values import Presence, TableSettings
from bot.tables import Table
from bot.wording.line import line_notes
from bot.wording.roster import Roster
from bot.wording.rules import options_in_brief
from bot.wording.terms import deal_name, duration, rules_name
from bot.wording.text import lines, paragraphs
from engine import Rules


@dataclass(frozen=True, slots=True)
class TableNotes:
    """Words the state of a table's seats, its line and its next deal."""

    roster: Roster
    table: Table
    links: Links

    def lobby(self, title: str, rules: Rules, settings: TableSettings) -> str:
        """Tells what is to be played, who sits, and who is still wanted."""
        t, table = self.roster.t, self.table
        wanted = table.seats.count(None) - len(table.next_to_sit)
        wanting = t("lobby-wanting", count=wanted) if wanted > 0 else None
        return paragraphs(
            lines(
                title,
                wrapped(options_in_brief(t, rules), " · "),
                t("lobby-timer", limit=duration(t, settings.turn_seconds)),
                t("lobby-match", count=table.match.length) if table.match else None,
            ),
            lines(*(f"{n + 1}. {name}" for n, name in enumerate(self._lineup()))),
            lines(self._awaited() or wanting, self.notes(playing=False)),
        )

    def outlook(self, last_rules: Rules) -> str:
        """Tells what will differ in the next deal, and whom it waits for."""
        t, table = self.roster.t, self.table
        changed = table.players != self.roster.owners or None in table.seats
        return lines(
            t("next-lineup", names=self.roster.joined(self._lineup())) if changed else None,
            t("line-no-tribute") if changed and last_rules.pays_tribute else None,
            t("next-rules", rules=rules_name(t, table.rules))
            if table.rules != last_rules.name
            else None,
            self._awaited(),
            self.notes(playing=False),
        )

    def notes(self, *, playing: bool, but: int | None = None) -> str:
        """Tells who is away or waiting, and any vote or pause. `but` is told their own apart."""
        roster, t, table = self.roster, self.roster.t, self.table
        notes, on_autoplay = [], []
        for n, seat in enumerate(table.seats):
            if seat is None or seat.player is None or seat.player == but:
                continue
            name = roster.people[seat.player]
            if playing and seat.player not in roster.owners:
                notes.append(t("note-taken-over", name=name, owner=roster.seat(n)))
            if seat.blocked:
                notes.append(t("note-blocked", name=name, link=self.links.private_chat()))
            if not playing and seat.abandoned:
                notes.append(t("note-replaced", name=name))
            elif playing and seat.presence is Presence.AUTO:
                on_autoplay.append(seat.player)
            elif playing and seat.presence is not Presence.HERE:
                notes.append(t(f"note-{seat.presence}", name=name))
        if on_autoplay:
            notes.append(t("note-auto", name=roster.named(on_autoplay), count=len(on_autoplay)))
        notes += line_notes(roster, table, playing=playing)
        if table.invited:
            link = self.links.private_chat(buttons.Join(table.id))
            notes.append(t("note-invited", names=roster.named(table.invited), link=link))
        if table.end_votes:
            votes, needed = table.votes_to_end
            notes.append(t("note-end-votes", votes=votes, needed=needed, bot=self.links.username))
        if playing and table.on_hold:
            notes.append(t("note-paused" if table.paused else "note-deserted"))
        return lines(*notes)

    def take_over_rows(self, label: str = "button-take-over") -> list[list[Button]]:
        """Returns a button for each seat that was abandoned in the deal in play."""
        t, table = self.roster.t, self.table
        return [
            [Button(t(label, name=self.roster.seat(n)), buttons.Join(table.id, n).data)]
            for n, seat in enumerate(table.seats)
            if seat and seat.abandoned
        ]

    def _awaited(self) -> str | None:
        t, table = self.roster.t, self.table
        if not table.not_ready:
            return None
        if not table.deals:
            return t("match-kept", names=self.roster.named(table.not_ready))
        deal = deal_name(t, *table.numbering(table.deals + 1))
        upcoming = t("match-next", deal=deal, bot=self.links.username)
        return lines(t("match-awaiting", names=self.roster.named(table.not_ready)), upcoming)

    def _lineup(self) -> list[str]:
        return [
            self.roster.player(seat.player, n) if seat else self.roster.t("empty-seat")
            for n, seat in enumerate(self.table.seats)
        ]
