"""What no log may hold."""

import re

CARDS = re.compile(r"[♠♥♣♦🃏]|\b([SHCD]([2-9JQKA]|10)|[LB]J|\d play)\b|Rank\.[A-Z]|Your cards")
