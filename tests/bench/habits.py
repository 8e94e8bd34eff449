"""How a simulated person reads a prompt and chooses a button, from the keyboard alone."""

from bot.chat import buttons
from bot.chat.api.screen import DANGER
from bot.settings import Settings
from bot.wording.translator import translator

t = translator(Settings.model_fields["default_language"].default)

OPENS_A_FOLDER, HOLDS_BACK, SPLITS_TO_BEAT, LAYS_EGGS, DECLARES = 0.15, 0.15, 0.5, 0.5, 0.05
DESCRIPTION = (
    f"A leader plays their lowest whole set, or {OPENS_A_FOLDER:.0%} of the time opens a folder"
    f" (a split, or jokers) and takes its first play. Others pass {HOLDS_BACK:.0%} of the time,"
    f" or else take the cheapest beat that splits nothing; with none, {SPLITS_TO_BEAT:.0%} split."
    f" In the opening {LAYS_EGGS:.0%} lay their eggs and {DECLARES:.0%} declare. The guard card"
    " is kept until nothing else will do, and confirmed. Nobody asks for a hint or the counter."
)
_SPLIT_MARK = t("move-splitting", play="")
_PLAYS = ("=", "!")
_STEPS = tuple(
    f"{kind.verb}:" for kind in (buttons.MakeMove, buttons.ConfirmMove, buttons.OpenFolder)
)


def verb_of(button):
    return (button.data or "").partition(":")[0]


def steps_in(data):
    """Whether a button with this data is a step towards a move."""
    return data.startswith(_STEPS)


def makes_a_move(button):
    """A red button only asks to be confirmed."""
    verb = verb_of(button)
    return verb == buttons.ConfirmMove.verb or (
        verb == buttons.MakeMove.verb and button.style != DANGER
    )


def plays_or_passes(button):
    return makes_a_move(button) and _code(button).startswith((*_PLAYS, "pass"))


def choose(rng, keys):
    """Among the buttons of a prompt that are steps towards a move."""
    if verb_of(keys[0]) == buttons.ConfirmMove.verb or not _code(keys[-1]):
        return keys[0]  # a confirmation, or an open folder, which ends with the way back
    moves = {_code(button): button for button in keys if verb_of(button) == buttons.MakeMove.verb}
    if "accept" in moves:
        return moves["accept"]
    if "ready" in moves:
        declare, lay = rng.random() < DECLARES, rng.random() < LAYS_EGGS
        return moves.get("ready" + " declare" * declare + " lay" * lay, moves["ready"])
    plays = [button for code, button in moves.items() if code.startswith(_PLAYS)]
    plays = [button for button in plays if button.style != DANGER] or plays
    folders = [button for button in keys if verb_of(button) == buttons.OpenFolder.verb]
    if "pass" in moves:
        return _beat(rng, plays, folders) or moves["pass"]
    if folders and (not plays or rng.random() < OPENS_A_FOLDER):
        return rng.choice(folders)
    if not plays:
        return keys[0]  # a partner to call
    lowest = {*_code(plays[0])}
    return max((play for play in plays if {*_code(play)} == lowest), key=lambda b: len(b.data))


def _beat(rng, plays, folders):
    if rng.random() < HOLDS_BACK:
        return None
    if whole := [play for play in plays if not play.text.endswith(_SPLIT_MARK)] or folders:
        return whole[0]
    return plays[0] if plays and rng.random() < SPLITS_TO_BEAT else None


def _code(button):
    return button.data.rpartition(":")[2]
