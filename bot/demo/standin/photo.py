"""Uploaded pictures."""

import hashlib
import io
from dataclasses import dataclass, field

from PIL import Image

from bot.demo.standin.errors import BadRequest, Json

MAX_WIDTH_PLUS_HEIGHT = 10_000
MAX_ASPECT_RATIO = 20


@dataclass(frozen=True)
class Photo:
    data: bytes = field(repr=False)
    content_type: str
    width: int
    height: int
    file_id: str

    def to_json(self) -> Json:
        return {
            "file_id": self.file_id,
            "file_unique_id": self.file_id,
            "width": self.width,
            "height": self.height,
            "file_size": len(self.data),
        }


def parse_photo(data: bytes) -> Photo:
    try:
        image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF"))
    except (OSError, Image.DecompressionBombError):
        raise BadRequest("IMAGE_PROCESS_FAILED") from None
    short, long = sorted(image.size)
    if short + long > MAX_WIDTH_PLUS_HEIGHT or long > short * MAX_ASPECT_RATIO:
        raise BadRequest("PHOTO_INVALID_DIMENSIONS")
    file_id = hashlib.sha256(data).hexdigest()[:32]
    return Photo(data, Image.MIME[str(image.format)], image.width, image.height, file_id)
