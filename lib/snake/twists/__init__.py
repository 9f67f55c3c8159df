"""What can be added to the plain game. A twist is a line of TWISTS, and the file of that name.

The file is loaded only for a round that has the twist. It has any of these functions, of which only
the first two may allocate. A mod has `begin`, `ate` and `after_step`, which run after the twists'.

    lay(game)         the field has its level, and no snake or fruit yet
    begin(game)       the snakes and the fruit are laid too
    aimed(game)       each snake has its `target`, and knows whether it `crashes` there
    moved(game)       the snakes have moved, and nothing that they ate has counted yet
    ate(game, snake)  this snake has eaten `snake.ate`, and its points are scored
    after_step(game)  the step is over, and the round is not

All that it remembers is in the game and the grid, so a pause and the link need nothing from it.
`game.counters[number_of(name)]` is its own.
"""

from collections import namedtuple

from micropython import const

from snake import import_by_name

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

# number  what pauses, levels and links store it as, so it never changes
# name    of its file, and of its setting in the rules, in a level and in a replay
# most    that setting's highest value
# switch  its place in the Custom mode's list, which options and best scores store; or else -1
# label, icon and about are its row there. The icons are in desktop/snake_desktop/art/icons.txt
Twist = namedtuple("Twist", ("number", "name", "most", "switch", "label", "icon", "about"))


def _offered(number: int, name: str, switch: int, label: str, icon: str, about: str) -> Twist:
    return Twist(number, name, 1, switch, label, icon, about)


def _hidden(number: int, name: str, most: int = 1) -> Twist:
    return Twist(number, name, most, -1, "", "", "")


# They run in this order. A new one goes last, with the first free number from 32 to 254 and, if the
# Custom mode is to offer it, the first free switch up to 15.
TWISTS = (
    _hidden(4, "goal", most=65535),  # apples that win the round; 0 means a full field
    _offered(5, "wrap", 0, "Wrap", "wrap", "No deadly edge"),
    _hidden(6, "speed_up"),
    _hidden(7, "extras"),
    _offered(8, "rocks", 1, "Rocks", "rock", "They fall as you eat"),
    _hidden(9, "match"),
    _hidden(10, "longer_wins"),
    _offered(11, "gentle", 7, "Gentle", "heart", "You wait, and never crash"),
    _offered(12, "portals", 2, "Portals", "portal", "In one, out of its twin"),
    _offered(13, "keys", 3, "Keys", "key", "Unlock each apple first"),
    _offered(14, "crumble", 4, "Crumbling", "crack", "The floor falls behind you"),
    _offered(15, "runaway", 5, "Runaways", "runner", "Apples run from you"),
    _offered(16, "patrol", 6, "Patrol", "creature", "Keep clear of the crabs"),
    _hidden(21, "growth", most=9),  # cells that an apple adds besides the usual one
    _hidden(22, "boss", most=5),  # which of them
    _hidden(23, "buried"),
    _hidden(30, "arrival", most=999),  # cells
    _hidden(31, "perks", most=32767),  # a bit for each
)


def number_of(name: str) -> int:
    return {twist.name: twist.number for twist in TWISTS}[name]


def load(name: str) -> "Any":
    return import_by_name("snake.twists." + name)
