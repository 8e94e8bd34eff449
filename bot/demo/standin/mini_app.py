"""The launch data with which a client opens a Mini App."""

import base64
import hashlib
import hmac
import json
from urllib.parse import quote, urlencode

from bot.demo.standin.errors import Json


def init_data(token: str, user: Json, date: int, **more: str) -> str:
    """Return the `initData` query string for this user, signed with the bot's token."""
    described = json.dumps(user, ensure_ascii=False, separators=(",", ":")).replace("/", "\\/")
    fields = {"user": described, **more, "auth_date": str(date)}
    # Telegram's is an Ed25519 signature for third parties. A bot need only leave it in the hash.
    filler = hashlib.sha512(described.encode()).digest()
    fields["signature"] = base64.urlsafe_b64encode(filler).decode().rstrip("=")
    lines = "\n".join(sorted(f"{name}={value}" for name, value in fields.items()))
    secret = hmac.new(b"WebAppData", token.encode(), hashlib.sha256).digest()
    fields["hash"] = hmac.new(secret, lines.encode(), hashlib.sha256).hexdigest()
    return urlencode(fields, quote_via=quote)
