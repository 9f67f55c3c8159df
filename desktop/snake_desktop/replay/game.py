"""A recorded game as plain data. The fields are the keys of the file, with their defaults."""

from collections.abc import Sequence
from dataclasses import MISSING, dataclass, fields

LETTERS = "URDL"  # in the order of the engine's directions

Cell = tuple[int, int]


@dataclass
class Replay:
    """The start of a game, and the presses before each step: one string of letters a snake."""

    width: int
    height: int
    steps: Sequence[Sequence[str]]
    seed: int = 1
    wrap: bool = False
    walls: Sequence[Cell] = ()
    snakes: Sequence[Sequence[Cell]] | None = None
    fruit: Sequence[Cell] | None = None
    fruits: int = 1
    rocks: bool = False
    speed: int = 4
    extras: bool = False
    speed_up: bool = False
    goal: int = 0
    score: int = 0
    match: bool = False
    resume: bytes | None = None

    def chosen(self) -> list[str]:
        """Return the optional keys that do not have their default."""
        return [
            field.name
            for field in fields(self)
            if field.default is not MISSING
            and getattr(self, field.name) != field.default
            and (field.name != "walls" or self.walls)
        ]


def cells_of(indexes: Sequence[int], width: int) -> list[Cell]:
    """Turn the engine's indexes into (x, y)."""
    return [(index % width, index // width) for index in indexes]
