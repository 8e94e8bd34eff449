"""Checks calls, results and updates against a machine-readable description of the Bot API."""

import functools
import json
from pathlib import Path

import pytest

SPEC_PATH = Path(__file__).resolve().parents[3] / "shared" / "telegram" / "api.json"

_PRIMITIVES = {
    "Integer": (int,),
    "Float": (int, float),
    "String": (str,),
    "Boolean": (bool,),
    "InputFile": (bytes,),
}


@functools.cache
def _load():
    return json.loads(SPEC_PATH.read_bytes()) if SPEC_PATH.exists() else None


def assert_calls_conform(calls, *, results=True):
    """Check a stand-in's `log`; skip the test where the description is absent.

    Pass `results=False` after pushing an update that is malformed on purpose.
    """
    if _load() is None:
        pytest.skip("the Bot API description is not beside the checkout")
    assert calls, "no call was logged: start the stand-in with log_calls=True"
    problems = call_problems(calls, results=results)
    assert not problems, "\n".join(problems)


def call_problems(calls, *, results=True):
    """Each way in which these calls break the description, once. None where it is absent."""
    spec = _load()
    if spec is None:
        return []
    problems = []
    for call in calls:
        method = spec["methods"].get(call.method)
        if method is None:
            problems.append(f"{call.method}: no such method")
            continue
        problems += _field_problems(call.params, method, call.method)
        if results and call.result is not None:
            problems += _value_problems(call.result, method["returns"], f"{call.method}()")
    return list(dict.fromkeys(problems))


def _field_problems(value, described, path):
    fields = {field["name"]: field for field in described.get("fields", [])}
    problems = [
        f"{path}.{name}: missing"
        for name, field in fields.items()
        if field["required"] and name not in value
    ]
    for name, item in value.items():
        if name in fields:
            problems += _value_problems(item, fields[name]["types"], f"{path}.{name}")
        else:
            problems.append(f"{path}.{name}: unknown")
    return problems


def _value_problems(value, type_names, path):
    """None if the value is of any of these types; otherwise those of the nearest."""
    return min((_type_problems(value, name, path) for name in type_names), key=len)


def _type_problems(value, name, path):
    mismatch = [f"{path}: expected {name}, got {type(value).__name__}"]
    if name in _PRIMITIVES:
        return [] if type(value) in _PRIMITIVES[name] else mismatch
    if name.startswith("Array of "):
        if not isinstance(value, list):
            return mismatch
        inner = name.removeprefix("Array of ")
        return [problem for item in value for problem in _type_problems(item, inner, f"{path}[]")]
    if not isinstance(value, dict):
        return mismatch
    described = _load()["types"][name]
    if "subtypes" in described:
        return _value_problems(value, described["subtypes"], path)
    return _field_problems(value, described, path)
