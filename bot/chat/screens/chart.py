"""A picture of running totals. It has only digits, so it needs no CJK font."""

import io
from collections.abc import Sequence
from itertools import count

from PIL import Image, ImageDraw, ImageFont

# Each line's colour has an emoji square, which names it in the caption.
COLOURS = {
    "🟥": "#dd2e44",
    "🟦": "#2f88d8",
    "🟩": "#4f9d3a",
    "🟧": "#f4900c",
    "🟪": "#9266cc",
    "🟫": "#8a5a3c",
    "⬛": "#31373d",
}
WIDTH, HEIGHT = 1600, 1000  # drawn at twice the size and halved, for smooth lines
LEFT, RIGHT, TOP, BOTTOM = 150, 70, 60, 110
MOST_TICKS = 8


def draw_chart(series: Sequence[Sequence[int]]) -> bytes:
    """A PNG. Each series has the total before the first deal shown, and after each."""
    deals = len(series[0]) - 1
    low, high = min(map(min, series)), max(map(max, series))
    step = _round_step(high - low)
    low, high = low // step * step, max(-(-high // step) * step, low // step * step + step)

    def point(deal: int, total: int) -> tuple[float, float]:
        x = LEFT + (WIDTH - LEFT - RIGHT) * deal / deals
        return x, TOP + (HEIGHT - TOP - BOTTOM) * (high - total) / (high - low)

    image = Image.new("RGB", (WIDTH, HEIGHT), "white")
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(44)
    for total in range(low, high + 1, step):
        x, y = point(0, total)
        draw.line([(x, y), point(deals, total)], "#e4e6ea" if total else "#8a9099", 3)
        draw.text((x - 24, y), str(total), "#555b63", font, "rm")
    for deal in range(0, deals + 1, _round_step(deals)):
        x, y = point(deal, low)
        draw.text((x, y + 30), str(deal), "#555b63", font, "mt")
    for layer, (totals, colour) in enumerate(zip(series, COLOURS.values(), strict=False)):
        # Allies often score alike, so lines are fanned out a little to keep each in sight.
        shift = 7 * (layer - len(series) / 2)
        points = [(x, y + shift) for x, y in map(point, count(), totals)]
        draw.line(points, colour, 7, joint="curve")
        draw.circle(points[-1], 13, colour)
    picture = io.BytesIO()
    image.reduce(2).save(picture, "PNG")
    return picture.getvalue()


def _round_step(span: int) -> int:
    steps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * MOST_TICKS)
