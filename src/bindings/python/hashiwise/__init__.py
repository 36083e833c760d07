"""Solves Hashi (Bridges) puzzles and Penrose staircases by logic, and explains every deduction.

>>> import hashiwise
>>> hashiwise.solve("2.2/.../2.2").verdict
'unique'

The functions here use the built-in rules and all logic. A `Solver` has the same ones, with a choice of both.
"""

from ._game import Game
from ._inputs import ChannelLike, PositionLike, PuzzleLike
from ._native import VERSION, InputError
from ._reading import read
from ._results import (
    Deductions,
    Hint,
    Judgement,
    Lesson,
    Outcome,
    Puzzle,
    Rating,
    Repairs,
    Result,
    Rule,
    Step,
    Trace,
    Unreadable,
    Verification,
)
from ._solver import Solver

__version__ = VERSION

_standard = Solver()
parse = _standard.parse
solve = _standard.solve
explain = _standard.explain
rate = _standard.rate
hint = _standard.hint
deductions = _standard.deductions
repair = _standard.repair
generate = _standard.generate
course = _standard.course
book = _standard.book
drill = _standard.drill
drills_in = _standard.drills_in
judge = _standard.judge
retell = _standard.retell
verify = _standard.verify
rules = _standard.rules
game = _standard.game
solve_all = _standard.solve_all
rate_all = _standard.rate_all
explain_all = _standard.explain_all

__all__ = [
    "ChannelLike",
    "Deductions",
    "Game",
    "Hint",
    "InputError",
    "Judgement",
    "Lesson",
    "Outcome",
    "PositionLike",
    "Puzzle",
    "PuzzleLike",
    "Rating",
    "Repairs",
    "Result",
    "Rule",
    "Solver",
    "Step",
    "Trace",
    "Unreadable",
    "Verification",
    "book",
    "course",
    "deductions",
    "drill",
    "drills_in",
    "explain",
    "explain_all",
    "game",
    "generate",
    "hint",
    "judge",
    "parse",
    "rate",
    "rate_all",
    "read",
    "repair",
    "retell",
    "rules",
    "solve",
    "solve_all",
    "verify",
]
