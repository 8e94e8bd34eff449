"""A call's parameters, from a query string or a form, JSON or multipart body."""

from binascii import a2b_qp
from contextlib import suppress
from typing import TypeVar

import orjson
from aiohttp import BodyPartReader, web

from bot.demo.standin.errors import ApiError, BadRequest, Json

T = TypeVar("T")

MAX_UPLOAD_BYTES = 10 * 2**20
# These stay text even when they look like JSON. Any other field of a form is JSON if it parses.
_TEXT_FIELDS = frozenset(
    {"text", "caption", "parse_mode", "callback_query_id", "url", "secret_token", "photo"}
)


def optional(params: Json, name: str, kind: type[T]) -> T | None:
    """Return the named parameter, or None if it is absent; refuse one of another type."""
    value = params.get(name)
    if value is None or type(value) is kind:
        return value
    raise BadRequest(f'field "{name}" must be of type {kind.__name__}')


def required(params: Json, name: str, kind: type[T]) -> T:
    """Return the named parameter, and refuse the call if it is absent or of another type."""
    value = optional(params, name, kind)
    if value is None:
        raise BadRequest(f"{name} is empty")
    return value


async def read_params(request: web.BaseRequest) -> Json:
    """Return a call's parameters, with those that were sent as JSON text decoded."""
    try:
        params = await _read_body(request)
    except web.HTTPRequestEntityTooLarge:
        raise ApiError(413, "Request Entity Too Large") from None
    except UnicodeDecodeError:
        raise BadRequest("strings must be encoded in UTF-8") from None
    except ValueError:
        raise BadRequest("can't parse the request body") from None
    if request.query_string:
        params = {**request.query, **params}
    for name, value in params.items():
        if name not in _TEXT_FIELDS and isinstance(value, str):
            with suppress(orjson.JSONDecodeError):
                params[name] = orjson.loads(value)
    return params


async def _read_body(request: web.BaseRequest) -> Json:
    content_type = request.headers.get("Content-Type", "")
    if content_type.startswith("multipart/"):
        return await _read_multipart(request.clone(client_max_size=MAX_UPLOAD_BYTES))
    body = await request.read()
    if not body:
        return {}
    if content_type.startswith("application/json"):
        params = orjson.loads(body)
        if not isinstance(params, dict):
            raise ValueError("not an object")
        return params
    fields = (field.partition(b"=") for field in body.split(b"&"))
    return {_unquote(name): _unquote(value) for name, _, value in fields}


def _unquote(value: bytes) -> str:
    # Percent-encoding is quoted-printable with another escape, and that decoder is written in C.
    return a2b_qp(value.replace(b"=", b"=3D").replace(b"%", b"=").replace(b"+", b" ")).decode()


async def _read_multipart(request: web.BaseRequest) -> Json:
    if (size := request.content_length or 0) > MAX_UPLOAD_BYTES:
        raise web.HTTPRequestEntityTooLarge(MAX_UPLOAD_BYTES, size)
    params: Json = {}
    async for part in await request.multipart():
        if not isinstance(part, BodyPartReader) or part.name is None:
            raise ValueError("not a form field")
        content = bytes(await part.read())
        params[part.name] = content.decode() if part.filename is None else content
    return params
