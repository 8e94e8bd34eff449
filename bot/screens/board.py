"""The table as the group sees it: lobby, tricks, result and closing."""

from dataclasses import dataclass

from bot.botapi.screen import PRIMARY, SUCCESS, Button, Screen
from bot.screens.cast import Cast, duration, rules_name
from bot.screens.layout import lines, paragraphs
from bot.screens.narration import Events, narrate, table_summary
from bot.screens.result import result_text, standings_text
from bot.screens.rules import options_text, rule_set_buttons
from bot.screens.verbs import Verb, private_chat_link
from bot.tables import seating
from engine.rules import Rules
from engine.state import Phase
from engine.views import PublicView
from storage.documents import Manners, Presence, Table


@dataclass(frozen=True, slots=True)
class Board:
    """A live page carries the table's state and buttons; a past one keeps only what happened."""

    cast: Cast
    table: Table
    username: str

    def lobby(self, rules: Rules, manners: Manners, live: bool) -> Screen:
        t, table = self.cast.t, self.table
        title = t("lobby-title", rules=rules_name(t, rules.name))
        if not live:
            return Screen(title)
        text = paragraphs(
            lines(
                title,
                options_text(t, rules),
                t("lobby-timer", limit=duration(t, manners.turn_seconds)),
            ),
            lines(*(f"{n + 1}. {name}" for n, name in enumerate(self._lineup()))),
            lines(t("lobby-wanting", count=table.seats.count(None)), *self._notes()),
        )
        return Screen(
            text,
            [
                [self._button(Verb.JOIN, "join", SUCCESS), self._button(Verb.LEAVE, "leave")],
                [self._button(Verb.FILL, "fill", PRIMARY)],
                *rule_set_buttons(t, rules.name, lambda name: Verb.PICK_RULES.data(table.id, name)),
            ],
        )

    def trick(self, deal: int, view: PublicView, number: int, happened: Events) -> str:
        """Trick 0 is the opening."""
        t = self.cast.t
        if number:
            title = t("trick-title", number=number)
        else:
            title = t("opening-title", number=deal, rules=rules_name(t, view.rules.name))
        return lines(title, *narrate(self.cast, view.rules, happened))

    def live_tricks(self, told: str, view: PublicView) -> Screen:
        t, table = self.cast.t, self.table
        text = paragraphs(
            told,
            lines(table_summary(self.cast, view), awaiting(self.cast, view)),
            lines(*self._notes(playing=True)),
        )
        play = Button(t("button-go-play"), url=private_chat_link(self.username))
        keyboard = [[play, self._button(Verb.PEEK, "my-hand")]]
        keyboard += [
            [
                Button(
                    t("button-take-over", name=self.cast.seat(n)), Verb.TAKE_OVER.data(table.id, n)
                )
            ]
            for n, seat in enumerate(table.seats)
            if seat and seat.abandoned
        ]
        if len(table.waiting) < len(seating.open_seats(table)):
            keyboard.append([self._button(Verb.JOIN, "reserve")])
        if table.paused:
            keyboard.append([self._button(Verb.RESUME, "resume", PRIMARY)])
        return Screen(text, keyboard)

    def result(self, deal: int, view: PublicView, live: bool) -> Screen:
        t, table = self.cast.t, self.table
        text = result_text(self.cast, deal, view)
        if not live:
            return Screen(text)
        outlook = []
        if [seat and seat.player for seat in table.seats] != [
            *self.cast.owners
        ] or None in table.seats:
            outlook.append(t("next-lineup", names=self.cast.joined(self._lineup())))
        if table.rules != view.rules.name:
            outlook.append(t("next-rules", rules=rules_name(t, table.rules)))
        return Screen(
            paragraphs(text, self._standings(), lines(*outlook, *self._notes())),
            [
                [self._button(Verb.NEXT, "next", PRIMARY)],
                [self._button(Verb.JOIN, "join"), self._button(Verb.LEAVE, "leave")],
                [
                    self._button(Verb.RULES_MENU, "change-rules"),
                    Button(t("button-scores"), Verb.SCORES.data()),
                ],
            ],
        )

    def closing(self, unscored: bool) -> Screen:
        t = self.cast.t
        why = lines(t(f"closed-{self.table.closed}"), t("closed-unscored") if unscored else None)
        button = Button(t("button-new-game"), Verb.NEW_GAME.data())
        return Screen(paragraphs(why, self._standings()), [[button]])

    def _standings(self) -> str:
        totals = standings_text(self.cast, self.table.standings)
        return totals and self.cast.t("table-totals", totals=totals)

    def _lineup(self) -> list[str]:
        return [
            self.cast.player(seat.player, n) if seat else self.cast.t("empty-seat")
            for n, seat in enumerate(self.table.seats)
        ]

    def _notes(self, playing: bool = False) -> list[str]:
        cast, t, table = self.cast, self.cast.t, self.table
        notes = []
        for n, seat in enumerate(table.seats):
            if seat is None or seat.player is None:
                continue
            name = cast.people[seat.player]
            if cast.owners and seat.player in table.have_held and cast.owners[n] != seat.player:
                notes.append(t("note-taken-over", name=name, owner=cast.seat(n)))
            if seat.blocked:
                notes.append(t("note-blocked", name=name, link=private_chat_link(self.username)))
            if not playing and seat.abandoned:
                notes.append(t("note-replaced", name=name))
            elif playing and seat.presence is not Presence.HERE:
                notes.append(t(f"note-{seat.presence}", name=name))
        for key, people in (("note-waiting", table.waiting), ("note-invited", table.invited)):
            if people:
                names = cast.joined([cast.people[person] for person in people])
                notes.append(t(key, names=names, link=Verb.JOIN.link(self.username, table.id)))
        if table.end_votes:
            votes, needed = seating.end_votes(table)
            notes.append(t("note-end-votes", votes=votes, needed=needed, bot=self.username))
        if playing and (table.paused or table.deserted):
            notes.append(t("note-paused" if table.paused else "note-deserted"))
        return notes

    def _button(self, verb: Verb, label: str, style: str | None = None) -> Button:
        # The number of deals makes a button under an earlier result an old one.
        return Button(
            self.cast.t(f"button-{label}"), verb.data(self.table.id, self.table.deals), style=style
        )


def awaiting(cast: Cast, view: PublicView) -> str:
    if view.turn is None:
        return cast.t("awaiting-answers", answered=view.answered)
    asked = "throne" if view.phase is Phase.THRONE else "turn" if view.top else "lead"
    return cast.t(f"awaiting-{asked}", name=cast.seat(view.turn))
