#!/usr/bin/env python3
"""Time `generate` as boards grow, and `repair` against `solve`, in CPU seconds of one job.

    benches/setting.py target/release/hashiwise
"""

import json
import random
import resource
import subprocess
import sys

GRADES = ["easy", "medium", "hard", "expert", "master"]
# Each side has ten times the cells of the one before. Small boards are timed in greater number.
COUNTS = {32: 20, 100: 5, 316: 2}


def timed(*arguments: str, text: str = "") -> tuple[float, str]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.argv[1], *arguments, "--jobs", "1"]
    output = subprocess.run(command, input=text, capture_output=True, text=True, check=False).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, output


def generate(side: int, grade: str, count: int) -> tuple[float, str]:
    return timed("generate", "--size", str(side), "--grade", grade, "--count", str(count), "--seed", "1", "-f", "jsonl")


def mistyped(record: str, slips: int, dice: random.Random) -> str:
    rows = [list(row) for row in json.loads(record)["grid"]]
    islands = [(row, x) for row in rows for x, clue in enumerate(row) if clue != "."]
    for row, x in dice.sample(islands, slips):
        row[x] = dice.choice("12345678".replace(row[x], ""))
    return json.dumps({"grid": ["".join(row) for row in rows]}) + "\n"


def main() -> None:
    print("| Grade | " + " | ".join(f"{side}×{side}" for side in COUNTS) + " |\n|---|" + "--:|" * len(COUNTS))
    for grade in GRADES:
        times = (generate(side, grade, count)[0] / count for side, count in COUNTS.items())
        print(f"| {grade} | " + " | ".join(f"{1000 * time:.0f} ms" for time in times) + " |", flush=True)

    print("\n| Hard 30×30 | `solve` | `repair` | Ratio |\n|---|--:|--:|--:|")
    sound, dice = generate(30, "hard", 50)[1].splitlines(), random.Random(1)
    for slips in (1, 2):
        broken = "".join(mistyped(record, slips, dice) for record in sound)
        solving = timed("solve", "-", "-f", "json", text=20 * broken)[0] / 20 / len(sound)
        repairing = timed("repair", "-", "-f", "json", text=broken)[0] / len(sound)
        print(f"| {slips} mistyped | {1000 * solving:.2f} ms | {1000 * repairing:.0f} ms | {repairing / solving:.0f} |")


if __name__ == "__main__":
    main()
