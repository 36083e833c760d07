"""Calls into the compiled engine."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from . import _native


def to_json(value: object) -> str:
    return json.dumps(value, default=_plain)


def ask(engine: _native.Session | _native.Game, call: str, **details: object) -> Any:
    return json.loads(engine.call(to_json({"call": call, **details})))


def _plain(value: object) -> object:
    """What stands in JSON for numpy's arrays and numbers, and for any other collection."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Iterable):
        return list(value)
    raise _native.InputError(f"expected text, numbers, lists or records, and not {type(value).__name__}")
