"""The player's options. Each is declared here once, with the number under which it is stored."""

from collections import namedtuple

from micropython import const

from snake.game.rules import SKILLS
from snake.save.option_values import AFTER_SWITCHES, FIRST_SWITCH
from snake.twists import Twist
from snake.ui.themes import SKINS, THEMES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

# The modes, in the order of their numbers in game/rules.py.
# (name, what the Mode page says of it, the twists that it switches on)
MODES = (
    ("Classic", "The edge is deadly", ()),
    ("Wrap", "Out one side, in the other", ("wrap",)),
    ("Mazes", "Mind the walls", ()),
    ("Obstacles", "Rocks fall as you eat", ("rocks",)),
    ("Campaign", "Eight mazes, three lives", ()),
    ("Custom", "Mix your own twists", ()),
)
MAZE_NAMES = ("Corners", "Rails", "Gates", "Pillars", "Arena", "Pinwheel", "Combs", "Rooms")

OFF_ON = ("Off", "On")

# Its value is from 0 up, and `labels` has the words for each. `page` is the route that shows it.
Option = namedtuple("Option", ("number", "name", "icon", "labels", "default", "page"))
OPTIONS: "list[Option]" = []  # a page shows its own in this order


def _declare(
    number: int, name: str, icon: str, labels: "Sequence[str]", default: int = 0, *, page: str
) -> Option:
    is_taken = FIRST_SWITCH <= number < AFTER_SWITCHES or number in [one.number for one in OPTIONS]
    if is_taken or not 0 <= number < 255:
        raise ValueError(f"the option {name} needs a number of its own")
    OPTIONS.append(Option(number, name, icon, tuple(labels), default, page))
    return OPTIONS[-1]


# Saves keep an option by its number, so that never changes. The twists' switches have 17 to 32,
# and a new option takes the first free number from 33 to 254.
MODE = _declare(0, "Mode", "mode", [mode[0] for mode in MODES], page="mode")
MAZE = _declare(1, "Maze", "maze", MAZE_NAMES + ("",), page="mode")
SPEED = _declare(2, "Speed", "speed", "123456789", default=3, page="mode")
SPEED_UP = _declare(3, "Speed up", "faster", OFF_ON, page="mode")
FRUITS = _declare(4, "Fruits", "apple", "135", page="mode")
SMALL = _declare(5, "Cells", "cells", ("Large", "Small"), page="mode")

SEATS = (
    _declare(9, "Snake 2", "snake", ("Friend",) + SKILLS[1:], default=2, page="versus"),
    _declare(10, "Snake 3", "snake", SKILLS, page="versus"),
    _declare(11, "Snake 4", "snake", SKILLS, page="versus"),
    _declare(12, "Snake 5", "snake", SKILLS, page="versus"),
)
LONGER_WINS = _declare(16, "Longer wins", "longer", OFF_ON, default=1, page="versus")

THEME = _declare(7, "Theme", "theme", [theme[0] for theme in THEMES], page="options")
SMOOTH = _declare(6, "Motion", "wave", ("Steps", "Smooth"), default=1, page="options")
SOUND = _declare(8, "Sound", "note", OFF_ON, default=1, page="options")
VOLUME = _declare(14, "Volume", "volume", ("Low", "Medium", "High"), default=2, page="options")
TURNS = _declare(13, "Steering", "pad", ("Pad", "Turns"), page="options")
SKIN = _declare(15, "Skin", "snake", [skin[0] for skin in SKINS], page="options")


def switch_of(twist: Twist) -> Option:
    """Return the option that switches a twist on in the Custom mode."""
    return Option(FIRST_SWITCH + twist.switch, twist.label, twist.icon, OFF_ON, 0, "twists")


def bot_files(stored: bytes) -> "list[str]":
    """Return the file name, or "", for each of SEATS."""
    return (stored.decode() or "///").split("/")
