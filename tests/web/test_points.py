from hypothesis import given, settings

from bot.wording.results import points_of
from engine import Outcome, Role
from tests.support.deals import any_rng, any_rules, random_playout


@settings(max_examples=15)
@given(any_rules, any_rng)
def test_the_parts_of_each_score_add_up_to_it(rules, rng):
    outcome = random_playout(rules, rng)[-1].outcome
    assert tuple(sum(points_of(outcome, seat)) for seat in range(5)) == outcome.scores


def test_doubles_count_on_the_places_and_an_eggs_factor_on_both():
    roles = Role.EMPEROR, Role.GUARD, *[Role.COMMONER] * 3
    outcome = Outcome(roles, (3, 4, 1, 2, 5), -1, True, 2, (-1, -1, 4, -1, -1), False, True)
    assert [points_of(outcome, seat) for seat in (0, 2)] == [(-2, -6, -9), (1, 3, 8)]
