"""Another program as a player, such as an earlier release. It answers as `minghuang hint` does."""

import json
import shlex
from functools import cache
from subprocess import PIPE, Popen

from bot.errors import HostError
from engine import Action, Deal, Move, apply, seat_view, to_record
from engine.legal import must_pass


def programs_move(command: tuple[str, ...], deal: Deal) -> Move:
    """Returns the program's move for the first seat that is due. It is shown the whole record."""
    if must_pass(seat_view(deal, deal.due[0])):
        return Move(deal.due[0], Action.PASS)
    try:
        process = _running(command)
        assert process.stdin
        assert process.stdout
        process.stdin.write(f"{json.dumps(to_record(deal))}\n".encode())
        process.stdin.flush()
        move = Move.parse(str(json.loads(process.stdout.readline())["move"]))
        apply(deal, move)
    except (OSError, ValueError, LookupError, TypeError):
        raise HostError("bad-program", command=repr(shlex.join(command))) from None
    return move


@cache
def _running(command: tuple[str, ...]) -> Popen[bytes]:
    """Starts the program once in each process. It ends when this one does, with its input."""
    return Popen(command, stdin=PIPE, stdout=PIPE)
