#!/usr/bin/env python3
"""Time hashiwise beside its peers in one run, in CPU seconds on one core.

    benches/peers.py target/release/hashiwise              Tatham's solver and generator
    benches/peers.py target/release/hashiwise PUZZLES...   CaDiCaL, on standard puzzles in any format

The first needs Debian's sgt-puzzles, the second `pip install python-sat`. hashiwise is always
timed as a whole process; docs/speed.md says what each peer's time includes.
"""

import itertools
import json
import os
import resource
import statistics
import subprocess
import sys
import time
from collections import defaultdict

from pysat.solvers import Cadical195

Cell = tuple[int, int]
ONE_CORE = ["--jobs", "1"]
TATHAM = "sgt-bridges"


def timed(command: list[str], text: str = "", runs: int = 3) -> tuple[float, str]:
    """The median CPU time of some runs, and what the command printed."""
    times = []
    for _ in range(runs):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        printed = subprocess.run(command, input=text, capture_output=True, encoding="latin-1", check=True).stdout
        times.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)
    return statistics.median(times), printed


def compare(task: str, ours: float, theirs: float, count: int) -> None:
    print(f"{task:44} {ours / count * 1e3:9.3f} ms {theirs / count * 1e3:9.3f} ms {theirs / ours:8.2f} x")


def against_tatham(hashiwise: str) -> None:
    for side in (15, 30):
        making, ids = timed([TATHAM, "--generate", "100", f"{side}x{side}i30e10m2d2#1"], runs=1)
        ids *= 20
        # Its solver runs only to print solutions, so the cost of printing that much is taken off.
        idle, _ = timed([TATHAM, "--print", "1x1"])
        plain, page = timed([TATHAM, "--print", "1x1"], ids)
        solved, pages = timed([TATHAM, "--print", "1x1", "--with-solutions"], ids)
        solving = solved - idle - (plain - idle) * len(pages) / len(page)
        for command, form in (("solve", "json"), ("report", "jsonl")):
            ours, _ = timed([hashiwise, command, "-", "--format", form, *ONE_CORE], ids)
            compare(f"{command}, hard {side}x{side}", ours, solving, 2000)
    generate = [hashiwise, "generate", "--grade", "hard", "--seed", "1", *ONE_CORE]
    compare("generate, hard 30x30", timed([*generate, "--size", "30x30", "--count", "100"])[0], making, 100)
    compare("generate one 100x100; peer: 100 of 30x30", timed([*generate, "--size", "100x100"])[0], making, 1)


def channels(clues: dict[Cell, int]) -> list[list[Cell]]:
    """The cells of each channel, from end to end."""
    found, reach = [], max(map(max, clues)) + 1
    for (x, y), (dx, dy) in itertools.product(clues, ((1, 0), (0, 1))):
        ray = [(x + dx * step, y + dy * step) for step in range(reach)]
        if end := next((step for step in range(1, reach) if ray[step] in clues), 0):
            found.append(ray[: end + 1])
    return found


def cadical_seconds(grid: list[str]) -> float:
    """Variable 2c + 1 says that channel c has a bridge, and 2c + 2 that it has two."""
    clues = {(x, y): int(cell) for y, row in enumerate(grid) for x, cell in enumerate(row) if cell != "."}
    lines, solver, seconds = channels(clues), Cadical195(), 0.0
    at = defaultdict(list)
    for channel, cells in enumerate(lines):
        solver.add_clause([2 * channel + 1, -2 * channel - 2])
        if clues[cells[0]] == clues[cells[-1]] <= 2 < len(clues):
            solver.add_clause([-2 * channel - clues[cells[0]]])
        for cell in cells:
            at[cell].append(channel)
    for cell, here in at.items():
        if cell not in clues:
            solver.append_formula([[-2 * a - 1, -2 * b - 1] for a, b in itertools.combinations(here, 2)])
            continue
        for counts in itertools.product(range(3), repeat=len(here)):
            if sum(counts) == clues[cell] + 1:
                solver.add_clause([-2 * c - n for c, n in zip(here, counts) if n > 0])
            elif sum(counts) == clues[cell] - 1:
                solver.add_clause([2 * c + n + 1 for c, n in zip(here, counts) if n < 2])
    while True:
        start = time.process_time()
        if not solver.solve():
            sys.exit("a puzzle has no solution")
        seconds += time.process_time() - start
        model, groups = solver.get_model(), {island: {island} for island in clues}
        for cells in (cells for channel, cells in enumerate(lines) if model[2 * channel] > 0):
            smaller, larger = sorted((groups[cells[0]], groups[cells[-1]]), key=len)
            larger |= smaller
            groups.update(dict.fromkeys(smaller, larger))
        parts = [group for island, group in groups.items() if island == min(group)]
        if len(parts) == 1:
            return seconds
        for part in parts:
            solver.add_clause([2 * c + 1 for c, cells in enumerate(lines) if (cells[0] in part) != (cells[-1] in part)])


def against_cadical(hashiwise: str, inputs: list[str]) -> None:
    by_size = defaultdict(list)
    for line in timed([hashiwise, "convert", *inputs, "--to", "jsonl"], runs=1)[1].splitlines(keepends=True):
        by_size[round(sum(cell != "." for row in json.loads(line)["grid"] for cell in row), -2)].append(line)
    solve = [hashiwise, "solve", "-", "--format", "json", *ONE_CORE]
    for size, lines in sorted(by_size.items()):
        theirs = sum(cadical_seconds(json.loads(line)["grid"]) for line in lines)
        first, _ = timed([*solve, "--first", "--logic", "basic"], "".join(lines))
        compare(f"one solution, about {size} islands", first, theirs, len(lines))
        compare("  all logic and a verdict; peer: one solution", timed(solve, "".join(lines), 1)[0], theirs, len(lines))
        rating, _ = timed([hashiwise, "report", "-", "--format", "jsonl", *ONE_CORE], "".join(lines), 1)
        compare("  report; peer: one solution", rating, theirs, len(lines))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    os.environ["PATH"] += os.pathsep + "/usr/games"
    print(f"{'per puzzle':44} {'hashiwise':>12} {'peer':>12} {'speed-up':>10}")
    if sys.argv[2:]:
        against_cadical(sys.argv[1], sys.argv[2:])
    else:
        against_tatham(sys.argv[1])
