"""A match's scorecard."""

from collections import Counter
from collections.abc import Iterator, Mapping

from bot.services.values import Group, Match, ScoredDeal
from bot.tables import Scorer, Table, placings
from bot.wording.boards import Board, Row, Section, rank_text
from bot.wording.roster import Roster
from bot.wording.terms import rules_name, signed, table_title
from bot.wording.text import joined
from engine import RULE_SETS

# Both keep a match that many passed through within one message.
MOST_NAMES, MOST_DEAL_BY_DEAL = 40, 12
MOST_SHARING_AN_HONOUR = 3
_MISSED, _AUTOPLAYED = "·", "💤"


def scorecard(
    roster: Roster, group: Group | None, table: Table, reader: int | None = None
) -> Board | None:
    """Returns the scorecard, or None unless the table closed on a match that scored a deal."""
    t, match = roster.t, table.match
    if not (table.closed and match and match.scored):
        return None
    ranked = placings(match)
    rows = []
    for index, (rank, scorer, total, points) in enumerate(ranked[:MOST_NAMES]):
        marks = [_AUTOPLAYED * _was_autoplayed(deal, scorer) for deal in match.scored]
        details = [
            _MISSED if each is None else signed(each) + mark
            for each, mark in zip(points, marks, strict=True)
        ]
        in_detail = match.length > 1 and index < MOST_DEAL_BY_DEAL
        note = _AUTOPLAYED if any(marks) and not in_detail else ""
        own = reader is not None and scorer.person == reader
        name = roster.player(*scorer)
        rows.append(Row(rank_text(rank), name, signed(total), note, details * in_detail, own))
    notes = [*_honours(roster, match, RULE_SETS[table.rules].GAME)]
    if any(_MISSED in row.details for row in rows):
        notes.append(t("scorecard-missed", mark=_MISSED))
    if any(_AUTOPLAYED in each for row in rows for each in (row.note, *row.details)):
        notes.append(t("scorecard-autoplayed", mark=_AUTOPLAYED))
    day = group.day_at(table.touched_at) if group else None
    where = joined(" · ", [table_title(t, table, group), day])
    return Board(
        winners_text(roster, match),
        f"{where}\n{match_text(roster, table)}",
        [Section(rows=rows), Section(notes=notes)] if notes else [Section(rows=rows)],
    )


def winners_text(roster: Roster, match: Match) -> str:
    """Says who won the match, or that all are level."""
    winners = [roster.player(*each.scorer) for each in placings(match) if each.rank == 1]
    if len(winners) == len(placings(match)):
        return roster.t("scorecard-level")
    return roster.t("scorecard-winners", names=roster.joined(winners[:5]), count=len(winners))


def match_text(roster: Roster, table: Table) -> str:
    """Says by which rules the match was played, and how many of its deals were."""
    t, match = roster.t, table.match
    assert match is not None
    key = "scorecard-whole" if len(match.scored) >= match.length else "scorecard-early"
    return t(key, rules=rules_name(t, table.rules), count=match.length, played=len(match.scored))


def _was_autoplayed(deal: ScoredDeal, scorer: Scorer) -> bool:
    return scorer.person is not None and scorer.person in (deal.owners[n] for n in deal.autoplayed)


def _honours(roster: Roster, match: Match, game: str) -> Iterator[str]:
    deals = match.scored
    hidden: dict[Scorer, int] = {}
    richest: dict[Scorer, int] = {}
    for deal in deals:
        if deal.guard is not None:
            guard = Scorer.of(deal.owners[deal.guard], deal.guard)
            hidden[guard] = max(hidden.get(guard, 0), deal.tricks_hidden)
        for seat, points in enumerate(deal.scores):
            richest[Scorer.of(deal.owners[seat], seat)] = max(
                richest.get(Scorer.of(deal.owners[seat], seat), 0), points
            )
    feats: dict[str, Mapping[Scorer, int]] = {
        "sweeps": Counter(
            Scorer.of(deal.owners[seat], seat) for deal in deals for seat in deal.swept
        ),
        "hidden": hidden,
        "first": Counter(
            Scorer.of(d.owners[d.first_out], d.first_out) for d in deals if d.first_out is not None
        ),
        "richest": richest if len(deals) > 1 else {},
    }
    for feat, counts in feats.items():
        most = max(counts.values(), default=0)
        holders = [roster.player(*scorer) for scorer, count in counts.items() if count == most]
        if most and len(holders) <= MOST_SHARING_AN_HONOUR:
            yield roster.t(f"honour-{feat}", names=roster.joined(holders), count=most, game=game)
