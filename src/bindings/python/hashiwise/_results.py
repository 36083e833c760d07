"""What the engine returns. Each result is a `dict` of the command's JSON, so a list of them makes a data frame."""

import html
import json
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeAlias, TypeVar

from . import _native
from ._engine import ask, to_json

if TYPE_CHECKING:
    from typing_extensions import Self

Verdict: TypeAlias = Literal["unique", "multiple", "unsolvable", "solvable", "unknown"]
Method: TypeAlias = Literal["rules", "what-if", "search"]
Grade: TypeAlias = Literal["easy", "medium", "hard", "expert", "master"]
Rows: TypeAlias = list[list[int]]
T = TypeVar("T")

_STANDARD = _native.Session("{}")


def _record(puzzle: str) -> object:
    return ask(_STANDARD, "parse", puzzle=puzzle)


class _Key(Generic[T]):
    """A key that can be read as an attribute. JSON leaves out what is empty or usual, which is then `default`."""

    def __init__(self, default: object = None) -> None:
        self._default = to_json(default)

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, result: "Result | None", owner: type) -> T:
        value: Any = self if result is None else result.get(self._name, json.loads(self._default))
        return value  # type: ignore[no-any-return]


class Result(dict[str, Any]):
    """An answer of the engine."""

    _session = _STANDARD

    def _told_by(self, session: _native.Session) -> "Self":
        """Has it printed and drawn in the language of `session`."""
        self._session = session
        return self

    def __getstate__(self) -> dict[str, Any]:
        """A session cannot be pickled, so a copy goes back to the standard one."""
        return {name: value for name, value in vars(self).items() if name != "_session"}

    def to_dict(self) -> dict[str, Any]:
        """A plain copy: just what the command prints under `--format json`."""
        copy: dict[str, Any] = json.loads(to_json(self))
        return copy


class _Drawn(Result):
    """A result that prints as the command's text, and is a picture in a notebook."""

    def _subject(self) -> dict[str, object]:
        raise NotImplementedError

    def _render(self, medium: str, **flags: object) -> str:
        return str(ask(self._session, "render", subject=self._subject() | flags, format=medium))

    def svg(self) -> str:
        """A picture, as a whole SVG document."""
        return self._render("svg")

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return self._render("text")


class Unreadable(Result):
    """Stands in a list for a puzzle that could not be read."""

    id = _Key[str]()
    error = _Key[str]()


class Puzzle(_Drawn):
    """A puzzle record, with the position and any other keys that came with it."""

    id = _Key[str | None]()
    grid = _Key[list[str] | None]()
    stairs = _Key[list[int] | None]()
    max_bridges = _Key[int](2)
    loops = _Key[bool](True)
    connected = _Key[bool](True)
    played = _Key[Rows]([])
    marks = _Key[Rows]([])
    doubts = _Key[Rows]([])

    def convert(self, to: str) -> str:
        """The puzzle in a format that `convert --to` knows, such as `grid`, `tatham` or `puzzlink`."""
        return str(ask(_STANDARD, "convert", puzzle=to_json(self), to=to))

    def _subject(self) -> dict[str, object]:
        return {"kind": "puzzle", "puzzle": self, "position": self}


class _Judged(Result):
    id = _Key[str]()
    verdict = _Key[Verdict]()
    method = _Key[Method]()
    guesses = _Key[int](0)

    @property
    def least_method(self) -> Method:
        """The least logic that suffices. A trace's `method` is what its steps take, which may be more."""
        least: Method = self.get("least_method", self.method)
        return least


class _Answered(_Judged):
    bridges = _Key[Rows | None]()
    open = _Key[Rows]([])
    route = _Key[list[int] | None]()
    other = _Key[Rows | list[int] | None]()
    out_of_budget = _Key[bool](False)


class Outcome(_Answered, _Drawn):
    """The verdict on a puzzle, its answer, and whether it took guessing."""

    solutions = _Key[list[Rows] | Rows | None]()
    complete = _Key[bool | None]()

    def __init__(self, answer: dict[str, Any], puzzle: str) -> None:
        super().__init__(answer)
        self._puzzle = puzzle

    def _subject(self) -> dict[str, object]:
        return {"kind": "outcome", "puzzle": _record(self._puzzle), "outcome": self}


class Rating(_Judged):
    """How hard a puzzle is."""

    grade = _Key[Grade | None]()
    score = _Key[float]()
    rules = _Key[dict[str, int]]()
    what_ifs = _Key[int]()
    longest_chain = _Key[int]()
    width = _Key[int | None]()
    height = _Key[int | None]()
    islands = _Key[int]()
    steps = _Key[int]()
    hard_steps = _Key[int]()
    effort = _Key[dict[str, float]]({})
    fingerprint = _Key[str]()
    extra = _Key[dict[str, Any]]({})


class Step(Result):
    """One deduction. A main step draws itself, on the board as it then stands."""

    id = _Key[int]()
    label = _Key[int | None]()
    rule = _Key[str]()
    name = _Key[str]()
    level = _Key[int]()
    role = _Key[Literal["main", "folded", "silent"]]("main")
    text = _Key[str]()
    islands = _Key[Rows]([])
    uses = _Key[list[int]]([])
    concludes = _Key[list[dict[str, Any]]]([])
    contradiction = _Key[bool](False)
    chain = _Key[list[dict[str, Any]]]([])

    def __init__(self, step: dict[str, Any], context: Result, before: list[dict[str, Any]], count: int) -> None:
        """The step follows the first `count` of `before`, on the puzzle and position of `context`."""
        super().__init__(step)
        self._context = context
        self._before = before
        self._count = count

    def svg(self, *, bare: bool = False) -> str:
        """A picture of a main step, as a whole SVG document. Unless it is `bare`, it has the step's words and a key."""
        if self.role != "main":
            raise _native.InputError("only a main step has a picture of its own")
        earlier = self._before[: self._count]
        label = self.label or 1 + sum(step.get("role", "main") == "main" for step in earlier)
        trace = {"version": 1, "verdict": "unknown", "method": "rules", "steps": [*earlier, {**self, "label": label}]}
        trace |= {key: self._context[key] for key in ("puzzle", "played", "marks") if key in self._context}
        subject = {"kind": "trace", "trace": trace, "step": str(label), "bare": bare}
        return str(ask(self._context._session, "render", subject=subject, format="svg"))

    def _repr_svg_(self) -> str | None:
        return self.svg() if self.role == "main" else None

    def __str__(self) -> str:
        return self.text


def _steps(steps: list[dict[str, Any]], context: Result) -> list[Step]:
    return [Step(step, context, steps, index) for index, step in enumerate(steps)]


class Trace(_Answered, _Drawn):
    """An outcome with the reasoning that leads to it. In a notebook it is the page that plays the steps."""

    grade = _Key[Grade | None]()
    crux = _Key[list[int]]([])
    played = _Key[Rows]([])
    marks = _Key[Rows]([])

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self["puzzle"])

    @property
    def steps(self) -> list[Step]:
        return _steps(self["steps"], self)

    def text(self, steps: str | None = None) -> str:
        """The explanation, or only some of its `steps`, such as `"14-16"` or `"crux"`."""
        return self._render("text", steps=steps)

    def markdown(self, steps: str | None = None) -> str:
        """The same as Markdown."""
        return self._render("markdown", steps=steps)

    def html(self) -> str:
        """The page that plays each step out on the board."""
        return self._render("html")

    def _repr_html_(self) -> str:
        page = html.escape(self.html())
        return f'<iframe title="Explanation" srcdoc="{page}" style="width: 100%; height: 36rem; border: 0"></iframe>'

    def _subject(self) -> dict[str, object]:
        return {"kind": "trace", "trace": self}


class Hint(_Drawn):
    """The next move from a position, or what is wrong with it."""

    status = _Key[Literal["move", "mistake", "choice", "solved", "unsolvable", "unknown"]]()
    unchecked = _Key[bool](False)
    out_of_budget = _Key[bool](False)
    look_at = _Key[Rows]([])
    rule = _Key[str | None]()
    move = _Key[list[int] | None]()
    remove = _Key[Rows]([])
    unmark = _Key[Rows]([])
    suspects = _Key[Rows]([])
    mistakes = _Key[list[dict[str, Any]]]([])

    def __init__(self, answer: dict[str, Any], puzzle: str) -> None:
        super().__init__(answer)
        self._puzzle = puzzle

    @property
    def steps(self) -> list[Step]:
        return _steps(self["steps"], Result(self, puzzle=_record(self._puzzle))._told_by(self._session))

    def _subject(self) -> dict[str, object]:
        return {"kind": "hint", "puzzle": _record(self._puzzle), "hint": self}


class Deductions(Result):
    """Every deduction on the board."""

    @property
    def steps(self) -> list[Step]:
        """The player's bridges and marks, and their bookkeeping."""
        return _steps(self["steps"], self)

    @property
    def available(self) -> list[Step]:
        """Easiest first. Each rests on `steps` alone."""
        return [Step(step, self, self["steps"], len(self["steps"])) for step in self["available"]]


class Repairs(Result):
    """The changes that would give a puzzle exactly one solution, likeliest first."""

    id = _Key[str]()
    verdict = _Key[Verdict]()
    repairs = _Key[list[dict[str, Any]]]([])
    complete = _Key[bool]()


class Verification(Result):
    """What an independent checker makes of a trace."""

    validity = _Key[Literal["valid", "invalid", "unconfirmed"]]()
    step = _Key[int | None]()
    reason = _Key[str]()


class Lesson(Result):
    """A lesson of the course. Its example, its drills and its puzzle are puzzle records."""

    lesson = _Key[str]()
    title = _Key[str]()
    idea = _Key[str]()
    method = _Key[str]()
    rules = _Key[list[str]]()
    example = _Key[dict[str, Any]]()
    drills = _Key[list[dict[str, Any]]]()
    puzzle = _Key[dict[str, Any]]()


class Judgement(Result):
    """The ruling on a learner's move, and its reason."""

    ruling = _Key[Literal["by-lesson", "by-another", "unproven", "evident", "wrong"]]()
    rule = _Key[str | None]()
    proof = _Key[str | None]()
    steps = _Key[list[dict[str, Any]]]()


class Rule(Result):
    """A technique."""

    id = _Key[str]()
    name = _Key[str]()
    level = _Key[int]()
    description = _Key[str]()
    enabled = _Key[bool](True)
