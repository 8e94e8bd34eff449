"""A move in a few letters, to fit a button. It holds ranks, and never says more than the label."""

from engine.cards import Rank, ranks_of
from engine.legal import play_of
from engine.moves import Action, Move
from engine.views import SeatView

_LETTERS = dict(zip(Rank, "23456789TJQKALBG", strict=True))
_RANKS = {letter: rank for rank, letter in _LETTERS.items()}
_PLAY, _REVEAL = "=", "!"


def encode(view: SeatView, move: Move) -> str:
    """Returns the move's code, which gives a play by its ranks."""
    if move.action is not Action.PLAY:
        return str(move).partition(" ")[2]
    letters = "".join([_LETTERS[rank] for rank in ranks_of(move.cards)])
    return (_REVEAL if view.secret_card in move.cards else _PLAY) + letters


def decode(view: SeatView, code: str) -> Move:
    """Returns the code's move, legal or not, or raises `ValueError` if it is no code."""
    if code.startswith((_PLAY, _REVEAL)):
        ranks = tuple(_RANKS[letter] for letter in code[1:] if letter in _RANKS)
        move = play_of(view, ranks, reveal=code.startswith(_REVEAL))
    else:
        move = Move.parse(f"{view.seat} {code}")
    if encode(view, move) != code:
        raise ValueError("not a move's code")
    return move
