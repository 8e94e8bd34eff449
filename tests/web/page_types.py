"""Writes the page's JSDoc types for what the server sends, from the models' JSON schema."""

import json
from pathlib import Path

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from bot.web import models

TARGET = Path(models.__file__).with_name("page") / "messages.js"
HEADER = "// Generated from bot/web/models.py by `make page-types`. Do not edit."
SCALARS = {"string": "string", "integer": "number", "boolean": "boolean", "null": "null"}


class SentSchema(GenerateJsonSchema):
    def field_is_required(self, field, total):
        """A field with a default is sent like any other; only a `TypedDict` leaves keys out."""
        return field.get("required", total)


def type_of(schema):
    match schema:
        case {"$ref": path}:
            return path.rpartition("/")[2]
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": choices}:
            return " | ".join(map(type_of, choices))
        case {"prefixItems": items}:
            return f"[{', '.join(map(type_of, items))}]"
        case {"items": item}:
            return f"({type_of(item)})[]" if "anyOf" in item else f"{type_of(item)}[]"
    return SCALARS[schema["type"]]


def typedef(name, schema):
    if "properties" not in schema:
        return f"/** @typedef {{{type_of(schema)}}} {name} */"
    rows = [*schema.get("description", "").splitlines(), f"@typedef {{object}} {name}"]
    for key, field in schema["properties"].items():
        shown = key if key in schema.get("required", ()) else f"[{key}]"
        rows.append(f"@property {{{type_of(field)}}} {shown}")
    return "/**\n" + "".join(f" * {row}\n" for row in rows) + " */"


def page_types():
    adapter = TypeAdapter(models.Message)
    schema = adapter.json_schema(mode="serialization", schema_generator=SentSchema)
    named = {**schema["$defs"], "Message": schema}
    return "\n\n".join([HEADER, *map(typedef, named, named.values()), "export {};\n"])


if __name__ == "__main__":
    TARGET.write_text(page_types(), encoding="utf-8")
