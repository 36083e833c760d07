#!/usr/bin/env python3
"""Measure how batches scale: memory against their length, and time against the number of jobs.

    benches/batch.py target/release/hashiwise [PUZZLES]

It has hashiwise make 2,000 small puzzles, repeats them to 10,000 and to PUZZLES lines (a million
by default), and runs `solve` and `report` on both. It exits with 1 if the long batch takes more
than twice the memory of the short one, beyond what a summary needs to name repeated puzzles, or if
two jobs are not 1.7 times as fast as one. It needs Linux, for a process's peak memory, and two idle cores.
"""

import itertools
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SHORT = 10_000
MOST_MEMORY_RATIO = 2.0
# A summary names the puzzles that a batch repeats, and here all of them are repeated.
SUMMARY_BYTES_A_PUZZLE = 150
LEAST_SPEED_UP = 1.7
ROUNDS = 3
COMMANDS = (["solve", "--format", "json"], ["report", "--format", "jsonl"], ["report"])


def peak_megabytes(command: list[str]) -> float:
    """The peak resident memory. It is polled, since `wait4` would count this script's as well."""
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        status = Path(f"/proc/{process.pid}/status")
        while process.poll() is None:
            if found := re.search(r"VmHWM:\s*(\d+)", status.read_text()):
                peak = max(peak, int(found[1]))
            time.sleep(0.002)
    if process.returncode != 0:
        raise subprocess.CalledProcessError(process.returncode, command)
    return peak / 1024


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def write_batch(path: Path, puzzles: list[str], length: int) -> None:
    with path.open("w") as file:
        file.writelines(itertools.islice(itertools.cycle(puzzles), length))


def main() -> int:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    hashiwise = sys.argv[1]
    length = int(sys.argv[2]) if len(sys.argv) == 3 else 1_000_000
    generate = [hashiwise, "generate", "--size", "7x7", "--count", "2000", "--seed", "1", "--format", "tatham"]
    puzzles = subprocess.check_output(generate, text=True).splitlines(keepends=True)

    print(f"| Command | Jobs | MB, {SHORT:,} | MB, {length:,} | Ratio | Seconds | Speed-up |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    met = True
    with tempfile.TemporaryDirectory() as folder:
        short, long = Path(folder, "short.txt"), Path(folder, "long.txt")
        write_batch(short, puzzles, SHORT)
        write_batch(long, puzzles, length)
        for arguments in COMMANDS:
            runs = [[hashiwise, *arguments, "--jobs", str(jobs)] for jobs in (1, 2)]
            # The two take turns, so that a busy spell on the machine slows both.
            rounds = [[seconds([*run, str(long)]) for run in runs] for _ in range(ROUNDS)]
            best = [min(times) for times in zip(*rounds, strict=True)]
            for jobs, (run, taken) in enumerate(zip(runs, best, strict=True), start=1):
                small, large = (peak_megabytes([*run, str(batch)]) for batch in (short, long))
                names = SUMMARY_BYTES_A_PUZZLE * length / 1e6 if arguments == ["report"] else 0
                met &= large <= MOST_MEMORY_RATIO * small + names
                print(
                    f"| `{' '.join(arguments)}` | {jobs} | {small:.1f} | {large:.1f} | {large / small:.2f} "
                    f"| {taken:.2f} | {best[0] / taken:.2f} |",
                    flush=True,
                )
            met &= best[0] >= LEAST_SPEED_UP * best[1]
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
