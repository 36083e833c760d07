#!/usr/bin/env python3
"""Hold the command to its targets on the puzzles in ../shared, and print the figures.

    .ci/corpus.py target/release/hashiwise

Needs `pip install python-sat`, for the auditor and the SAT model in ../shared/tools.
"""

import json
import random
import statistics
import subprocess
import sys
import tempfile
from bisect import bisect_left, bisect_right
from collections import Counter
from itertools import accumulate
from pathlib import Path
from typing import Any

SHARED = Path(__file__).resolve().parents[2] / "shared"
sys.path.insert(0, str(SHARED / "tools"))

from audit_trace import Audit
from hashi_sat import Board, verdict
from judge_story import Tally

Json = dict[str, Any]
GRADES = ["easy", "medium", "hard", "expert", "master"]
# The published figures of docs/grading.md: the puzzles of janko.jsonl that each grade and those below it take in,
# and the least rank correlation of the score with each publisher's grades, a little under today's.
SOLVED_UP_TO = [90, 287, 406, 441, 455]
CORRELATIONS = {"janko": 0.66, "neuman": 0.92}


def run(*arguments: str, text: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.argv[1], *arguments], input=text, capture_output=True, text=True, check=False)


def parse(text: str) -> list[Json]:
    return [json.loads(line) for line in text.splitlines()]


def dump(records: list[Json]) -> str:
    return "".join(json.dumps(record) + "\n" for record in records)


def corpus(name: str) -> list[Json]:
    return parse((SHARED / "corpus" / f"{name}.jsonl").read_text())


def over(records: list[Json], command: str, *flags: str) -> list[Json]:
    form = "jsonl" if command == "report" else "json"
    results = parse(run(command, "-", "--format", form, *flags, text=dump(records)).stdout)
    expect(len(results) == len(records), f"{command} answered {len(results)} of {len(records)}", quiet=True)
    return results


def expect(holds: bool, claim: str, quiet: bool = False) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    if not quiet:
        print(f"ok: {claim}")


def least_method(answer: Json) -> str:
    return str(answer.get("least_method", answer["method"]))


def explained(name: str) -> list[Json]:
    """The traces of a set, checked by both checkers and against the other commands."""
    records = corpus(name)
    traces = over(records, "explain")
    for record, trace, result, rating in zip(records, traces, over(records, "solve"), over(records, "report")):
        told = {(answer["verdict"], least_method(answer)) for answer in (trace, result, rating)}
        expect(told == {(record["expect"], result["method"])}, f"{record['id']}: {told}", quiet=True)
        if "solution" in record:
            expect(sorted(result["bridges"]) == sorted(record["solution"]), f"{record['id']}'s answer", quiet=True)
        Audit(trace).run()
    by_logic = [trace for trace in traces if trace["method"] != "search" or trace["verdict"] == "multiple"]
    expect(run("verify", "-", text=dump(by_logic)).returncode == 0, f"{name}: {len(by_logic)} traces verify")
    steps = [link for trace in traces for step in trace["steps"] for link in [step, *step.get("chain", [])]]
    islands, uses = (statistics.mean(len(step[key]) for step in steps) for key in ("islands", "uses"))
    expect(islands <= 2.5 and uses <= 4, f"{name}: a step cites {islands:.2f} islands and {uses:.2f} steps")
    return traces


def codingame() -> None:
    for record, trace in zip(corpus("codingame"), explained("codingame")):
        method = "search" if record["expect"] == "multiple" else "rules"
        grid = record["grid"]
        answer = run("solve", "-", "--format", "codingame", text="\n".join([str(len(grid[0])), str(len(grid)), *grid]))
        bridges = [[int(number) for number in line.split()] for line in answer.stdout.splitlines()]
        expect(least_method(trace) == method and Board(record).is_solution(bridges), record["id"], quiet=True)


def judged(traces: list[Json]) -> dict[str, float]:
    tally = Tally()
    for trace in traces:
        tally.add(trace)
    return dict(tally.figures())


def orientations(grid: list[str]) -> list[list[str]]:
    turns = [grid]
    for _ in range(3):
        turns.append(["".join(column) for column in zip(*turns[-1][::-1])])
    return turns + [turn[::-1] for turn in turns]


def symmetry() -> None:
    records = corpus("janko") + corpus("hardest") + [record for record in corpus("slow") if record["id"] == "mirror"]
    turned = [{"id": record["id"], "grid": grid} for record in records for grid in orientations(record["grid"])]
    facts = set()
    for result, rating in zip(over(turned, "solve"), over(turned, "report")):
        facts.add((result["id"], result["method"], *(rating[key] for key in ("verdict", "method", "grade", "score"))))
    expect(len(facts) == len(records), f"{len(records)} puzzles rate the same in all eight orientations")


def janko() -> None:
    traces = explained("janko")
    methods = Counter(map(least_method, traces))
    expect(not methods["search"] and methods["rules"] >= SOLVED_UP_TO[3], f"janko: {dict(methods)}")
    chains = [len(step["chain"]) for trace in traces for step in trace["steps"] if "chain" in step]
    median, longest = statistics.median(chains), max(chains)
    expect(median <= 8 and longest <= 16, f"janko: {len(chains)} chains, median {median}, longest {longest}")
    story = judged(traces)
    is_lean = story["needless"] <= 0.02 * story["hard steps"] and story["large"] <= 5
    expect(is_lean and story["leaps %"] <= 8, f"janko: {story}")
    grades = Counter(trace["grade"] for trace in traces)
    solved = list(accumulate(grades[grade] for grade in GRADES))
    expect(all(now >= published for now, published in zip(solved, SOLVED_UP_TO)), f"janko: levels finish {solved}")
    basic = sum(result["method"] == "rules" for result in over(corpus("janko"), "solve", "--logic", "basic"))
    expect(basic >= SOLVED_UP_TO[1], f"janko: levels 1 and 2 finish {basic}")


def ranks(values: list[float]) -> list[float]:
    """Equal values share the mean of their ranks."""
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]


def scores() -> None:
    ratings = over(corpus("graded"), "report")
    for publisher, least in CORRELATIONS.items():
        own = [rating for rating in ratings if rating["extra"]["set"] == publisher]
        ours = ranks([rating["score"] for rating in own])
        theirs = ranks([rating["extra"]["rank"] for rating in own])
        correlation = statistics.correlation(ours, theirs)
        expect(correlation >= least, f"{publisher}: scores and grades correlate by {correlation:.2f} over {len(own)}")


def typos() -> None:
    broken = [trace for trace in explained("typos") if trace["verdict"] == "unsolvable"]
    lengths = [len(trace["steps"]) for trace in broken if trace["method"] != "search"]
    median = statistics.median(lengths)
    expect(len(lengths) >= 0.98 * len(broken) and median <= 8, f"typos: {len(lengths)} refuted, median {median} steps")


def coelho() -> None:
    records = corpus("coelho")
    for record, result in zip(records, over(records, "solve")):
        board, answers = Board(record), [result["bridges"], result.get("other", [])]
        are_two = all(map(board.is_solution, answers)) and answers[0] != answers[1]
        expect(result["verdict"] == "multiple" and are_two, record["id"], quiet=True)
    print(f"ok: coelho: two solutions each for {len(records)}")
    # In these, a planned chain is overtaken by the steps before it.
    overtaken = [record for record in records if record["id"] in ("Hs_16_100_75_10_006", "Hs_34_400_50_10_010")]
    verified = run("verify", "-", text=dump(over(overtaken, "explain")))
    expect(len(overtaken) == 2 and verified.returncode == 0, "coelho: overtaken chains are told afresh")


def hint(record: Json, played: dict[tuple[int, ...], int]) -> Json:
    with tempfile.NamedTemporaryFile("w") as file:
        file.writelines(" ".join(map(str, [*channel, count])) + "\n" for channel, count in played.items())
        file.flush()
        position = ["--played", file.name] if played else []
        return parse(run("hint", "-", "--format", "json", *position, text=dump([record])).stdout)[0]


def hints() -> None:
    dice, given, slips = random.Random(1), 0, 0
    for record in corpus("janko")[::9][:50]:
        answer = {tuple(row[:4]): row[4] for row in record["solution"]}
        channels = [a + b for a, b in Board(record).channels]
        played: dict[tuple[int, ...], int] = {}
        while (advice := hint(record, played))["status"] == "move":
            if dice.random() < 0.15:
                wrong = dice.choice([channel for channel in channels if answer.get(channel, 0) < 2])
                named = hint(record, played | {wrong: answer.get(wrong, 0) + 1}).get("remove")
                expect(named == [[*wrong, 1]], f"{record['id']}: {named} for a slip on {wrong}", quiet=True)
                slips += 1
            played[tuple(advice["move"][:4])] = advice["move"][4]
            given += 1
        expect(advice["status"] == "solved" and played == answer, f"{record['id']}: hints end in {advice}", quiet=True)
    print(f"ok: {given} hints lead through 50 puzzles, and {slips} slips are named")


def generated() -> None:
    for grade in GRADES:
        order = ["--size", "15x12", "--grade", grade, "--count", "100", "--seed", "1", "--format", "jsonl"]
        records = parse(run("generate", *order).stdout)
        distinct = {tuple(record["grid"]) for record in records if verdict(record) == "unique"}
        grades = {rating["grade"] for rating in over(records, "report")}
        expect(len(distinct) == 100 and grades == {grade}, f"100 distinct, unique, {grade} puzzles")


def needed_rules() -> None:
    rules = json.loads(run("rules", "--format", "json").stdout)
    made = 0
    # A contradiction that is kept out of chains occurs in no sound puzzle.
    for rule in (rule for rule in rules if rule["puzzle"] == "hashi" and (rule["cost"] or rule["in_chains"])):
        laws = [] if rule["example"]["puzzle"].get("loops", True) else ["--no-loops"]
        order = run("generate", "--size", "15x12", "--needs", rule["id"], "--seed", "1", "--format", "jsonl", *laws)
        expect(order.returncode == 0, f"--needs {rule['id']}: {order.stderr}", quiet=True)
        logic = ["--logic", "rules"] if rule["level"] == 4 and rule["cost"] else []
        (trace,) = over(parse(order.stdout), "explain", *logic)
        used = {link["rule"] for step in trace["steps"] for link in [step, *step.get("chain", [])]}
        expect(trace["verdict"] == "unique" and rule["id"] in used, f"--needs {rule['id']}", quiet=True)
        made += 1
    expect(made > 0, f"--needs yields a puzzle for each of {made} rules")


if __name__ == "__main__":
    codingame()
    explained("edge-cases")
    Audit(over([record for record in corpus("slow") if record["id"] == "four-bridges-no-loops"], "explain")[0]).run()
    for check in (janko, scores, symmetry, typos, coelho, hints, generated, needed_rules):
        check()
