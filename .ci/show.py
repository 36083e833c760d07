#!/usr/bin/env python3
"""Checks that `show` tells a trace from its arguments alone, and that the text is sparing with places and words.

Usage: .ci/show.py BINARY [CORPUS...]
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpus"
DEFAULT = ("janko.jsonl", "faults.jsonl", "edge-cases.jsonl", "codingame.jsonl")
MOST_COORDINATES = 46_000
MOST_WORDS = 862_109


def run(binary: str, *args: str, given: str = "") -> str:
    done = subprocess.run([binary, *args], input=given, capture_output=True, encoding="utf-8", check=False)
    if done.returncode not in (0, 1, 3):
        sys.exit(f"{' '.join(args)} ended with {done.returncode}: {done.stderr}")
    return done.stdout


def without_words(item: dict[str, Any]) -> dict[str, Any]:
    return {key: "" if key in ("text", "brief") else value for key, value in item.items()}


def check(binary: str, corpus: Path) -> None:
    told = run(binary, "explain", str(corpus))
    lines = run(binary, "explain", str(corpus), "--format", "json").splitlines()
    emptied = "".join(json.dumps(json.loads(line, object_hook=without_words)) + "\n" for line in lines)
    shown = run(binary, "show", "-", given=emptied)
    for number, (expected, found) in enumerate(zip(told.splitlines(), shown.splitlines(), strict=False), 1):
        if expected != found:
            sys.exit(f"{corpus.name}, line {number}:\n  explain: {expected}\n  show:    {found}")
    if not told or shown != told:
        sys.exit(f"{corpus.name}: show and explain differ in length")

    coordinates = len(re.findall(r"r\d+c\d+", told))
    words = len(told.split())
    print(f"{corpus.name}: {len(lines)} traces told alike, with {coordinates} coordinates and {words} words")
    if corpus.name == "janko.jsonl" and (coordinates > MOST_COORDINATES or words > MOST_WORDS):
        sys.exit(f"the limits are {MOST_COORDINATES} coordinates and {MOST_WORDS} words")


if __name__ == "__main__":
    for path in [Path(name) for name in sys.argv[2:]] or [CORPUS / name for name in DEFAULT]:
        check(sys.argv[1], path)
