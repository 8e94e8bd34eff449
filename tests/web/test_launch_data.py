from urllib.parse import parse_qsl, quote, urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.demo.standin.mini_app import init_data
from bot.web.launch_data import Forged, Stale, check_launch_data

TOKEN, NOW = "42:TEST", 1650385342
# From aiogram's tests (MIT licence).
PUBLISHED = (
    "auth_date=1650385342&user=%7B%22id%22%3A42%2C%22first_name%22%3A%22Test%22%7D&query_id=test"
    "&hash=46d2ea5e32911ec8d30999b56247654460c0d20949b6277af519e76271182803"
)
AWKWARD = {"id": 7, "first_name": "阿明 + - ? / & = %41", "photo_url": "https://t.me/a.svg"}
SIGNED = init_data(TOKEN, AWKWARD, NOW, start_param="w_1", a_field_yet_to_come="1")


def changed(**fields):
    kept = {
        name: value
        for name, value in (dict(parse_qsl(SIGNED, True)) | fields).items()
        if value is not None
    }
    return urlencode(kept, quote_via=quote)


FORGERIES = {
    "another user": changed(user='{"id":8}'),
    "another date": changed(auth_date=NOW + 1),
    "another table": changed(start_param="w_2"),
    "without its signature": changed(signature=None),
    "without its hash": changed(hash=None),
    "another bot's": init_data("43:TEST", AWKWARD, NOW),
    "empty": "",
}


def test_the_published_sample_is_accepted():
    assert check_launch_data(PUBLISHED, TOKEN, NOW).user.id == 42


def test_an_awkward_name_and_unknown_fields_are_accepted():
    user, start_param = check_launch_data(SIGNED, TOKEN, NOW)
    assert (user.full_name, start_param, changed()) == (AWKWARD["first_name"], "w_1", SIGNED)


@pytest.mark.parametrize(
    "data",
    [
        *FORGERIES.values(),
        changed(hash="哈"),
        f"user=%7B%22id%22%3A8%7D&{SIGNED}",
        init_data(TOKEN, {"first_name": "no id"}, NOW),
        "hash=\ud800",
    ],
    ids=[*FORGERIES, "a hash not in ASCII", "a repeated key", "no user", "no text"],
)
def test_anything_else_is_forged(data):
    with pytest.raises(Forged):
        check_launch_data(data, TOKEN, NOW)


def test_it_is_good_for_a_day():
    assert check_launch_data(SIGNED, TOKEN, NOW + 86400)
    with pytest.raises(Stale):
        check_launch_data(SIGNED, TOKEN, NOW + 86401)


@given(st.lists(st.sampled_from([*"&=%+", "hash", "user"]) | st.text(max_size=3)).map("".join))
def test_no_text_raises_anything_else(data):
    with pytest.raises(Forged):
        check_launch_data(data, TOKEN, NOW)


def test_the_stand_in_signs_as_an_independent_checker_expects():
    """Made once: aiogram 3.31.0's `check_webapp_signature` accepted `SIGNED` with this hash."""
    accepted = "f75bfe07b4324d17adb4a5e694adda292041f89fb43ab2cc8d23d52345d4b0a7"
    assert dict(parse_qsl(SIGNED))["hash"] == accepted
