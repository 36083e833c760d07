#!/usr/bin/env python3
"""Hold generated boards to the look of the published ones in ../shared, and print the figures.

    .ci/looks.py target/release/hashiwise
"""

from statistics import mean

from corpus import GRADES, Json, corpus, expect, over, parse, run
from hashi_sat import Board

# How far a figure of generated boards may lie from the published one.
TOLERANCE = {
    "islands per cell": 0.02,
    "clues of 1 or 2": 0.1,
    "clues over 4": 0.05,
    "bridges of length 2": 0.08,
    "bridges over length 3": 0.04,
    "double bridges": 0.15,
    "crossings per island": 0.2,
}


def figures(records: list[Json]) -> dict[str, float]:
    boards = [Board(record) for record in records]
    clues = [clue or 0 for board in boards for clue in board.clue.values()]
    bridges = [bridge for result in over(records, "solve") for bridge in result["bridges"]]
    lengths = [x2 - x1 + y2 - y1 for x1, y1, x2, y2, _ in bridges]
    grids = [record["grid"] for record in records]
    return {
        "islands per cell": len(clues) / sum(len(grid) * len(grid[0]) for grid in grids),
        "empty lines": mean(sum(set(line) == {"."} for line in [*grid, *zip(*grid)]) for grid in grids),
        "clues of 1 or 2": mean(clue <= 2 for clue in clues),
        "clues over 4": mean(clue > 4 for clue in clues),
        "bridges of length 2": mean(length == 2 for length in lengths),
        "bridges over length 3": mean(length > 3 for length in lengths),
        "double bridges": mean(bridge[4] == 2 for bridge in bridges),
        "crossings per island": sum(len(board.crossings) for board in boards) / len(clues),
    }


def generated(size: str, grades: str) -> list[Json]:
    return parse(run("generate", "--size", size, "--grade", grades, "-n", "40", "--seed", "1", "-f", "jsonl").stdout)


def main() -> None:
    published = figures([record for record in corpus("janko") if len(record["grid"]) == len(record["grid"][0]) == 13])
    ours = figures(generated("13x13", ",".join(GRADES)))
    for name, figure in published.items():
        is_alike = abs(ours[name] - figure) <= TOLERANCE.get(name, 1)
        expect(is_alike, f"13x13, {name}: {ours[name]:.2f}, and {figure:.2f} in published puzzles")
    for size in ("9x13", "15x15"):
        for grade in GRADES:
            ours = figures(generated(size, grade))
            density, empty = ours["islands per cell"], ours["empty lines"]
            expect(density >= 0.3 and empty <= 1, f"{size} {grade}: density {density:.3f}, {empty:.2f} empty lines")


if __name__ == "__main__":
    main()
