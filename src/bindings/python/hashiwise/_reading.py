"""Files and folders of puzzles."""

import json
import os
import warnings
from pathlib import Path

from . import _native
from ._results import Puzzle, Unreadable


def read(path: str | os.PathLike[str], *, encoding: str = "utf-8") -> list[Puzzle | Unreadable]:
    """Every puzzle of a file in any format, or of the files below a folder, in name order.

    A bad puzzle loses only itself: an `Unreadable` takes its place. Where a text can be read in two
    ways, a warning says which was taken. `encoding` is that of files without a byte-order mark.
    """
    puzzles: list[Puzzle | Unreadable] = []
    for file in _files(Path(path)):
        for item in json.loads(_native.read(file.read_bytes(), str(file), encoding)):
            for note in item.get("notes", []):
                warnings.warn(f"{item['record'].get('id', file)}: {note}", stacklevel=2)
            puzzles.append(Puzzle(item["record"]) if "record" in item else Unreadable(item))
    return puzzles


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = (file for file in sorted(path.rglob("*")) if file.is_file())
    return [file for file in files if not any(part.startswith(".") for part in file.relative_to(path).parts)]
