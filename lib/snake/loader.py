"""The only code that loads modules by name, or unloads them."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A lifetime is a list of folders and modules. These are never dropped. "levels." is a folder
# without its modules, which takes next to no memory, and 9 ms to find again.
ALWAYS = (
    b" app choices device.buttons device.clock device.handheld device.system engine "
    b"game.game game.rules game.session loader save.store start ui "
    b"breaks. game.twists. levels. motion. "
)
# What each folder's scenes keep besides. Anything else that they load goes at the next `keep`.
_LIFETIMES = {
    "menus": "looks menus.menu menus.page offered save.records",
    # The title has room to spare, and Play starts sooner for it.
    "title": "looks menus.menu menus.page offered play players.player save.records",
    "lobby": "link looks menus.menu menus.page offered",
    "play": "game link looks offered play players save.records",
    "break": "game link play players",
    "moving": "game link motion play players",
}
MOST_MODULES = 59  # that are ever loaded at once
# Each folder that stays, and how many of its modules come and go.
PASSING = (
    ("", 10),
    (".breaks", 11),
    (".game", 1),
    (".game.twists", 12),
    (".levels", 7),
    (".motion", 3),
    (".save", 9),
)
_IS_SOURCE = __file__.endswith(".py")
_staying: "set[str]" = set()  # the modules found to be in ALWAYS, which is slow to search


def load(name: str) -> "Any":
    """Return a module of the game, such as "save.compaction"."""
    name = "snake." + name
    if _IS_SOURCE and name not in sys.modules:
        gc.collect()  # or the compiler's scraps would be strewn among the garbage
    __import__(name)
    return sys.modules[name]


def grow_tables() -> None:
    """Give the tables of modules their full size, once all that stays is loaded.

    They never shrink, so one that grew at a full moment would split the largest block for good.
    """
    keep("", False)  # which fills `_staying`
    _grow(sys.modules, MOST_MODULES - len(sys.modules))
    for folder, more in PASSING:
        _grow(sys.modules["snake" + folder].__dict__, more)


def _grow(table: dict, more: int) -> None:
    for key in range(more):
        table[key] = None
    for key in range(more):
        del table[key]


def lifetime(folder: str) -> bytes:
    """Return what this folder's scenes keep besides, with a space before and after each."""
    return f" {_LIFETIMES.get(folder, '')} ".encode()


def is_in(kept: bytes, module: str) -> bool:
    """Return whether a module is in a lifetime. Only the game's and Adafruit's are ever dropped."""
    if not module.startswith("snake."):
        return not module.startswith("adafruit_")
    name = b" " + module.encode()[6:]  # each new str would be sought among the firmware's names
    # It is listed, or its folder is, or it is a folder of which some part is listed.
    return name + b" " in kept or name.partition(b".")[0] + b" " in kept or name + b"." in kept


def wipe_stack() -> None:
    """Call it before the calls that lead to `keep`.

    The collector reads the gaps in their frames, where a stale word can keep a whole scene alive.
    A call with this many arguments writes over Python's stack, and hashing a nest over the chip's.
    """
    max(*bytes(150))
    nest: tuple = ()
    for _ in range(50):
        nest = (nest,)
    hash(nest)


def keep(folder: str = "", collect: bool = True) -> None:
    """Drop every module that this folder's scenes do not keep. Collecting takes 20 ms."""
    besides = lifetime(folder)
    for name in list(sys.modules):
        if name in _staying or is_in(besides, name):
            continue
        if is_in(ALWAYS, name):
            _staying.add(name)
        else:
            del sys.modules[name]
            package, _, child = name.rpartition(".")
            if hasattr(sys.modules.get(package), child):
                delattr(sys.modules[package], child)
    if collect:
        gc.collect()
