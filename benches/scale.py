#!/usr/bin/env python3
"""Measure how `solve` grows with the board, from ten thousand islands to a million.

    benches/scale.py target/release/hashiwise

It needs GNU time, which reports a process's own peak memory.
"""

import math
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable


def lattice(islands: int) -> list[str]:
    side = math.isqrt(islands)
    rim, inner = "4" + "6" * (side - 2) + "4", "6" + "8" * (side - 2) + "6"
    return [rim, *[inner] * (side - 2), rim]


def ring(islands: int) -> list[str]:
    """Two staggered rows, so that the ring is the only way round."""
    pairs = islands // 2 - 2
    return ["2" + "2." * pairs + "2", "2" + ".2" * pairs + "2"]


def ladder(islands: int) -> list[str]:
    """A ring whose two sides see each other, so that every rung has to be ruled out."""
    return ["2" * (islands // 2)] * 2


def measure(hashiwise: str, rows: list[str]) -> tuple[float, int]:
    """The least seconds of five runs, and the peak bytes."""
    with tempfile.NamedTemporaryFile("w") as file:
        file.write("\n".join(rows))
        file.flush()
        command, times = ["time", "-f", "%M", hashiwise, "solve", file.name, "--no-search", "--format", "json"], []
        for _ in range(5):
            start = time.perf_counter()
            done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=True)
            times.append(time.perf_counter() - start)
    return min(times), int(done.stderr.split()[-1]) * 1024


if __name__ == "__main__":
    shapes: list[Callable[[int], list[str]]] = [lattice, ring, ladder]
    for shape in shapes:
        before = None
        for islands in (10_000, 100_000, 1_000_000):
            seconds, peak = measure(sys.argv[1], shape(islands))
            growth = f"{seconds / before[0]:5.1f} x time {peak / before[1]:5.1f} x memory" if before else ""
            print(f"{shape.__name__:8}{islands:9} islands {seconds:7.3f} s {peak // islands:5} bytes each {growth}")
            before = (seconds, peak)
