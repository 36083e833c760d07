#!/usr/bin/env python3
"""Look for cliffs: run every command on each family of boards, at one size and at ten times that.

    benches/cliffs.py target/release/hashiwise [FAMILY...]

It prints CPU seconds and peak memory, and how each grows. A run is stopped after a minute.
Besides the families below there are `generate`, `ratios`, and `timeouts`, which goes by the clock.
"""

import json
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

EVERY_COMMAND = ["solve", "report", "explain", "hint", "deductions", "repair"]
GRADES = ["easy", "medium", "hard", "expert", "master"]
MOST_SECONDS = 60
# Below this, a time is mostly start-up and noise.
LEAST_SECONDS = 0.02
# One seed may take several times as long as the next.
PUZZLES_GENERATED = 3


class Cost(NamedTuple):
    seconds: float
    megabytes: float


class Family(NamedTuple):
    """The larger size has about ten times the islands or steps."""

    make: Callable[[int], str]
    smaller: int
    larger: int
    commands: list[str]


def output(*arguments: str, text: str = "") -> str:
    return subprocess.run([sys.argv[1], *arguments], input=text, capture_output=True, text=True, check=True).stdout


@cache
def sound(side: int) -> str:
    return output("generate", "--size", f"{side}x{side}", "--grade", "hard", "--seed", "1")


def with_slips(side: int, count: int) -> str:
    """`count` clues are raised by 1. With two, the total stays even and does not give the slip away."""
    cells = list(sound(side))
    for index in random.Random(1).sample([index for index, cell in enumerate(cells) if cell in "234"], count):
        cells[index] = str(int(cells[index]) + 1)
    return "".join(cells)


def full_grid(clue: int, side: int) -> str:
    return (str(clue) * side + "\n") * side


def played(puzzle: str, share: float, mistakes: int) -> str:
    """A share of the bridges of a solution, with up to so many of its singles doubled."""
    dice = random.Random(1)
    solution = json.loads(output("solve", "-", "--first", "--format", "json", text=puzzle))["bridges"]
    bridges = [bridge for bridge in solution if dice.random() < share]
    singles = [bridge for bridge in bridges if bridge[4] == 1]
    for bridge in dice.sample(singles, min(mistakes, len(singles))):
        bridge[4] = 2
    return json.dumps({"grid": puzzle.split(), "played": bridges})


def frame(side: int) -> str:
    """A ring of 3s with a single bridge all round. It has two solutions, so the hint is a choice."""
    last = side - 1
    across = [[at, edge, at + 1, edge, 1] for at in range(last) for edge in (0, last)]
    down = [[edge, at, edge, at + 1, 1] for at in range(last) for edge in (0, last)]
    inner = ["3" + "." * (side - 2) + "3"] * (side - 2)
    return json.dumps({"grid": ["3" * side, *inner, "3" * side], "played": across + down})


FAMILIES = {
    "sound": Family(sound, 95, 300, EVERY_COMMAND),
    "one-slip": Family(lambda side: with_slips(side, 1), 95, 300, EVERY_COMMAND),
    "two-slips": Family(lambda side: with_slips(side, 2), 95, 300, EVERY_COMMAND),
    "fours": Family(lambda side: full_grid(4, side), 10, 32, EVERY_COMMAND),
    "twos": Family(lambda side: full_grid(2, side), 32, 100, EVERY_COMMAND),
    "odd-twos": Family(lambda side: full_grid(2, side), 13, 41, EVERY_COMMAND),
    "staircase": Family(
        lambda steps: "stairs:" + ",".join(["2"] * steps), 3001, 30001, ["solve", "report", "explain", "deductions"]
    ),
    "half-played": Family(lambda side: played(sound(side), 0.5, 0), 95, 300, ["hint"]),
    "solved": Family(lambda side: played(sound(side), 1, 0), 95, 300, ["hint"]),
    "choice": Family(frame, 26, 251, ["hint"]),
    "one-mistake": Family(lambda side: played(sound(side), 0.5, 1), 95, 300, ["hint"]),
    "all-doubled": Family(lambda side: played(sound(side), 1, side * side), 24, 77, ["hint"]),
    "fours-doubled": Family(lambda side: played(full_grid(4, side), 1, side * side), 14, 44, ["hint"]),
}

TIMED_COMMANDS = [
    ["solve"],
    ["explain"],
    ["explain", "--format", "html"],
    ["hint"],
    ["deductions"],
    ["report"],
    ["report", "--impact"],
    ["repair"],
    ["convert", "--to", "html"],
]


def measure(arguments: list[str]) -> Cost:
    command = [sys.argv[1], *arguments, "--jobs", "1"]
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    resource.prlimit(child.pid, resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
    usage = os.wait4(child.pid, 0)[2]
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def on_puzzle(arguments: list[str], puzzle: str) -> Cost:
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(puzzle)
        file.flush()
        return measure([*arguments, file.name])


def as_json(command: str, puzzle: str) -> Cost:
    return on_puzzle([command, "--format", "json"], puzzle)


def show(name: str, first: Cost, second: Cost) -> None:
    slower = second.seconds / max(first.seconds, LEAST_SECONDS)
    growth = f"{slower:6.1f} x time {second.megabytes / first.megabytes:5.1f} x memory"
    print(f"{name:28} {first.seconds:7.2f} s {second.seconds:7.2f} s {second.megabytes:6.0f} MB {growth}", flush=True)


def show_generating() -> None:
    for grade in GRADES:
        order = ["generate", "--grade", grade, "--seed", "1", "--count", str(PUZZLES_GENERATED), "--size"]
        show(f"generate {grade}", measure([*order, "95x95"]), measure([*order, "300x300"]))


def show_ratios() -> None:
    for command, name, puzzle in [("repair", "fours-14", full_grid(4, 14)), ("deductions", "300x300", sound(300))]:
        show(f"explain, {command} {name}", as_json("explain", puzzle), as_json(command, puzzle))


def show_timeouts() -> None:
    for name, puzzle in [("sound", sound(200)), ("two-slips", with_slips(200, 2))]:
        for arguments in TIMED_COMMANDS:
            start = time.monotonic()
            cost = on_puzzle([*arguments, "--timeout", "0.3"], puzzle)
            took = f"{time.monotonic() - start:5.2f} s by the clock, {cost.seconds:5.2f} s of CPU"
            print(f"{name + ' ' + ' '.join(arguments):32} --timeout 0.3: {took}", flush=True)


OTHERS = {"generate": show_generating, "ratios": show_ratios, "timeouts": show_timeouts}

if __name__ == "__main__":
    for wanted in sys.argv[2:] or [*FAMILIES, *OTHERS]:
        if wanted in OTHERS:
            OTHERS[wanted]()
            continue
        family = FAMILIES[wanted]
        small = family.make(family.smaller)
        large = family.make(family.larger)
        for each in family.commands:
            show(f"{wanted} {each}", as_json(each, small), as_json(each, large))
