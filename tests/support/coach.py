"""A coach that is quick to find fault, for tests of how a review is asked for and told."""

from unittest.mock import patch

from engine import coach

ENOUGH, MOST_LOOKED_AT = 4, 12  # one more than a review shows


def hasty_review(work):
    """Judges the last moves first, as they have the least left to play out."""
    (made, seed), found = work.args, []
    with patch.multiple("engine.coach.judging", CLEAR=0, SMALLEST_LOSS=-9, _FEWEST_DEALS=4):
        for decision in made[::-1][:MOST_LOOKED_AT]:
            if len(found) < ENOUGH:
                found += coach.review([decision], seed, budget=10)
    return sorted(found, key=lambda mistake: -mistake.loss)
