#!/usr/bin/env python3
"""Look for cliffs: run every command on each family of boards, at one size and at ten times that.

    benches/cliffs.py target/release/hashiwise [FAMILY...]

It prints CPU seconds and peak memory, and how each grows. A run is stopped after a minute.
"""

import os
import random
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import cache

COMMANDS = ["solve", "report", "explain", "hint", "deductions"]
MOST_SECONDS = 60
# Below this, a time is mostly start-up and noise.
LEAST_SECONDS = 0.02


@cache
def sound(side: int) -> str:
    order = ["generate", "--size", f"{side}x{side}", "--grade", "hard", "--seed", "1"]
    return subprocess.run([sys.argv[1], *order], capture_output=True, text=True, check=True).stdout


def with_slips(side: int, count: int) -> str:
    """`count` clues are raised by 1. With two, the total stays even and does not give the slip away."""
    cells = list(sound(side))
    for index in random.Random(1).sample([index for index, cell in enumerate(cells) if cell in "234"], count):
        cells[index] = str(int(cells[index]) + 1)
    return "".join(cells)


def full_grid(clue: int, side: int) -> str:
    return (str(clue) * side + "\n") * side


# Each family at its two sizes, the second with about ten times the islands or steps.
FAMILIES: dict[str, tuple[Callable[[int], str], int, int]] = {
    "sound": (sound, 95, 300),
    "one-slip": (lambda side: with_slips(side, 1), 95, 300),
    "two-slips": (lambda side: with_slips(side, 2), 95, 300),
    "fours": (lambda side: full_grid(4, side), 10, 32),
    "twos": (lambda side: full_grid(2, side), 32, 100),
    "odd-twos": (lambda side: full_grid(2, side), 13, 41),
    "staircase": (lambda steps: "stairs:" + ",".join(["2"] * steps), 3001, 30001),
}


def measure(arguments: list[str]) -> tuple[float, float]:
    """CPU seconds and megabytes."""
    command = [sys.argv[1], *arguments, "--jobs", "1"]
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    resource.prlimit(child.pid, resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
    usage = os.wait4(child.pid, 0)[2]
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def on_puzzle(command: str, puzzle: str) -> tuple[float, float]:
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(puzzle)
        file.flush()
        return measure([command, file.name, "--format", "json"])


def show(name: str, small: tuple[float, float], large: tuple[float, float]) -> None:
    growth = f"{large[0] / max(small[0], LEAST_SECONDS):6.1f} x time {large[1] / small[1]:5.1f} x memory"
    print(f"{name:22} {small[0]:7.2f} s {large[0]:7.2f} s {large[1]:6.0f} MB {growth}", flush=True)


if __name__ == "__main__":
    wanted = sys.argv[2:] or [*FAMILIES, "generate"]
    for family, (make, smaller, larger) in FAMILIES.items():
        for command in COMMANDS if family in wanted else []:
            if family != "staircase" or command != "hint":
                show(f"{family} {command}", on_puzzle(command, make(smaller)), on_puzzle(command, make(larger)))
    for grade in ["easy", "medium", "hard", "expert", "master"] if "generate" in wanted else []:
        order = ["generate", "--grade", grade, "--seed", "1", "--size"]
        show(f"generate {grade}", measure([*order, "95x95"]), measure([*order, "300x300"]))
