"""A picture of running totals. It has only digits, so it needs no CJK font."""

import io
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count, cycle, pairwise
from math import dist

from PIL import Image, ImageDraw, ImageFont

from bot.chat.api.screen import Screen
from bot.tables import Scorer
from bot.wording.roster import Roster
from bot.wording.terms import signed
from bot.wording.text import lines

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
STROKE, DASH, DOT = 8, 30, 18

_Point = tuple[float, float]


def chart_screen(roster: Roster, period: str, series: Mapping[Scorer, Sequence[int]]) -> Screen:
    """Draws running totals with their key, slowly enough to belong off the event loop."""
    key = [
        f"{square} {roster.player(*scorer)} {signed(totals[-1])}"
        for square, (scorer, totals) in zip(COLOURS, series.items(), strict=False)
    ]
    drawn = [*series.values()]
    title = roster.t("chart-title", period=period, count=len(drawn[0]) - 1)
    return Screen(lines(title, *key), photo=draw_chart(drawn))


def draw_chart(series: Sequence[Sequence[int]]) -> bytes:
    """Returns a PNG of series that each hold a starting total and one after every deal."""
    deals = len(series[0]) - 1
    low, high = min(map(min, series)), max(map(max, series))
    step = _round_step(high - low)
    low, high = low // step * step, max(-(-high // step) * step, low // step * step + step)

    def point(deal: int, total: int) -> _Point:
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
    coloured = list(zip(series, COLOURS.values(), strict=False))
    # Allies often score alike. Lines that coincide take turns in dashes, and share their end dot.
    for deal in range(deals):
        for (before, after), colours in _sharing((s[deal : deal + 2], c) for s, c in coloured):
            _dashed(draw, point(deal, before), point(deal + 1, after), colours)
    for (total,), colours in _sharing((totals[-1:], colour) for totals, colour in coloured):
        (x, y), angle = point(deals, total), 360 / len(colours)
        for n, colour in enumerate(colours):
            draw.pieslice((x - DOT, y - DOT, x + DOT, y + DOT), n * angle, (n + 1) * angle, colour)
    picture = io.BytesIO()
    image.reduce(2).save(picture, "PNG")
    return picture.getvalue()


def _sharing(
    stretches: Iterable[tuple[Sequence[int], str]],
) -> Iterable[tuple[tuple[int, ...], list[str]]]:
    colours = defaultdict(list)
    for totals, colour in stretches:
        colours[tuple(totals)].append(colour)
    return colours.items()


def _dashed(draw: ImageDraw.ImageDraw, start: _Point, end: _Point, colours: list[str]) -> None:
    dashes = len(colours) * max(1, round(dist(start, end) / DASH / len(colours)))
    stops = [
        (start[0] + (end[0] - start[0]) * n / dashes, start[1] + (end[1] - start[1]) * n / dashes)
        for n in range(dashes + 1)
    ]
    draw.circle(end, STROKE // 2, colours[-1])
    for ends, colour in zip(pairwise(stops), cycle(colours)):
        draw.line(ends, colour, STROKE)


def _round_step(span: int) -> int:
    steps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * MOST_TICKS)
