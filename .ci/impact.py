#!/usr/bin/env python3
"""Hold `report --impact`, `compare` and outlines to whole runs on the published puzzles in ../shared.

    .ci/impact.py target/release/hashiwise
"""

import json
import resource
import tempfile
from pathlib import Path

from corpus import GRADES, SHARED, Json, expect, parse, run

PUZZLES = str(SHARED / "corpus" / "janko.jsonl")
FACTS = ["verdict", "method", "grade"]
METHODS = ["rules", "what-if", "search"]


def timed(*arguments: str) -> tuple[str, float]:
    """What a command prints, and the seconds of processor time that it took."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    text = run(*arguments).stdout
    return text, resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before


def risen(before: list[Json], after: list[Json], key: str, order: list[str]) -> list[str]:
    rank = [*order, None].index
    return [old["id"] for old, new in zip(before, after, strict=True) if rank(new[key]) > rank(old[key])]


def impact(folder: Path) -> None:
    ratings, plain = timed("report", PUZZLES, "--format", "jsonl")
    summary, weighed = timed("report", PUZZLES, "--format", "json", "--impact")
    print(f"--impact takes {weighed:.2f} s, {weighed / plain:.1f} times a plain report")
    stored = folder / "ratings.jsonl"
    stored.write_text(ratings)
    expect(run("compare", str(stored), "-", text=ratings).returncode == 0, "two equal runs compare equal")

    before = parse(ratings)
    worths = json.loads(summary)["impact"]
    for name, worth in worths.items():
        fewer = run("report", PUZZLES, "--format", "jsonl", "--without", name).stdout
        after = parse(fewer)
        expect(worth["lost"] == risen(before, after, "method", METHODS), f"lost without {name}", quiet=True)
        expect(worth["harder"] == risen(before, after, "grade", GRADES), f"harder without {name}", quiet=True)
        named = [line["id"] for line in parse(run("compare", str(stored), "-", "-f", "json", text=fewer).stdout)]
        pairs = zip(before, after, strict=True)
        changed = [old["id"] for old, new in pairs if any(old[key] != new[key] for key in FACTS)]
        expect(named == changed, f"compare without {name}", quiet=True)
    expect(len(worths) > 5, f"--impact and compare agree with --without on {len(worths)} rules and families")


def outlines(folder: Path) -> None:
    stored = folder / "traces.jsonl"
    run("explain", PUZZLES, "--format", "json", "--output", str(stored))
    total = len(stored.read_text().splitlines())
    changes = folder / "rules"
    changes.mkdir()
    worst = 0
    for rule in json.loads(run("rules", "--format", "json").stdout):
        if (rule["puzzle"], rule["level"]) != ("hashi", 1):
            continue
        for cost in {1, 9} - {rule["cost"]}:
            (changes / "cost.yaml").write_text(json.dumps({"version": 1, "id": rule["id"], "cost": cost}))
            traces = run("explain", PUZZLES, "--format", "json", "--rules", str(changes)).stdout
            compared = run("compare", str(stored), "-", "--on", "outline", "--format", "json", text=traces)
            changed = len(parse(compared.stdout))
            holds = compared.returncode < 2 and changed <= total * 0.05
            expect(holds, f"{rule['id']} at {cost}: {changed} outlines change {compared.stderr}", quiet=True)
            worst = max(worst, changed)
    expect(total > 0, f"the cost of a level 1 rule changes at most {worst} of {total} outlines")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        impact(Path(scratch))
        outlines(Path(scratch))
