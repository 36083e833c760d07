"""What may stand for a puzzle, a position or a channel."""

import json
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from . import _native
from ._engine import to_json

PuzzleLike: TypeAlias = str | bytes | os.PathLike[str] | Mapping[str, Any] | Iterable[str] | Iterable[Iterable[int]]
"""Text in any format, a file's bytes or path, a record, or the rows of a grid."""
PositionLike: TypeAlias = str | Mapping[str, Any] | Iterable[Sequence[int]]
"""Text such as `r1c1-r1c3 2; r1c1-r3c1 x`, a mapping with `played` and `marks`, or rows of `played`."""
ChannelLike: TypeAlias = str | Sequence[int]
"""`r1c1-r1c3`, or `(x1, y1, x2, y2)` from 0."""


def puzzle_text(puzzle: PuzzleLike) -> str:
    if isinstance(puzzle, str):
        return puzzle
    if isinstance(puzzle, os.PathLike):
        return _only_record(Path(puzzle).read_bytes(), os.fspath(puzzle))
    if isinstance(puzzle, bytes):
        return _only_record(puzzle, "inline")
    if isinstance(puzzle, Mapping):
        if set(puzzle) == {"id", "error"}:
            raise _native.InputError(puzzle["error"])
        return to_json(puzzle)
    return to_json({"grid": puzzle})


def position_text(position: PositionLike | None) -> str | None:
    if position is None or isinstance(position, str):
        return position
    if isinstance(position, Mapping):
        return to_json({"played": position.get("played", []), "marks": position.get("marks", [])})
    return to_json({"played": position})


def _only_record(content: bytes, name: str) -> str:
    first, *others = json.loads(_native.read(content, name, "utf-8"))
    if others:
        raise _native.InputError(f"{name}: it holds several puzzles; expected one. `read` takes many")
    return puzzle_text(first.get("record", first))
