#!/usr/bin/env python3
"""Check that no grade is above the hardest step of its own explanation, and that none has risen.
So many explanations also show whether the longest steps keep to their limit of words.

    .ci/grades.py target/release/hashiwise

`grades.json` has a digit per published puzzle: the highest level that its grade may have, or 0 for none.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
CORPUS = HERE.parents[1] / "shared" / "corpus"
GRADES = [None, "easy", "medium", "hard", "expert", "master"]
MOST_WORDS = 80
SIDES = [10, 15, 20, 25, 30]
# Per side, which makes 5,000. An easy puzzle's grade cannot be above any step.
COUNTS = {"medium": 300, "hard": 650, "expert": 40, "master": 10}


def run(*arguments: str, text: str = "") -> str:
    return subprocess.run([sys.argv[1], *arguments], input=text, capture_output=True, text=True, check=False).stdout


def checked_levels(records: str) -> Iterator[tuple[str, int]]:
    """Each puzzle's id and the level of its grade."""
    lines = run("explain", "-", "--format", "json", text=records).splitlines()
    if len(lines) != len(records.splitlines()):
        sys.exit("FAILED: some puzzle was not explained")
    for line in lines:
        trace = json.loads(line)
        level = GRADES.index(trace.get("grade"))
        if level > max(step["level"] for step in trace["steps"]):
            sys.exit(f"FAILED: {trace['id']} is graded {trace['grade']}, and has no such step")
        if any(len(step["text"].split()) > MOST_WORDS for step in trace["steps"]):
            sys.exit(f"FAILED: {trace['id']} has a step of over {MOST_WORDS} words")
        yield trace["id"], level


def main() -> None:
    for name, highest in json.loads((HERE / "grades.json").read_text()).items():
        levels = checked_levels((CORPUS / f"{name}.jsonl").read_text())
        for (puzzle, level), most in zip(levels, map(int, highest), strict=True):
            if most > 0 and not 0 < level <= most:
                sys.exit(f"FAILED: the grade of {puzzle} has risen")
        print(f"ok: {len(highest)} grades of {name}")
    checked = 0
    for side in SIDES:
        for seed, (grade, count) in enumerate(COUNTS.items()):
            order = ["--size", str(side), "--grade", grade, "--count", str(count), "--seed", str(seed)]
            checked += len(list(checked_levels(run("generate", *order, "--format", "jsonl"))))
    if checked != len(SIDES) * sum(COUNTS.values()):
        sys.exit(f"FAILED: only {checked} puzzles were generated")
    print(f"ok: {checked} grades of generated puzzles")


if __name__ == "__main__":
    main()
