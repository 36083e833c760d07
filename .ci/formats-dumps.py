"""Random records, written by PyYAML and by Python's json in random styles, must read back the same."""

from __future__ import annotations

import datetime
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import yaml

Json = dict[str, Any]

BINARY = sys.argv[1]
FILES = int(sys.argv[2]) if len(sys.argv) > 2 else 4000
TYPED = ["no", "Yes", "on", "y", "null", "~", "2026-12-25", "2026-12-25 10:30:00", "1:30", "1_000", "007", "0x1F", "1e3", "=", "<<"]
WORDS = ["a", "grid:", "---", "...", "- x", "#", "# c", "[", "]", "{", "}", ",", "'", '"', "\\", "*a", "&a", "|", "%", "?"]
WORDS += ["2.2", "3x1:1a1", "\n", "\n\n", "\t", "é", "橋", "🌉", "—", "\u00a0", "http://x/y", "```", "a long run of plain words"]
dice = random.Random(14)


def text() -> str:
    return dice.choice(TYPED) if dice.random() < 0.3 else dice.choice(["", " "]).join(dice.choices(WORDS, k=dice.randint(1, 9)))


def anything(depth: int, is_yaml: bool) -> object:
    scalars = [text(), dice.randint(-5, 5), dice.random(), None, True, datetime.date(2026, 12, 25) if is_yaml else float("nan")]
    if depth == 0 or dice.random() < 0.5:
        return dice.choice(scalars[:-1] if dice.random() < 0.9 else scalars)
    items = [anything(depth - 1, is_yaml) for _ in range(dice.randint(0, 3))]
    return items if dice.random() < 0.5 else {"k" + text(): item for item in items}


def record(is_yaml: bool, shared: dict[str, list[int]]) -> tuple[Json, Json]:
    """A record as it is written, and as it must be read."""
    if dice.random() < 0.1:
        read: Json = {"stairs": [dice.randint(1, 9) for _ in range(dice.randint(1, 30))]}
        written = dict(read)
    else:
        width, height = dice.choice([1, 2, 3, 4, 7, 40]), dice.randint(1, 6)
        rows = ["".join(dice.choices(".12348ae", [12, 2, 2, 2, 2, 1, 0.2, 0.2], k=width)) for _ in range(height)]
        rows[0] = "2" + rows[0][1:]
        read = {"grid": rows}
        for key, value in (("max_bridges", 3), ("loops", False), ("connected", False)):
            if dice.random() < 0.3:
                read[key] = value
        matrix = [shared.setdefault(row, [int(cell.replace(".", "0"), 17) for cell in row]) for row in rows]
        written = read | {"grid": dice.choice([rows, rows, matrix, [row.replace(".", "0") for row in rows]])}
    read["id"] = written["id"] = text()
    for _ in range(dice.choice([0, 0, 1, 3])):
        written[dice.choice(["by", "dc:title", "tags", "k" + text()])] = anything(2, is_yaml)
    return dict(dice.sample(list(written.items()), len(written))), read


def as_yaml(records: list[Json]) -> str:
    style: Json = {
        "default_flow_style": dice.choice([None, False, False, True]),
        "default_style": dice.choice([None] * 6 + ['"', "'", "|", ">"]),
        "canonical": dice.random() < 0.05,
        "indent": dice.choice([None, 3, 4, 8]),
        "width": dice.choice([None, 20, 1000]),
        "allow_unicode": dice.random() < 0.5,
        "explicit_start": dice.random() < 0.3,
        "explicit_end": dice.random() < 0.2,
        "version": dice.choice([None] * 5 + [(1, 1)]),
        "line_break": dice.choice([None, None, "\r\n"]),
        "sort_keys": dice.random() < 0.5,
    }
    shapes: list[list[object]] = [[*records], [records], [{"puzzles": records}]]
    documents = dice.choice(shapes)
    written = str(yaml.dump_all(documents, **style))
    # PyYAML folds some narrow lines so that not even it reads them back.
    return written if list(yaml.safe_load_all(written)) == documents else as_yaml(records)


def as_json(records: list[Json]) -> str:
    style: Json = {
        "indent": dice.choice([None, None, 0, 2, "\t"]),
        "separators": dice.choice([None, (",", ":"), (" , ", " : ")]),
        "ensure_ascii": dice.random() < 0.5,
        "sort_keys": dice.random() < 0.5,
    }
    values: list[list[object]] = [[*records], [records], [{"puzzles": records}]]
    return dice.choice(["\n", "\n", ""]).join(json.dumps(value, **style) for value in dice.choice(values))


def convert(path: Path, target: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([BINARY, "convert", path, "--to", target], capture_output=True, text=True, check=False)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        expected: list[Json] = []
        wrong = 0
        for number in range(FILES):
            is_yaml, path = number % 3 > 0, Path(folder, f"{number:06}")
            shared: dict[str, list[int]] = {}
            pairs = [record(is_yaml, shared) for _ in range(dice.choice([1, 1, 2, 3, 30]))]
            path.write_bytes((as_yaml if is_yaml else as_json)([written for written, _ in pairs]).encode())
            expected += [read for _, read in pairs]
            done = convert(path, "jsonl")
            if done.returncode != 0 or [json.loads(line) for line in done.stdout.split("\n")[:-1]] != expected[-len(pairs) :]:
                wrong += 1
                print(f"misread:\n{path.read_text()[:600]}\n{done.stdout[:300]}{done.stderr[:300]}")
        if wrong:
            sys.exit(f"formats: {wrong} of {FILES} files are misread")
        if list(yaml.safe_load_all(convert(Path(folder), "yaml").stdout)) != expected:
            sys.exit("formats: PyYAML reads our YAML otherwise")
    print(f"dumps: {len(expected)} records in {FILES} files read back the same, and PyYAML reads them from our YAML")


main()
