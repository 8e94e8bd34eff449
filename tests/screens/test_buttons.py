import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat import buttons as b
from bot.chat.handlers import router, routes
from bot.chat.payloads import Path, Payload
from bot.tables import Turn

numbers = st.integers(0, 10**9)
FIELDS = {
    int: numbers,
    int | None: st.none() | numbers,
    bool: st.booleans(),
    str: st.text("abc =!", max_size=8),
    Turn: st.builds(Turn, numbers, numbers, numbers),
    Path: st.lists(numbers, max_size=3).map(tuple),
}
KINDS = [
    kind
    for kind in vars(b).values()
    if isinstance(kind, type) and issubclass(kind, Payload) and hasattr(kind, "verb")
]
any_button = st.one_of(
    st.builds(kind, *(FIELDS[field.type] for field in kind.__dataclass_fields__.values()))
    for kind in KINDS
)


@given(any_button)
def test_a_button_reads_back_as_itself(button):
    assert b.read_button(button.data) == button


def test_each_button_has_a_verb_of_its_own_and_a_handler():
    assert router.HANDLER_MODULES
    assert len({kind.verb for kind in KINDS}) == len(KINDS)
    assert {*KINDS} - {*routes.BUTTONS} == {b.FollowLink, b.AwaitReminder}  # only links carry them


@pytest.mark.parametrize("data", ["", "m:1:2:43:0", "h:1:2:43:0:0", "g:", "hi:-1", "hi:١", "j:1:"])
def test_too_few_too_many_or_malformed_arguments_are_no_button(data):
    assert b.read_button(data) is None


@given(any_button, st.integers(0, 20), st.text(max_size=8))
def test_damaged_data_is_no_button_or_one_that_reads_back(whole, at, junk):
    button = b.read_button(whole.data[:at] + junk + whole.data[at + 1 :])
    assert button is None or b.read_button(button.data) == button
