"""Screenshots of the card table: `python -m tests.web.pictures FOLDER`.

It writes a sheet for each language and theme, and the README's picture.
"""

import io
import sys
from itertools import product
from pathlib import Path

from PIL import Image

from bot.tables import Phrase, Said
from tests.web import scenes
from tests.web.stage import SIZES, open_stage

MARGIN = 10


def shots(stage, language):
    """Yields a lead, a follow, the reveal and the result."""

    def state(deal, **more):
        return scenes.state(deal, language=language, owners=scenes.WITH_COMPUTERS, **more)

    photos = [*map(scenes.photo, (1, 2, 4))]
    stage.show(state(scenes.lead()), *photos)
    stage.tap("[data-card=H8]")
    yield picture(stage)
    stage.show(state(scenes.follow()), state(scenes.follow(), said={3: Said(Phrase.I_AM_GUARD, 1)}))
    stage.tap("[data-card=SK]")
    yield picture(stage)
    stage.show(state(scenes.before_the_reveal()), state(scenes.reveal()))
    yield picture(stage)
    stage.show(state(scenes.finished()))
    yield picture(stage)


def big_hand(stage):
    stage.resize((844, 844 - 390 - MARGIN))  # to fill its column
    deal = scenes.biggest_hands()
    stage.show(scenes.state(deal, 3, "zh"), *map(scenes.photo, scenes.EVERYONE))
    return picture(stage)


def stacked(upper, lower):
    return sheet([[upper], [lower]])


def picture(stage):
    return Image.open(io.BytesIO(stage.page.screenshot()))


def sheet(rows):
    """Lays the pictures out in these rows."""
    width = max(sum(each.width + MARGIN for each in row) for row in rows)
    heights = [max(each.height for each in row) + MARGIN for row in rows]
    whole = Image.new("RGB", (width - MARGIN, sum(heights) - MARGIN), "white")
    for n, row in enumerate(rows):
        for m, each in enumerate(row):
            whole.paste(each, (sum(e.width + MARGIN for e in row[:m]), sum(heights[:n])))
    return whole


def main(folder):
    with open_stage(reduced_motion="reduce") as stage:
        for language, theme in product(("zh", "en"), ("light", "dark")):
            stage.page.emulate_media(color_scheme=theme)
            taken = []
            for size in SIZES:
                stage.resize(size)
                taken.append([*shots(stage, language)])
            small, large, wide, narrow = taken
            sheet([small, large]).save(folder / f"{language}-{theme}-upright.png")
            sheet([*zip(wide, narrow, strict=True)]).save(
                folder / f"{language}-{theme}-sideways.png"
            )
            if (language, theme) == ("zh", "light"):
                readme = sheet([[*large[1:], stacked(wide[0], big_hand(stage))]])
                readme.save(folder / "card-table.webp", quality=82)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
