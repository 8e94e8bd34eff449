"""A time zone as people name it: by its full name, by a city, or by an offset."""

import re
from functools import cache
from zoneinfo import available_timezones

from babel.dates import get_timezone_location

from bot.chat.typed.words import normalised

_AREAS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
# Large cities that have no zone named after them.
_CITIES = {
    "Asia/Shanghai": "北京 北京时间 中国 深圳 广州 哈尔滨 齐齐哈尔 济南 青岛 Beijing China",
    "America/Los_Angeles": "旧金山 西雅图 SanFrancisco Seattle",
}
_OFFSET = re.compile(r"(?:UTC|GMT)?([+-]\d\d?)(?::?00)?")


def find_time_zone(text: str) -> str | None:
    """Returns the IANA name of the zone that the text names, if it names one."""
    said = _key(text)
    if offset := _OFFSET.fullmatch(said):
        hours = int(offset[1])
        # The signs of these names are the reverse of everyone else's.
        return (f"Etc/GMT{-hours:+}" if hours else "UTC") if -12 <= hours <= 14 else None
    return _by_name().get(said)


@cache
def _by_name() -> dict[str, str]:
    known = sorted(available_timezones())
    places = [zone for zone in known if zone.startswith(_AREAS)]
    names = {get_timezone_location(z, locale="zh", return_city=True): z for z in places}
    names |= {zone.rpartition("/")[2]: zone for zone in places}
    names |= {city: zone for zone, cities in _CITIES.items() for city in cities.split()}
    names |= {zone: zone for zone in known if zone not in ("Factory", "localtime")}
    return {_key(name): zone for name, zone in names.items()}


def _key(text: str) -> str:
    return normalised(text).replace("_", "").replace("−", "-")
