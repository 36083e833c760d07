#!/usr/bin/env python3
"""Read each picture that a folder's expected.jsonl lists, and count the readings that are exact.

    benches/pictures/measure.py target/release/hashiwise target/pictures/programs

A reading is exact if its clues and its bridges are right, with empty rows and columns left out. It is
wrong in silence if it is not exact, and is neither refused nor names a doubt.
"""

import argparse
import json
import resource
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

Record = dict[str, Any]


def packed(record: Record) -> tuple[set[tuple[int, int, str]], set[tuple[int, int, int, int, int]]]:
    """The islands and the bridges, on a grid without empty rows and columns."""
    grid = record.get("grid", [])
    islands = [(x, y, clue) for y, row in enumerate(grid) for x, clue in enumerate(row) if clue != "."]
    column = sorted({x for x, _, _ in islands}).index
    row = sorted({y for _, y, _ in islands}).index
    bridges = {(column(a), row(b), column(c), row(d), count) for a, b, c, d, count in record.get("played", [])}
    return {(column(x), row(y), clue) for x, y, clue in islands}, bridges


def judged(truth: Record, reading: Record) -> list[str]:
    islands, bridges = packed(reading)
    true_islands, true_bridges = packed(truth)
    is_exact = (islands, bridges) == (true_islands, true_bridges)
    facts = {
        "pictures": True,
        "exact": is_exact,
        "exact grids": islands == true_islands,
        "refused": not islands,
        "with doubts": bool(reading.get("doubts")),
        "wrong in silence": bool(islands) and not is_exact and not reading.get("doubts"),
    }
    if not is_exact:
        differences = f"islands {sorted(islands ^ true_islands)[:4]}, bridges {sorted(bridges ^ true_bridges)[:4]}"
        silence = ", in silence" if facts["wrong in silence"] else ""
        print(f"{truth['file']}: {differences if islands else 'refused'}{silence}")
    return [name for name, holds in facts.items() if holds]


def seconds_used() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--least-exact", type=int, default=0, help="fail with fewer exact, or any wrong in silence")
    options = parser.parse_args()
    tally: Counter[str] = Counter()
    slowest = 0.0
    for line in (options.folder / "expected.jsonl").read_text().splitlines():
        truth = json.loads(line)
        command = [options.binary, "convert", options.folder / truth["file"]]
        before = seconds_used()
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, check=False)
        slowest = max(slowest, seconds_used() - before)
        if done.returncode not in (0, 2):
            sys.exit(f"{truth['file']}: the command ended with {done.returncode}")
        tally.update(judged(truth, json.loads(done.stdout or "{}")))
    names = ["pictures", "exact", "exact grids", "refused", "with doubts", "wrong in silence"]
    print(", ".join(f"{tally[name]} {name}" for name in names))
    memory = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024
    print(f"at most {slowest:.2f} s of CPU time and {memory} MB")
    sys.exit(options.least_exact > 0 and (tally["exact"] < options.least_exact or tally["wrong in silence"] > 0))


if __name__ == "__main__":
    main()
