"""A finished deal in the private chat: its replay, and the coach's review."""

from bot.chat import buttons
from bot.chat.api.screen import Button, Screen
from bot.chat.links import Links
from bot.chat.screens.hand_text import hand_text, own_hand_text
from bot.chat.screens.layout import with_names_whole
from bot.chat.screens.narration import narrate, seat_lines
from bot.services.replays import Review
from bot.wording import coaching
from bot.wording.events import trick_title
from bot.wording.presenter import OpenDeal
from bot.wording.results import verdict_text
from bot.wording.roster import Roster
from bot.wording.terms import ROLE_MARKS
from bot.wording.text import bold, lines, paragraphs, styled
from bot.wording.translator import Translator
from engine import SeatView
from engine.coach import Mistake
from engine.events import trick_number
from engine.replay import Replay

MOST_EVENTS = 12


def look_back_row(t: Translator, table: int, deal: int, links: Links | None = None) -> list[Button]:
    """Returns the review and replay buttons, which with `links` lead to the private chat."""
    ways = {"review": buttons.AskReview(table, deal), "replay": buttons.ShowReplay(table, deal)}
    return [
        Button(t(f"button-{name}"), url=links.private_chat(way))
        if links
        else Button(t(f"button-{name}"), way.data)
        for name, way in ways.items()
    ]


def open_hands(roster: Roster, replay: Replay, position: int) -> str:
    """Writes every seat's cards at this position, or their number if they are secret."""
    view, steps, counts = replay.view, replay.steps, replay.counts_at(position)
    assert view.outcome is not None
    due = steps[position].seat if 0 < position < len(steps) else None
    return lines(
        *(
            lines(
                "▶️" * (seat == due) + ROLE_MARKS[view.outcome.roles[seat]] + roster.seat(seat),
                hand_text(
                    roster.t,
                    hand,
                    (view.rules.EMPEROR_CARD, view.guard_card if seat == view.guard else None),
                )
                or (roster.t("replay-hidden", cards=counts[seat]) if counts[seat] else "🏁"),
            )
            for seat, hand in enumerate(replay.hands_at(position))
        )
    )


def replay_screen(
    opened: OpenDeal, position: int, review: Review | None, is_player: bool, links: Links
) -> Screen:
    """Draws one position of a replay, with the coach's advice if it has any there."""
    deal, roster, t = opened.deal, opened.roster, opened.roster.t
    replay, mistakes = deal.replay, review.mistakes if review else []
    position = min(position, len(replay.steps))
    here = next((m for m in mistakes if replay.position_of(m.move) == position), None)
    text = paragraphs(
        t("replay-title", title=opened.title, deal=opened.name),
        open_hands(roster, replay, position),
        _latest_trick(opened, position),
        here and styled("quote", coaching.advice(roster, here)),
        f"🏆 {verdict_text(t, replay.view)}" if position == len(replay.steps) else None,
    )

    def to(label: str, targets: list[int]) -> list[Button]:
        # At either end it stays, so that the buttons do not move under a finger.
        target = buttons.ShowReplay(
            deal.table.id, deal.number, targets[0] if targets else position, in_place=True
        )
        return [Button(t(f"button-replay-{label}"), target.data)]

    rows = []
    for by_trick, back, on in ((False, "back", "on"), (True, "last-trick", "next-trick")):
        stops = replay.stops(by_trick=by_trick)
        earlier, later = [n for n in stops if n < position], [n for n in stops if n > position]
        rows.append([*to(back, earlier[::-1]), *to(on, later)])
    rows.append(
        [
            Button(
                _moment_label(t, number, m),
                buttons.ShowReplay(
                    deal.table.id, deal.number, replay.position_of(m.move), in_place=True
                ).data,
            )
            for number, m in enumerate(mistakes, 1)
        ]
        or look_back_row(t, deal.table.id, deal.number)[: is_player and not review]
    )
    rows.append(links.replay_at_table(t("button-replay-at-table"), deal.table.id, deal.number))
    return Screen(with_names_whole(text, roster.names), rows, protected=deal.secret)


def working_screen(opened: OpenDeal, key: str = "coach-working") -> Screen:
    """Says that a review is not ready, with a button that asks for it again."""
    deal, t = opened.deal, opened.roster.t
    title = t("coach-title", title=opened.title, deal=opened.name)
    return Screen(paragraphs(title, t(key)), [look_back_row(t, deal.table.id, deal.number)])


def review_screen(opened: OpenDeal, review: Review) -> Screen:
    """Draws each mistake that the coach found, with a button to its position."""
    deal, roster, t = opened.deal, opened.roster, opened.roster.t
    told = [
        lines(
            bold(f"{number}. {coaching.heading(t, mistake)}"),
            styled("quote", _position(roster, mistake.view)),
            coaching.advice(roster, mistake),
        )
        for number, mistake in enumerate(review.mistakes, 1)
    ]
    title = t("coach-title", title=opened.title, deal=opened.name)
    text = paragraphs(lines(title, coaching.summary(t, *review)), *told)
    moments = [
        Button(
            _moment_label(t, number, m),
            buttons.ShowReplay(deal.table.id, deal.number, deal.replay.position_of(m.move)).data,
        )
        for number, m in enumerate(review.mistakes, 1)
    ]
    whole = look_back_row(t, deal.table.id, deal.number)[1:]
    rows = [*([each] for each in moments), whole]
    return Screen(with_names_whole(text, roster.names), rows, protected=deal.secret)


def _position(roster: Roster, view: SeatView) -> str:
    return lines(seat_lines(roster, view.public, {}, view.seat), own_hand_text(roster.t, view))


def _moment_label(t: Translator, number: int, mistake: Mistake) -> str:
    """Numbers the label, since one trick can hold two mistakes."""
    return f"{number}. {t('button-replay-moment', trick=coaching.trick_of(mistake))}"


def _latest_trick(opened: OpenDeal, position: int) -> str:
    replay, roster = opened.deal.replay, opened.roster
    happened, trick = replay.events_at(position), trick_number(replay.events_at(position))
    start = next((step.event for step in replay.steps if step.trick == trick), 0)
    title = trick_title(roster.t, trick)
    return lines(title, *narrate(roster, replay.view, happened[start:])[-MOST_EVENTS:])
