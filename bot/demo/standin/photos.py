"""Profile photos: drawing one, and what the Bot API says of it."""

import colorsys
import hashlib
import io
from random import Random

from PIL import Image, ImageDraw

from bot.demo.standin.errors import Json

SIDE = 160
_SKINS = "#f6d5b8", "#eec39a", "#d9a066", "#a9714b"
_HAIRS = "#23201f", "#3d2b22", "#6b4226", "#b9b4ae"


def portrait(seed: int) -> bytes:
    """Return a JPEG of a made-up face, which is the same for the same seed."""
    rng = Random(seed)

    def hue(lightness: float) -> tuple[int, ...]:
        return tuple(
            round(255 * part) for part in colorsys.hls_to_rgb(rng.random(), lightness, 0.6)
        )

    image = Image.new("RGB", (400, 400), hue(0.8))
    draw, skin, hair = ImageDraw.Draw(image), rng.choice(_SKINS), rng.choice(_HAIRS)
    draw.rounded_rectangle((90, 50, 310, rng.choice([230, 340])), 105, hair)
    draw.ellipse((50, 310, 350, 540), hue(0.42))
    draw.rounded_rectangle((170, 260, 230, 345), 30, skin)
    draw.ellipse((108, 85, 292, 300), skin)
    parting = rng.randrange(150, 250)
    draw.chord((102, 62, 298, 250), 185, 330 + parting // 10, hair)
    glasses = rng.random() < 0.4
    for x in (163, 237):
        draw.ellipse((x - 9, 186, x + 9, 206), "#2a2422")
        if glasses:
            draw.ellipse((x - 33, 166, x + 33, 226), None, "#2a2422", 5)
    draw.arc((165, 210, 235, 265), 25, 155, "#a5402f", 7)
    image.resize((SIDE, SIDE), Image.Resampling.LANCZOS).save(packed := io.BytesIO(), "JPEG")
    return packed.getvalue()


def file_json(photo: bytes) -> Json:
    """Return the fields that a `File` and a `PhotoSize` share."""
    name = hashlib.sha256(photo).hexdigest()[:24]
    return {"file_id": name, "file_unique_id": name[:12], "file_size": len(photo)}
