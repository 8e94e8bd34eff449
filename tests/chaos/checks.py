"""What must hold after a run. Each check yields a sentence for every violation."""

import json
import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing
from itertools import takewhile
from typing import NamedTuple

from bot.demo.standin import Fault
from engine import Deal, Move, apply, from_record, seat_view
from engine.moves import Action
from engine.risks import risks
from tests.chaos.company import NOT_SAVED
from tests.chaos.history import Result, following
from tests.chaos.keys import Kind, Question, code_of, move_of
from tests.chaos.players import PagePlayer, Typist
from tests.support.club import names_in, points_in
from tests.support.logs import CARDS
from tests.support.tricks import tricks_of

_NOT_FOR_LOGS = {
    "an error": re.compile(r"Traceback| (ERROR|CRITICAL) (?!.*could not write to the database)"),
    "cards": CARDS,
}
_OF_A_DEAL = re.compile(r"(🏆.*\n)?Deal \d")
_WRITES = "sendMessage", "editMessageText"


class Made(NamedTuple):
    """A recorded move, the deal just before it, and who the database says made it."""

    before: Deal
    move: Move
    cause: str
    by: int | None


class Played(NamedTuple):
    number: int
    """Among all the group's deals."""
    table: int
    number_at_table: int
    started_at: float
    finished_at: float
    names: list[str]
    owners: list[int | None]
    scores: list[int]
    """As `minghuang replay` gives them."""
    moves: list[Made]
    void: bool


def played_deals(database_path, exported, replayed):
    """By chat, from the lines that `export` and `replay` printed and the stored logs."""
    with closing(sqlite3.connect(database_path)) as database:
        telegram_ids = dict(database.execute("SELECT id, telegram_id FROM people"))
        rows = database.execute(
            "SELECT chat_id, log, table_id, number, started_at, finished_at"
            " FROM deals LEFT JOIN groups ON groups.id = group_id"
            " WHERE group_id IS NOT NULL ORDER BY deals.id"
        )
        stored = defaultdict(list)
        for chat, *row in rows:
            stored[chat].append(row)
    chats = defaultdict(list)
    for line, verdict in zip(exported.splitlines(), replayed.splitlines(), strict=True):
        record = json.loads(line)
        deals, moves = chats[record["chat"]], []  # friends' deals have no chat
        assert len(deals) < len(stored[record["chat"]]), "a daily deal is exported within its day"
        deal = from_record(record | {"moves": []})
        log, *where_and_when = stored[record["chat"]][len(deals)]
        for text, (_, cause, person, _) in zip(record["moves"], json.loads(log), strict=True):
            before, deal = deal, apply(deal, Move.parse(text))
            moves.append(Made(before, deal.moves[-1], cause, telegram_ids.get(person)))
        owners = [player["id"] for player in record["players"]]
        names = names_in(record)
        deals.append(
            Played(
                len(deals) + 1,
                *where_and_when,
                names,
                owners,
                json.loads(verdict)["scores"],
                moves,
                deal.outcome.void,
            )
        )
    return chats


def every_deal_finished(party, deals):
    if not len(deals) == party.deals == party.history.dealt:
        yield f"{party.deals} deals asked for, {party.history.dealt} dealt, {len(deals)} exported"
    for deal in deals:
        if {*deal.owners} - {None} != {person.id for person in party.people}:
            yield f"deal {deal.number} was dealt to {deal.names}"


class Answers:
    """From the calls, since Telegram shows only the first answer to a press handled twice."""

    def __init__(self, calls, full_disks):
        self._full_disks = full_disks
        self._calls = defaultdict(list)
        for call in calls:
            if call.method == "answerCallbackQuery":
                self._calls[call.params["callback_query_id"]].append(call)

    def refused(self, tap):
        return any(call.params.get("text") for call in self._calls[tap.query_id])

    def may_be_unsaved(self, tap):
        """Its player was told so; or the disk was full, and the bot died before any answer."""
        if calls := self._calls[tap.query_id]:
            return any(NOT_SAVED in call.params.get("text", "") for call in calls)
        return any(began - 10 < tap.press.time < ended for began, ended in self._full_disks)


def moves_counted_once(answers, party, deals):
    """A person's updates keep their order, so of their presses on a question the first counts."""
    players, taps = {player.person.id: player for player in party.players}, defaultdict(list)
    for player in party.players:
        yield from player.violations
        for tap in player.taps:
            if tap.kind is not Kind.FOLDER:
                taps[tap.question].append(tap)
    withdrawn = set()
    for deal in deals:
        for made in deal.moves:
            question = Question(deal.table, deal.number_at_table, made.before.step, made.move.seat)
            if made.move.action is Action.CALL:
                withdrawn.add(question[:3])  # a call puts a new question to the others
            player = players.get(deal.owners[question.seat])
            if fault := _fault_in(made, question, player, taps.pop(question, []), answers):
                yield f"{question}, recorded as '{made.move}' by {made.cause}: {fault}"
    for question, unrecorded in taps.items():
        if question[:3] not in withdrawn:
            yield f"{question} was answered, but no move is recorded"
        elif any(tap.accepted and tap.kind is Kind.CONFIRMATION for tap in unrecorded):
            yield f"{question} was confirmed and accepted, but no move is recorded"


def _fault_in(made, question, player, taps, answers):
    owner = player and player.person.id
    causes = ("person", "auto_pass") if owner else ("computer",)
    if made.cause not in causes or made.by != owner:
        return f"made for {made.by} in the seat of {owner}"
    view = seat_view(made.before, made.move.seat)
    if made.cause != "person":
        # Someone who can only pass may be asked all the same, and tap too late.
        if any(tap.code != code_of(view, made.move) for tap in taps):
            return "a person was offered another move"
        return "a press was accepted as well" if any(tap.accepted for tap in taps) else None
    if isinstance(player, PagePlayer):
        sent = player.sent[question]
        return None if made.move in map(Move.parse, sent) else f"the page sent {sent}"
    if isinstance(player, Typist):
        meant = player.meant[question]
        return None if code_of(view, made.move) in meant else f"they meant {meant}"
    return _fault_in_presses(made, view, taps, answers)


def _fault_in_presses(made, view, taps, answers):
    # A press on a move that would give a secret away only asks whether it is meant.
    meant = [
        tap
        for tap in taps
        if tap.kind is Kind.CONFIRMATION or not risks(view, move_of(view, tap.code))
    ]
    code = code_of(view, made.move)  # which has no suits
    unsaved = list(takewhile(answers.may_be_unsaved, meant))
    if any(tap.code == code for tap in unsaved):
        return None
    if len(meant) == len(unsaved):
        return "nobody pressed it"
    first, *later = meant[len(unsaved) :]
    if first.code != code:
        return f"the first press was lost, which was '{first.code}'"
    if answers.refused(first):
        return "the press that made it was also refused, so it was handled twice"
    if any(tap.accepted for tap in later):
        return "a later press was accepted, so the first was lost or both counted"
    return None


def group_was_told(party, deals):
    tricks = {deal.number: tricks_of(apply(*deal.moves[-1][:2]), deal.names) for deal in deals}
    for latest, shown in party.history.ever_shown:
        # After a crash, the end of a deal may be told again once the next has begun.
        recorded = (*tricks.get(latest, ()), *tricks.get(latest - 1, ()))
        if all(shown != (number, plays[: len(shown.plays)]) for number, plays in recorded):
            yield f"deal {latest}: the group saw {shown}, which is not in the record"
    unread, shown_as = iter(party.history.kept()), 1
    for deal in deals:
        points = {} if deal.void else dict(zip(deal.names, deal.scores, strict=True))
        result = Result(shown_as, points)
        shown_as = following(result, party.match_length)
        for part in (*tricks[deal.number], result):
            if part not in unread:  # reads on as far as the part
                yield f"deal {deal.number}: the group's history lacks, or misplaces, {part}"
                return


def group_is_left_quiet(calls, troubles, party, deals):
    """A deal leaves three messages, and one more only for a send that the bot had no note of."""
    unconfirmed, was_sending = troubles, False
    for call in calls:
        if call.method == "getMe":  # a new life
            unconfirmed, was_sending = unconfirmed + was_sending, False
        elif call.params.get("chat_id") == party.group.id and call.method in _WRITES:
            was_sending = call.method == "sendMessage" and not call.fault
            unconfirmed += call.method == "sendMessage" and call.fault is Fault.DROP
    left = sum(bool(_OF_A_DEAL.match(message.text)) for message in party.group.bot_messages)
    if left > 3 * len(deals) + unconfirmed:
        yield f"{len(deals)} deals and {unconfirmed} unconfirmed sends left {left} messages"


def scores_add_up(party, deals):
    totals = Counter()
    for deal in deals:
        totals.update(dict(zip(deal.names, deal.scores, strict=True)))
    ranked = {person.name: totals[person.name] for person in party.people}
    table, _, ranking = party.scores_text.partition("Ranking")
    counts = [int(count) for count in re.findall(r"\((\d+) deals?\)", ranking)]
    if (
        (_rows(table) != dict(totals) and not party.match_length)  # its table has closed
        or points_in(ranking) != ranked
        or {*counts} != {sum(not deal.void for deal in deals)}
    ):
        yield f"/scores says {party.scores_text!r}; {len(deals)} replays give {dict(totals)}"


def _rows(text):
    """Numbered like a ranking, so that a computer's name is not taken for a rank and a name."""
    return points_in(text.replace("\n", "\n1. "))


OF_A_TABLE = (every_deal_finished, group_was_told, scores_add_up)


def database_is_whole(path):
    with closing(sqlite3.connect(path)) as database:
        found = [row for (row,) in database.execute("PRAGMA integrity_check")]
    if found != ["ok"]:
        yield f"the database is damaged: {found}"


def log_is_clean(log, token):
    if token.partition(":")[2] in log:
        yield "the log holds the token"
    for what, pattern in _NOT_FOR_LOGS.items():
        if line := next(filter(pattern.search, log.splitlines()), None):
            yield f"the log holds {what}: {line}"
