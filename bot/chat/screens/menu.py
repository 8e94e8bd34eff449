"""A seat's legal moves as a shallow tree, with the usual ones a single tap away."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.chat.payloads import Path
from bot.wording.cards import ranks_text
from bot.wording.prompts import answer_label
from bot.wording.translator import Translator
from engine.cards import JOKERS, Rank
from engine.legal import legal_moves
from engine.moves import Action, Move
from engine.plays import Kind
from engine.views import SeatView

MOST_AT_ONCE = 30
FEW = 8


class Folder(NamedTuple):
    label: str
    items: Sequence["Move | Folder"]


Item = Move | Folder


class Menu:
    def __init__(self, t: Translator, view: SeatView) -> None:
        self._t = t
        self._view = view
        self._rules = view.public.rules
        self._held = Counter(card.rank for card in view.hand)
        moves = legal_moves(view)
        plays = sorted((move for move in moves if move.action is Action.PLAY), key=self._order)
        calls = [move for move in moves if move.action is Action.CALL]
        self.root: list[Item] = [
            *(self._beating(plays) if view.public.top else self._leading(plays)),
            *(move for move in moves if move.action not in (Action.PLAY, Action.CALL)),
            *([Folder(t("folder-call"), calls)] if calls else []),
        ]

    def at(self, path: Path) -> Sequence[Item]:
        """A path that leads nowhere stops at the last folder it reached."""
        items: Sequence[Item] = self.root
        for index in path:
            if not (0 <= index < len(items) and isinstance(folder := items[index], Folder)):
                break
            items = folder.items
        return items

    def path_to(self, move: Move) -> Path:
        """The folders to open."""
        return _find(self.root, move) or ()

    def label(self, move: Move) -> str:
        t, view = self._t, self._view
        if move.action is not Action.PLAY:
            return answer_label(t, view, move)
        text = ranks_text(t, self._rules, _ranks(move), self._kind(move))
        if view.secret_card in move.cards:
            return t("move-revealing", play=text)
        return t("move-splitting", play=text) if view.public.top and self._splits(move) else text

    def _leading(self, plays: list[Move]) -> list[Item]:
        if len(plays) <= FEW:
            return [*plays]
        whole: list[Item] = []
        folders: dict[str, list[Move]] = {name: [] for name in ("split", *Kind)}
        for move in plays:
            if len({*_ranks(move)}) > 1:
                folders[self._kind(move)].append(move)
            elif self._splits(move) and not self._spares_only_the_secret(move):
                folders["split"].append(move)
            else:
                whole.append(move)
        return whole + [
            Folder(
                self._t(f"folder-{name}"), moves if name == "split" else self._by_main_part(moves)
            )
            for name, moves in folders.items()
            if moves
        ]

    def _beating(self, plays: list[Move]) -> list[Item]:
        mixed = [move for move in plays if len({*_ranks(move)}) > 1]
        return [*(move for move in plays if len({*_ranks(move)}) == 1), *self._by_main_part(mixed)]

    def _by_main_part(self, plays: list[Move]) -> list[Item]:
        if len(plays) <= MOST_AT_ONCE:
            return [*plays]
        alike: dict[str, list[Move]] = defaultdict(list)
        for move in plays:
            alike[self._main_part(move)].append(move)
        return [
            Folder(name, moves) if len(moves) > 1 else moves[0] for name, moves in alike.items()
        ]

    def _main_part(self, move: Move) -> str:
        t, ranks, kind = self._t, _ranks(move), self._kind(move)
        if kind is not Kind.SET:
            label = ranks_text(t, self._rules, ranks, kind)
            return label.split("+")[0] + "+…" if "+" in label else label.split("→")[0] + "→…"
        plain = [rank for rank in ranks if rank not in JOKERS]
        if not plain:
            return t("folder-jokers")
        # In answer to a play the size is given, so the rank alone makes fewer folders.
        main = plain[0].face if self._view.public.top else ranks_text(t, self._rules, plain, kind)
        return f"{main}+…"

    def _splits(self, move: Move) -> bool:
        rank = move.cards[0].rank
        return move.cards[-1].rank == rank and len(move.cards) < self._held[rank]

    def _spares_only_the_secret(self, move: Move) -> bool:
        secret, rank = self._view.secret_card, move.cards[0].rank
        spared = secret is not None and secret.rank == rank and secret not in move.cards
        return spared and len(move.cards) == self._held[rank] - 1

    def _kind(self, move: Move) -> Kind:
        shape = self._rules.shape(_ranks(move))
        assert shape is not None
        return shape.kind

    def _order(self, move: Move) -> list[tuple[int, int]]:
        """By main part, low to high, then by what is attached."""
        counts = Counter(_ranks(move))
        ranks = sorted(counts, key=lambda rank: (rank in JOKERS, -counts[rank], rank))
        return [(self._rules.strength[rank], counts[rank]) for rank in ranks]


def _ranks(move: Move) -> tuple[Rank, ...]:
    return tuple([card.rank for card in move.cards])


def _find(items: Iterable[Item], move: Move) -> Path | None:
    for index, item in enumerate(items):
        if item == move:
            return ()
        if isinstance(item, Folder) and (rest := _find(item.items, move)) is not None:
            return (index, *rest)
    return None
