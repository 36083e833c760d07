"""The solver, and batches on all cores."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Literal, TypeVar

from . import _native
from ._engine import ask, to_json
from ._game import Game
from ._inputs import ChannelLike, PositionLike, PuzzleLike, position_text, puzzle_text
from ._results import (
    Deductions,
    Grade,
    Hint,
    Judgement,
    Lesson,
    Outcome,
    Puzzle,
    Rating,
    Repairs,
    Rule,
    Trace,
    Unreadable,
    Verification,
)

Folder = str | os.PathLike[str]
T = TypeVar("T")


class Solver:
    """A rule set and a choice of logic. One solver can serve many puzzles and threads, and can be pickled.

    `rules` are folders of rule files, later ones lying over earlier ones, and `rule_files` the texts of
    further ones by name. `only` and `without` name rules or families. `timeout` is in seconds.
    The rest are as the command's flags.
    """

    def __init__(
        self,
        *,
        rules: Folder | Iterable[Folder] = (),
        rule_files: Mapping[str, str] | None = None,
        encoding: str = "utf-8",
        only: str | Iterable[str] | None = None,
        without: str | Iterable[str] = (),
        language: str = "en",
        logic: Literal["counting", "basic", "rules", "what-if"] = "what-if",
        search: Literal["off", "algorithm-x", "adaptive"] = "adaptive",
        budget: int | None = None,
        timeout: float | None = None,
    ) -> None:
        folders = [rules] if isinstance(rules, str | os.PathLike) else list(rules)
        settings = {
            "rule_folders": [os.fspath(folder) for folder in folders],
            "rule_files": rule_files or {},
            "encoding": encoding,
            "only": None if only is None else _names(only),
            "without": _names(without),
            "language": language,
            "logic": logic,
            "search": search,
            "budget": budget,
            "timeout": timeout,
        }
        self._engine = _native.Session(to_json(settings))
        # Another process may have another working directory.
        self._settings = to_json(settings | {"rule_folders": [os.path.abspath(folder) for folder in folders]})

    def __getstate__(self) -> str:
        return self._settings

    def __setstate__(self, settings: str) -> None:
        self._settings = settings
        self._engine = _native.Session(settings)

    def parse(self, puzzle: PuzzleLike) -> Puzzle:
        """The puzzle as a record."""
        return Puzzle(ask(self._engine, "parse", puzzle=puzzle_text(puzzle)))

    def solve(
        self, puzzle: PuzzleLike, *, goal: Literal["first", "unique", "all"] | None = None, limit: int | None = None
    ) -> Outcome:
        """The answer, and by default whether it is the only one. `limit` lists up to so many."""
        text = puzzle_text(puzzle)
        return Outcome(ask(self._engine, "solve", puzzle=text, goal=goal, limit=limit), text)._told_by(self._engine)

    def explain(
        self, puzzle: PuzzleLike, played: PositionLike | None = None, *, why: ChannelLike | None = None
    ) -> Trace:
        """The reasoning, from the start or from `played`. With `why`, only what fixes that channel."""
        trace = ask(self._engine, "explain", puzzle=puzzle_text(puzzle), played=position_text(played), why=why)
        return Trace(trace)._told_by(self._engine)

    def retell(self, trace: Mapping[str, Any]) -> Trace:
        """The trace with each step worded afresh from its argument, by this solver's rules and in its language."""
        return Trace(ask(self._engine, "retell", trace=trace))._told_by(self._engine)

    def rate(self, puzzle: PuzzleLike) -> Rating:
        """The grade, the score and the uses of each rule."""
        return Rating(ask(self._engine, "rate", puzzle=puzzle_text(puzzle)))

    def hint(self, puzzle: PuzzleLike, played: PositionLike | None = None) -> Hint:
        """The next move or the mistakes, in the position `played` or else the puzzle's own."""
        text = puzzle_text(puzzle)
        return Hint(ask(self._engine, "hint", puzzle=text, played=position_text(played)), text)._told_by(self._engine)

    def deductions(self, puzzle: PuzzleLike, played: PositionLike | None = None) -> Deductions:
        """Every deduction in the position `played`, or else in the puzzle's own."""
        found = ask(self._engine, "deductions", puzzle=puzzle_text(puzzle), played=position_text(played))
        return Deductions(found)._told_by(self._engine)

    def repair(self, puzzle: PuzzleLike) -> Repairs:
        """The changes that would give a broken puzzle exactly one solution."""
        return Repairs(ask(self._engine, "repair", puzzle=puzzle_text(puzzle)))

    def generate(
        self,
        width: int,
        height: int | None = None,
        *,
        grade: Grade | None = None,
        needs: str | None = None,
        lesson: str | None = None,
        seed: int = 0,
        index: int = 0,
        density: float | None = None,
        symmetric: bool = False,
        touching: bool = False,
        mask: Iterable[Sequence[int]] | None = None,
        islands: Iterable[Sequence[int]] | None = None,
        max_bridges: int = 2,
        loops: bool = True,
        connected: bool = True,
    ) -> Puzzle:
        """Puzzle number `index` of `seed`, with exactly one solution.

        `needs` is a rule's id, and `lesson` a lesson's. `mask` holds the cells `(x, y)` that may have an island,
        and `islands` those that must.
        """
        puzzle = ask(
            self._engine,
            "generate",
            width=width,
            height=width if height is None else height,
            grade=grade,
            needs=needs,
            lesson=lesson,
            seed=seed,
            index=index,
            density=density,
            symmetric=symmetric,
            touching=touching,
            mask=mask,
            islands=islands,
            max_bridges=max_bridges,
            loops=loops,
            connected=connected,
        )
        return Puzzle(puzzle)

    def course(self) -> list[Lesson]:
        """The lessons, in the order of teaching."""
        return [Lesson(lesson) for lesson in ask(self._engine, "course")]

    def book(self, format: Literal["html", "markdown"] = "html") -> str:
        """The course as a book, with the answers at the back."""
        text: str = ask(self._engine, "book", format=format)
        return text

    def drill(self, lesson: str, *, seed: int = 0, index: int = 0) -> Puzzle:
        """Drill number `index` of `seed` for a lesson: a small new puzzle, with its position."""
        return Puzzle(ask(self._engine, "drill", lesson=lesson, seed=seed, index=index))

    def drills_in(self, lesson: str, puzzle: PuzzleLike) -> list[Puzzle]:
        """Up to three drills for a lesson, cut from a puzzle of your own."""
        return [Puzzle(drill) for drill in ask(self._engine, "drills-in", lesson=lesson, puzzle=puzzle_text(puzzle))]

    def judge(self, lesson: str, drill: PuzzleLike, tried: PositionLike) -> Judgement:
        """The ruling on the bridges and marks that a learner adds to a drill."""
        details = {"lesson": lesson, "puzzle": puzzle_text(drill), "tried": position_text(tried)}
        return Judgement(ask(self._engine, "judge", **details))

    def verify(self, trace: Mapping[str, Any]) -> Verification:
        """Replays a trace with a checker that shares nothing with the solver."""
        return Verification(ask(self._engine, "verify", trace=trace))

    def rules(self) -> list[Rule]:
        """The rule set, with the rules that are switched off."""
        return [Rule(rule) for rule in ask(self._engine, "rules")]

    def game(self, puzzle: PuzzleLike, played: PositionLike | None = None) -> Game:
        """A game in the position `played`, or else in the puzzle's own."""
        return Game(self._engine.game(puzzle_text(puzzle), position_text(played)), self._engine)

    def solve_all(self, puzzles: Iterable[PuzzleLike], *, jobs: int | None = None) -> list[Outcome | Unreadable]:
        """`solve` for each puzzle, in order, on `jobs` threads: by default one per core."""
        return _batch(self.solve, puzzles, jobs)

    def rate_all(self, puzzles: Iterable[PuzzleLike], *, jobs: int | None = None) -> list[Rating | Unreadable]:
        """`rate` for each puzzle, in order, on `jobs` threads: by default one per core."""
        return _batch(self.rate, puzzles, jobs)

    def explain_all(self, puzzles: Iterable[PuzzleLike], *, jobs: int | None = None) -> list[Trace | Unreadable]:
        """`explain` for each puzzle, in order, on `jobs` threads: by default one per core."""
        return _batch(self.explain, puzzles, jobs)


def _names(names: str | Iterable[str]) -> list[str]:
    return names.split(",") if isinstance(names, str) else list(names)


def _batch(work: Callable[[PuzzleLike], T], puzzles: Iterable[PuzzleLike], jobs: int | None) -> list[T | Unreadable]:
    def attempt(puzzle: PuzzleLike) -> T | Unreadable:
        try:
            return work(puzzle)
        except (ValueError, OSError) as error:
            return Unreadable(id=puzzle.get("id", "") if isinstance(puzzle, Mapping) else "", error=str(error))

    if isinstance(puzzles, str | bytes | Mapping | os.PathLike):
        raise _native.InputError("a batch takes a list of puzzles, such as `read` gives")
    with ThreadPoolExecutor(os.cpu_count() if jobs is None else jobs) as pool:
        return list(pool.map(attempt, puzzles))
