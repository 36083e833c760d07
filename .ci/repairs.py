#!/usr/bin/env python3
"""Plant slips in the published puzzles of ../shared, and hold `repair` to finding them.

    .ci/repairs.py target/release/hashiwise

Needs `pip install python-sat`, for the SAT model in ../shared/tools.
"""

import random
from collections.abc import Callable

from corpus import Json, corpus, expect, over
from hashi_sat import verdict

Cell = tuple[int, int]
Clues = dict[Cell, int]
Slip = Callable[[Clues, list[Cell], random.Random], None]


def mistyped(clues: Clues, _: list[Cell], dice: random.Random) -> None:
    cell = dice.choice(list(clues))
    clues[cell] = dice.choice([clue for clue in range(1, 9) if clue != clues[cell]])


def left_out(clues: Clues, _: list[Cell], dice: random.Random) -> None:
    del clues[dice.choice(list(clues))]


def one_too_many(clues: Clues, water: list[Cell], dice: random.Random) -> None:
    clues[dice.choice(water)] = dice.choice(list(clues.values()))


def moved(clues: Clues, water: list[Cell], dice: random.Random) -> None:
    old, new = dice.choice([(a, b) for a in clues for b in water if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1])
    clues[new] = clues.pop(old)


def clues_of(record: Json) -> Clues:
    return {(x, y): int(clue) for y, row in enumerate(record["grid"]) for x, clue in enumerate(row) if clue != "."}


def with_clues(record: Json, clues: Clues) -> Json:
    grid = ["".join(str(clues.get((x, y), ".")) for x in range(len(row))) for y, row in enumerate(record["grid"])]
    return {"id": record["id"], "grid": grid}


def planted(record: Json, slip: Slip, dice: random.Random) -> Json:
    clues = clues_of(record)
    water = [(x, y) for y, row in enumerate(record["grid"]) for x, clue in enumerate(row) if clue == "."]
    slip(clues, water, dice)
    return with_clues(record, clues)


def repaired(record: Json, found: Json) -> list[Json]:
    """The puzzle after each repair, which the SAT model must find unique."""
    results = []
    for repair in found["repairs"]:
        clues = clues_of(record) | {tuple(change["cell"]): change["to"] for change in repair["changes"]}
        results.append(with_clues(record, {cell: clue for cell, clue in clues.items() if clue}))
        expect(verdict(results[-1]) == "unique", f"{record['id']}: {repair} leaves one solution", quiet=True)
    return results


def slips() -> None:
    originals, dice = corpus("janko")[::4][:100], random.Random(1)
    for slip in (mistyped, left_out, one_too_many, moved):
        records = [planted(record, slip, dice) for record in originals]
        ranks, listed = [], 0
        for original, record, found in zip(originals, records, over(records, "repair")):
            if found["verdict"] != "unique":
                grids = [result["grid"] for result in repaired(record, found)]
                expect(original["grid"] in grids, f"{slip.__name__}: {record} gets its original back", quiet=True)
                ranks.append(grids.index(original["grid"]))
                listed += len(grids)
        first, top = (sum(rank < limit for rank in ranks) for limit in (1, 3))
        figures = f"of {len(ranks)} originals, {first} come first and {top} in the first three, among {listed} repairs"
        expect(top >= 0.6 * len(ranks), f"{slip.__name__}: {figures}")


def typos() -> None:
    records = [record for record in corpus("typos") if record["expect"] != "unique"]
    mended = sum(bool(repaired(record, found)) for record, found in zip(records, over(records, "repair")))
    expect(mended == len(records), f"typos: {mended} of {len(records)} broken puzzles get a repair")


if __name__ == "__main__":
    slips()
    typos()
