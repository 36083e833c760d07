#!/usr/bin/env python3
"""Holds each lesson's drills, further drills and puzzles to the contract, through the command alone.

Usage: .ci/course.py BINARY [FURTHER]

FURTHER is the number of fresh drills per lesson, 20 by default. It prints the time that ten of them take.
"""

import json
import subprocess
import sys
import time
from typing import Any

Record = dict[str, Any]
# A rule that only keeps the books, and so stands for "no technique" in --only.
NO_TECHNIQUE = ["crossing"]


def run(*args: str, records: list[Record] | None = None) -> list[Record]:
    text = "".join(json.dumps(record) + "\n" for record in records or [])
    done = subprocess.run([sys.argv[1], *args], input=text, capture_output=True, text=True, check=False)
    return [json.loads(line) for line in done.stdout.splitlines()]


def ask(command: str, rules: list[str], records: list[Record]) -> list[Record]:
    return run(command, "-", "--only", ",".join(rules), "--no-search", "--format", "json", records=records)


def drill_faults(drills: list[Record], taught: list[str], rules: list[str]) -> list[str]:
    faults = []
    solutions = run("solve", "-", "--format", "json", records=drills)
    before = ask("deductions", taught, drills)
    after = ask("deductions", taught + rules, drills)
    for drill, solution, old, new in zip(drills, solutions, before, after, strict=True):
        counts = {tuple(row[:4]): row[4] for row in solution["bridges"]}
        checks = {
            "it has one solution": solution["verdict"] == "unique",
            "its bridges are right": all(row[4] <= counts.get(tuple(row[:4]), 0) for row in drill["played"]),
            "its marks are right": all(row[4] >= counts.get(tuple(row[:4]), 0) for row in drill["marks"]),
            "no taught rule applies": not old["available"],
            "a rule of the lesson applies": any(step["rule"] in rules for step in new["available"]),
        }
        faults += [f"{drill['id']}: it is false that {claim}" for claim, holds in checks.items() if not holds]
    return faults


def puzzle_faults(puzzles: list[Record], taught: list[str], rules: list[str]) -> list[str]:
    verdicts = zip(puzzles, ask("solve", taught, puzzles), ask("solve", taught + rules, puzzles), strict=True)
    return [
        f"{puzzle['id']}: {old['verdict']} before the lesson, and {new['verdict']} after it"
        for puzzle, old, new in verdicts
        if (old["verdict"], new["verdict"]) != ("unknown", "unique")
    ]


def main() -> int:
    further = int(sys.argv[2]) if len(sys.argv) > 2 else 20
    taught = NO_TECHNIQUE
    faults = []
    for lesson in run("course", "--format", "json"):
        name, rules = lesson["lesson"], lesson["rules"]
        drills = [lesson["example"], *lesson["drills"]]
        puzzles = [lesson["puzzle"]]
        if further:
            start = time.perf_counter()
            fresh = run("drill", name, "-n", str(further), "--seed", "1", "--jobs", "1")
            print(f"{name:16} {(time.perf_counter() - start) * 10 / further:5.2f} s for ten drills", flush=True)
            drills += fresh
            puzzles += run("generate", "--lesson", name, "-n", "2", "--seed", "1", "--format", "jsonl")
            if (len(fresh), len(puzzles)) != (further, 3):
                faults.append(f"{name}: too few drills or puzzles were made")
        faults += drill_faults(drills, taught, rules) + puzzle_faults(puzzles, taught, rules)
        taught = taught + rules
    print("\n".join(faults) or "Every drill and puzzle meets the contract.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
