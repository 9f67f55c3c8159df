"""The whole description of a game, as plain data."""

from collections import namedtuple

from micropython import const

from snake import Problem
from snake.engine import find
from snake.twists import TWISTS, Twist

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

STEP_MS = (300, 250, 200, 150, 125, 100, 80, 60, 50)  # speeds 1 to 9
SKILLS = ("-", "Easy", "Normal", "Hard")  # of a rival, from 1 up
# Each region's rival. In a match, a seat's rival is the one who wears its skin.
RIVALS = ("Pip", "Sirocco", "Floe", "Moray", "Nova")

# The modes. Their numbers are stored, and `options.MODES` has a row for each from 0 up.
CLASSIC = const(0)
WRAP = const(1)
MAZES = const(2)
OBSTACLES = const(3)
CAMPAIGN = const(4)
CUSTOM = const(5)
EXPEDITION = const(12)  # these two have no row: only a paused round's key has them
ADVENTURE = const(14)
CAMPAIGN_MAZES = const(8)
FIRST_NIGHT = const(30)  # the adventure's levels from this number on are played by night

# One number of the rules. Pauses, levels and links store it under its `number`.
Setting = namedtuple("Setting", ("number", "name", "least", "most", "default"))
# The settings that are no twist. The twists have the numbers in between, and those after.
_PLAIN = (
    (0, "width", 4, 64, 20),
    (1, "height", 4, 64, 14),
    (2, "speed", 1, 9, 4),
    (3, "fruits", 1, 5, 1),
    (17, "puzzle", 0, 1, 0),  # this and the next three change no step
    (18, "par", 0, 999, 0),  # in steps
    (19, "rival", 0, 3, 0),  # its skill
    (20, "region", 0, 5, 0),  # of the adventure, for its colours and scenery
)


def settings() -> "list[Setting]":
    """Return every setting in the order of their numbers."""
    rows = [(twist.number, twist.name, 0, twist.most, 0) for twist in TWISTS]
    return [Setting(*row) for row in sorted(list(_PLAIN) + rows)]


def custom_twists() -> "list[Twist]":
    """Return the twists that the Custom mode offers, in the order of its list."""
    return sorted([twist for twist in TWISTS if twist.switch >= 0], key=lambda each: each.switch)


# A slip in the table of twists would mix two of them up in every save.
if len({setting.number for setting in settings()}) < len(settings()):
    raise Problem("twists/__init__.py: a twist has a number that is taken.")
if len({twist.switch for twist in custom_twists() if twist.switch < 16}) < len(custom_twists()):
    raise Problem("twists/__init__.py: a twist has a switch that is taken, or over 15.")


class Level:
    """What lies on a field at the start, one kind a cell, and the solo snake, head first."""

    def __init__(self, name: str, cells: bytearray, body: "list[int]") -> None:
        self.name = name
        self.cells = cells
        self.body = body
        self.settings: dict[str, Any] = {}  # of the rules, that its file sets
        self.portals: list[tuple[int, int]] = []  # for more pairs than the cells can tell apart

    def has(self, kind: int) -> bool:
        return find(self.cells, kind) >= 0


class Rules:
    """A number for each of `settings()`, perhaps a level, and mods. By default, the plain game."""

    # Those that are read by name, for the type checker. A new twist needs no line here.
    width: int
    height: int
    speed: int
    fruits: int
    goal: int
    wrap: int
    speed_up: int
    extras: int
    rocks: int
    match: int
    longer_wins: int
    gentle: int
    portals: int
    keys: int
    crumble: int
    runaway: int
    patrol: int
    puzzle: int
    par: int
    rival: int
    region: int
    growth: int
    boss: int
    buried: int
    arrival: int
    perks: int

    def __init__(self, **chosen: "Any") -> None:
        self.level: Level | None = None
        self.mods: tuple[str, ...] = chosen.pop("mods", ())  # their names, sorted
        for _, name, _, _, default in _PLAIN:
            setattr(self, name, chosen.pop(name, default))
        for twist in TWISTS:
            setattr(self, twist.name, chosen.pop(twist.name, 0))
        if chosen:
            raise TypeError(chosen)
