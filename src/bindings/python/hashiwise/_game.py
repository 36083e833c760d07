"""A game in progress."""

from collections.abc import Mapping, Sequence
from typing import Any

from . import _native
from ._engine import ask, to_json
from ._inputs import ChannelLike, PositionLike, position_text
from ._results import Deductions, Hint, Puzzle, Trace


class Game:
    """A Hashi puzzle with a player's bridges and marks. `hashiwise.game` and `Solver.game` start one."""

    def __init__(self, engine: _native.Game, session: _native.Session) -> None:
        self._engine = engine
        self._session = session

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle in its present position, as a record."""
        return Puzzle(ask(self._engine, "puzzle") | ask(self._engine, "position"))

    @property
    def is_solved(self) -> bool:
        return bool(ask(self._engine, "is-solved"))

    @property
    def channels(self) -> list[list[int]]:
        """Each as `[x1, y1, x2, y2]`."""
        return list(ask(self._engine, "channels"))

    def set_position(self, position: PositionLike) -> None:
        ask(self._engine, "set-position", played=position_text(position))

    def play(self, channel: ChannelLike, count: int = 1) -> None:
        """Sets the number of bridges on a channel; 0 clears it."""
        ask(self._engine, "play", channel=channel, count=count)

    def mark(self, channel: ChannelLike, most: int = 0) -> None:
        """Notes that a channel holds at most so many bridges."""
        ask(self._engine, "mark", channel=channel, most=most)

    def apply(self, step: Mapping[str, Any]) -> list[dict[str, Any]]:
        """Takes a step that `deductions` lists, and returns the Place and Disable messages that it sends."""
        return list(ask(self._engine, "apply", step=step))

    def undo(self) -> bool:
        """Takes back the last change, and tells whether there was one."""
        return bool(ask(self._engine, "undo"))

    def bounds(self, channel: ChannelLike) -> tuple[int, int]:
        """The bridges on a channel, and the most that its mark allows."""
        least, most = ask(self._engine, "bounds", channel=channel)
        return least, most

    def need(self, island: Sequence[int]) -> int | None:
        """The bridges that the island at `(x, y)` still lacks: negative for too many, `None` for no clue."""
        need: int | None = ask(self._engine, "need", island=island)
        return need

    def deductions(self) -> Deductions:
        return Deductions(ask(self._engine, "deductions"))._told_by(self._session)

    def hint(self) -> Hint:
        return Hint(ask(self._engine, "hint"), to_json(self.puzzle))._told_by(self._session)

    def explain(self) -> Trace:
        """The rest of the solution, from this position."""
        return Trace(ask(self._engine, "explain"))._told_by(self._session)

    def why(self, channel: ChannelLike) -> Trace:
        """Only the steps that fix the number of bridges on a channel."""
        return Trace(ask(self._engine, "explain", why=channel))._told_by(self._session)

    def copy(self) -> "Game":
        return Game(self._engine.copy(), self._session)

    __copy__ = copy

    def _repr_svg_(self) -> str:
        return self.puzzle.svg()

    def __str__(self) -> str:
        return str(self.puzzle)
