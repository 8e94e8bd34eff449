"""A seat's legal moves as a tree of short pages, with the usual ones a single tap away."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from bot.chat.payloads import Path
from bot.chat.screens.layout import MOST_IN_A_ROW, row_sizes
from bot.wording.cards import rank_text
from bot.wording.plays import main_and_attached, ranks_text
from bot.wording.prompts import move_text
from bot.wording.translator import Translator
from engine import Action, Move, Phase, SeatView, legal_moves
from engine.cards import JOKERS, ranks_of
from engine.plays import Kind, Ranks
from engine.risks import Risk, risks

# Three more rows may follow: passing or going back, the tools, and the card table.
MOST_ROWS = 5
FEW = 8


class Folder(NamedTuple):
    """A button that opens a further page of moves."""

    label: str
    moves: Sequence[Move]
    open: Callable[[], Sequence["Move | Folder"]]
    """Its page is laid out only when it is wanted."""


Item = Move | Folder


class Menu:
    """A seat's legal moves, sorted into pages that each fit under a message."""

    def __init__(self, t: Translator, view: SeatView) -> None:
        self._t = t
        self._view = view
        self._rules = view.public.rules
        self._held = Counter(card.rank for card in view.hand)
        self._labels: dict[Move, str] = {}
        moves = legal_moves(view)
        plays = sorted((move for move in moves if move.action is Action.PLAY), key=self._order)
        calls = [move for move in moves if move.action is Action.CALL]
        self.answers = [move for move in moves if move.action not in (Action.PLAY, Action.CALL)]
        """Passing, and the answers before the tricks. They stand apart from the tree."""
        self.root: Sequence[Item]
        if calls and view.public.phase is Phase.THRONE:
            self.root = self._page(calls)
        elif calls:
            self.root = [Folder(t("folder-call"), calls, partial(self._page, calls))]
        else:
            self.root = self._beating(plays) if view.public.top else self._leading(plays)

    def at(self, path: Path) -> Sequence[Item]:
        """Returns the page at this path, or the last that it reaches if it leads nowhere."""
        items = self.root
        for index in path:
            if not (0 <= index < len(items) and isinstance(folder := items[index], Folder)):
                break
            items = folder.open()
        return items

    def path_to(self, move: Move) -> Path:
        """Returns the folders to open to reach the move."""
        path: list[int] = []
        while holders := [
            n
            for n, item in enumerate(self.at(tuple(path)))
            if isinstance(item, Folder) and move in item.moves
        ]:
            path.append(holders[0])
        return tuple(path)

    def label(self, item: Item) -> str:
        """Returns an item's label, which says if a play splits a set or takes a risk."""
        if isinstance(item, Folder):
            return item.label
        if item not in self._labels:
            t, view, text = self._t, self._view, move_text(self._t, self._view, item)
            if item.action is Action.PLAY and (at_risk := risks(view, item)):
                text = t("move-revealing" if Risk.REVEAL in at_risk else "move-exposed", play=text)
            elif item.cards and view.public.top and self._splits(item):
                text = t("move-splitting", play=text)
            self._labels[item] = text
        return self._labels[item]

    def _leading(self, plays: list[Move]) -> Sequence[Item]:
        if len(plays) <= FEW:
            return self._page(plays)
        # Where cards are kept for last, the play that leaves only those is worth a button.
        kept = len(self._rules.kept.cards_in(self._view.hand))
        free = len(self._view.hand) - kept if kept else 0
        whole: list[Item] = []
        folders: dict[str, list[Move]] = {name: [] for name in ("split", *Kind)}
        for move in plays:
            if len(move.cards) == free and free > self._held[_ranks(move)[0]]:
                whole.append(move)
            elif len({*_ranks(move)}) > 1:
                folders[self._kind(move)].append(move)
            elif self._splits(move) and not self._spares_only_the_secret(move):
                folders["split"].append(move)
            else:
                whole.append(move)
        named = [
            self._folder(self._t(f"folder-{k}"), moves) for k, moves in folders.items() if moves
        ]
        return self._page([*whole, *named], rows=MOST_ROWS + 1)  # a leader has no row for passing

    def _beating(self, plays: list[Move]) -> Sequence[Item]:
        """Puts plays with jokers attached in a folder, but shows the cheapest if all need one."""
        attaching = [m for m in plays if len({*_ranks(m)}) > 1 and self._kind(m) is Kind.SET]
        if not attaching:
            return self._grouped(plays)
        shown = [move for move in plays if len({*_ranks(move)}) == 1]
        if all(_ranks(move)[0] in JOKERS for move in shown):
            cheapest: dict[object, Move] = {}
            for move in sorted(attaching, key=self._joker_cost):
                cheapest.setdefault(_ranks(move)[0], move)
            shown = sorted([*shown, *cheapest.values()], key=self._order)
        rest = [move for move in attaching if move not in shown]
        return self._page([*shown, *([self._folder(self._t("folder-set"), rest)] if rest else [])])

    def _folder(self, label: str, moves: list[Move], depth: int = 0) -> Folder:
        return Folder(label, moves, partial(self._grouped, moves, depth))

    def _grouped(self, plays: list[Move], depth: int = 0) -> Sequence[Item]:
        """Too many for a page are sorted into folders: by lowest rank, main part, and size."""
        keys = (self._lowest_rank, self._main_part, self._size)
        if depth == len(keys) or self._fit(plays, MOST_ROWS):
            return self._page(plays)
        alike: dict[str, list[Move]] = defaultdict(list)
        for move in plays:
            alike[keys[depth](move)].append(move)
        if len(alike) == 1:
            return self._grouped(plays, depth + 1)
        return self._page(
            [
                self._folder(k, moves, depth + 1) if moves[1:] else moves[0]
                for k, moves in alike.items()
            ]
        )

    def _page(self, items: Sequence[Item], rows: int = MOST_ROWS) -> Sequence[Item]:
        """What does not fit goes into a last folder."""
        if self._fit(items, rows):
            return items
        for kept in reversed(range(1, min(len(items), MOST_IN_A_ROW * rows))):
            rest = items[kept:]
            last = Folder(self._t("folder-rest"), _moves_in(rest), partial(self._page, rest))
            if self._fit(page := [*items[:kept], last], rows):
                return page
        raise AssertionError("two buttons fit any page")

    def _fit(self, items: Sequence[Item], rows: int) -> bool:
        return (
            len(items) <= MOST_IN_A_ROW * rows and len(row_sizes([*map(self.label, items)])) <= rows
        )

    def _lowest_rank(self, move: Move) -> str:
        main, _ = main_and_attached(_ranks(move), self._kind(move))
        if len({*_ranks(move)}) > 1 and main[0] in JOKERS:
            return self._t("folder-jokers")
        return f"{rank_text(self._t, main[0])}…"

    def _main_part(self, move: Move) -> str:
        main, _ = main_and_attached(_ranks(move), self._kind(move))
        if main[0] in JOKERS:  # such a play is all main part
            return self._size(move)
        ranks = tuple(rank for rank in _ranks(move) if rank in main)
        return f"{ranks_text(self._t, self._rules, ranks)}…"

    def _size(self, move: Move) -> str:
        return self._t("folder-size", cards=len(move.cards))

    def _splits(self, move: Move) -> bool:
        rank = _ranks(move)[0]
        return _ranks(move)[-1] == rank and len(move.cards) < self._held[rank]

    def _spares_only_the_secret(self, move: Move) -> bool:
        secret, rank = self._view.secret_card, _ranks(move)[0]
        spared = secret is not None and secret.rank == rank and secret not in move.cards
        return spared and len(move.cards) == self._held[rank] - 1

    def _kind(self, move: Move) -> Kind:
        shape = self._rules.shape(_ranks(move))
        assert shape is not None
        return shape.kind

    def _joker_cost(self, move: Move) -> tuple[bool, int, int]:
        jokers = [card.rank for card in move.cards if card.rank in JOKERS]
        return self._view.secret_card in move.cards, len(jokers), sum(jokers)

    def _order(self, move: Move) -> list[tuple[int, int]]:
        """Sorts plays by main part, low to high, and then by what is attached."""
        counts = Counter(_ranks(move))
        ranks = sorted(counts, key=lambda rank: (rank in JOKERS, -counts[rank], rank))
        return [(self._rules.strength[rank], counts[rank]) for rank in ranks]


def _ranks(move: Move) -> Ranks:
    return ranks_of(move.cards)


def _moves_in(items: Iterable[Item]) -> list[Move]:
    return [move for item in items for move in (item.moves if isinstance(item, Folder) else [item])]
