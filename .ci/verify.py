"""Real traces must verify and fit their schema; on forged ones, `verify` must agree with the auditor."""

from __future__ import annotations

import copy
import importlib
import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml
from jsonschema import Draft202012Validator

Json = dict[str, Any]

BINARY = sys.argv[1]
CORPUS = Path("../shared/corpus")
SETS = [str(CORPUS / f"{name}.jsonl") for name in ("janko", "typos", "edge-cases", "codingame", "puzzlink")]
VARIANTS = [str(CORPUS / "tatham" / f"15x15{kind}d2.txt") for kind in ("m1", "m2L", "m3", "m4")]
STAIRS = ["stairs:6,1,2,6,5,3,5,2", "stairs:1", "stairs:1,1", "stairs:2,2,2,2,2"]
BAD = "1%1"
MOST_STEPS = 150
# What `verify` refuses and the auditor does not look at.
STRICTER = (
    "yet concludes a bound",
    "only at the head of a chain",
    "does not start with a supposition",
    "`guesses` is",
    "there is an `other` solution",
    "holds an answer",
    "than the steps allow",
)

audit_trace = importlib.import_module("audit_trace")


def run(*arguments: str, lines: list[Json] | None = None) -> list[Json]:
    text = "".join(json.dumps(line) + "\n" for line in lines or [])
    done = subprocess.run([BINARY, *arguments], input=text, capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1, 3) and BAD not in arguments:
        sys.exit(f"{arguments[0]} ended with {done.returncode}: {done.stderr}")
    return [json.loads(line) for line in done.stdout.splitlines()]


def verify(traces: list[Json]) -> list[Json]:
    findings = run("verify", "-", "--format", "json", lines=traces)
    assert len(findings) == len(traces)
    return findings


def validate(name: str, values: list[Json]) -> None:
    schema = json.loads(Path(f"docs/schemas/{name}.json").read_text())
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    assert values, name
    for value in values:
        validator.validate(value)
    print(f"{len(values)} values fit the schema of a {name}")


def check_schemas(traces: list[Json]) -> None:
    small = [*SETS[1:3], *STAIRS]
    validate("trace", traces[::8] + run("explain", *STAIRS, "--format", "json"))
    validate("record", [trace["puzzle"] for trace in traces])
    validate("result", run("solve", *small, "--format", "json", "--limit", "3"))
    validate("rating", run("report", *small, "--format", "jsonl"))
    for name, command in (("result", "solve"), ("trace", "explain"), ("rating", "report")):
        validate(name, run(command, "1.1", BAD, "--format", "jsonl" if name == "rating" else "json"))
    spellings: list[Json] = [{"grid": [[1, 0, 1]], "id": 7}, {"grid": "3x1:1a1", "marks": [[0, 0, 2, 0, 1]]}, {"islands": [[0, 0, 1]]}]
    validate("record", [*spellings, *run("convert", "-", lines=spellings)])
    validate("rule", [yaml.safe_load(path.read_text()) for path in sorted(Path("rules").glob("*/*.yaml")) if path.parent.name != "course"])
    with tempfile.NamedTemporaryFile("w") as played:
        print("0 0 2 0 2", file=played, flush=True)
        boards = ("2.2/.../2.2", "3.3/.../3.3", "2.2")
        validate("hint", [run("hint", b, "--played", played.name, "--format", "json")[0] for b in boards])


def every_step(trace: Json) -> list[Json]:
    return [inner for step in trace["steps"] for inner in (step, *step.get("chain", []))]


def forge_step(trace: Json, dice: random.Random) -> None:
    steps = every_step(trace)
    step, other = dice.choices(steps, [max(1, s["level"]) ** 3 for s in steps])[0], dice.choice(steps)

    def drop(items: list[Any]) -> None:
        del items[dice.randrange(len(items))]

    def shift(side: str) -> None:
        bound = dice.choice(step["concludes"])
        bound[side] = max(0, bound[side] + dice.choice((-1, 1)))

    edits: list[Callable[[], object]] = [
        lambda: drop(step["islands"]),
        lambda: drop(step["islands"]),
        lambda: drop(step["uses"]),
        lambda: drop(step["uses"]),
        lambda: drop(step["concludes"]),
        lambda: drop(step["chain"]),
        lambda: drop(trace["steps"]),
        lambda: shift("min"),
        lambda: shift("max"),
        lambda: step["concludes"].append(dict(dice.choice(other["concludes"]))),
        lambda: step["uses"].append(other["id"]),
        lambda: step.update(islands=other["islands"]),
        lambda: step.update(id=other["id"]),
        lambda: step.update(rule=dice.choice(("guess", "given", "suppose", "other"))),
        lambda: step.update(contradiction=not step.get("contradiction"), concludes=[]),
    ]
    dice.choice(edits)()


def forge_claim(trace: Json, dice: random.Random) -> None:
    puzzle = trace["puzzle"]

    def mistype() -> None:
        x, y = dice.choice(dice.choice(every_step(trace))["islands"])
        row = puzzle["grid"][y]
        puzzle["grid"][y] = row[:x] + dice.choice("?12345") + row[x + 1 :]

    def miscount(key: str) -> None:
        dice.choice(trace[key])[4] = dice.randrange(4)

    edits: list[Callable[[], object]] = [
        lambda: trace.update(verdict=dice.choice(("unique", "multiple", "unsolvable", "solvable", "unknown"))),
        lambda: trace.update(method=dice.choice(("rules", "what-if", "search")), guesses=0),
        lambda: trace.update(verdict="unique", other=trace.pop("other") and None),
        lambda: trace.update(other=trace["bridges"]),
        lambda: puzzle.update(connected=not puzzle.get("connected", True)),
        lambda: puzzle.update(loops=not puzzle.get("loops", True)),
        lambda: miscount("bridges"),
        lambda: miscount("other"),
        mistype,
    ]
    dice.choice(edits)()


def forgeries(traces: list[Json], count: int) -> list[Json]:
    dice, forged = random.Random(1), list[Json]()
    short = [trace for trace in traces if 0 < len(every_step(trace)) <= MOST_STEPS]
    while len(forged) < count:
        trace = copy.deepcopy(dice.choice(short))
        # The auditor knows nothing of arguments. tests/verify/numbers.rs forges those.
        for step in every_step(trace):
            del step["argument"]
        try:
            (forge_step if dice.randrange(4) else forge_claim)(trace, dice)
        except (KeyError, IndexError, ValueError):  # This trace has nothing of that kind to change.
            continue
        forged.append({key: value for key, value in trace.items() if value is not None})
    return forged


def audit(trace: Json) -> str | None:
    try:
        audit_trace.Audit(trace, readability=False).run()
    except audit_trace.Fault as fault:
        return str(fault)
    return None


def agree(finding: Json, fault: str | None) -> bool:
    if finding["validity"] == "invalid":
        return fault is not None or any(words in finding["reason"] for words in STRICTER)
    if "step" in finding:  # Past the limit on work; `main` sees to it that this is rare.
        return True
    return fault is None or (finding["validity"] == "unconfirmed" and fault.startswith("the verdict is"))


def main() -> int:
    traces = run("explain", *SETS, *VARIANTS, "--format", "json")
    for flags in (["--disconnected"], ["--no-loops"], ["--max-bridges", "3"], ["--logic", "basic"]):
        traces += run("explain", *SETS[1:3], *flags, "--format", "json")
    faults = []
    for trace, finding in zip(traces, verify(traces), strict=True):
        searched = trace["method"] == "search" and trace["verdict"] != "multiple" and "step" not in finding
        if finding["validity"] != "valid" and not (searched and finding["validity"] == "unconfirmed"):
            faults.append(f"a real trace: {finding}")
    print(f"{len(traces) - len(faults)} of {len(traces)} real traces verify")
    forged = forgeries(traces, int(sys.argv[2]))
    findings = verify(forged)
    for trace, finding in zip(forged, findings, strict=True):
        if not agree(finding, fault := audit(trace)):
            faults.append(f"a forgery: {finding}; the auditor says: {fault or 'sound'}")
    too_hard = sum(finding["validity"] == "unconfirmed" and "step" in finding for finding in findings)
    if too_hard * 500 > len(forged):
        faults.append(f"{too_hard} forgeries met the limit on work")
    print(f"{len(forged)} forgeries:", dict(Counter(finding["validity"] for finding in findings)))
    for line in faults[:20]:
        print(line)
    check_schemas(traces)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
