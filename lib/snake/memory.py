"""What is unloaded when, and the blocks of heap that are reserved. Nothing else does either.

A board's heap is too small for all of the game's code, and is never compacted. So a module is
imported where it is needed, and unloaded at the next change of scene or of a phase of play unless
a list below keeps it. Code that is still in use, such as a rival's or a twist's, lives on through
its objects and need not be listed.
"""

import gc
import sys

from micropython import const

# These stay. What one of them imports at its top must be listed too, or be an option.
ALWAYS = (
    "snake.app",
    "snake.board.buttons",
    "snake.board.clock",
    "snake.board.handheld",
    "snake.board.system",
    "snake.game.game",
    "snake.game.rules",
    "snake.game.session",
    "snake.memory",
    "snake.save.option_values",
    "snake.save.store",
    "snake.start",
    "snake.ui.layout",
    "snake.ui.screen",
    "snake.ui.sheets",
    "snake.ui.sounds",
    "snake.ui.text",
    "snake.ui.tiles",
)
# These stay from one page to the next.
PAGES: "tuple[str, ...]" = (
    "snake.options",
    "snake.routes",
    "snake.save.records",
    "snake.ui.menu",
    "snake.ui.page",
    "snake.ui.themes",
)
# These stay on the title, between rooms and while a round is made, so that play starts at once.
STARTING = (
    "snake.game.modes",
    "snake.options",
    "snake.routes",
    "snake.save.records",
    "snake.scenes.play.sessions",
    "snake.scenes.play.solo",
    "snake.ui.themes",
)
# These stay through every phase of play.
PLAY: "tuple[str, ...]" = (
    "snake.game.match",
    "snake.link.lockstep",
    "snake.link.packets",
    "snake.players.player",
    "snake.scenes.play.bar",
    "snake.scenes.play.field",
    "snake.scenes.play.scene",
)

_PAGE_BYTES = const(3072)  # the largest picture on a page is the logo
FIELD_BYTES = const(8880)  # the largest tile sheet of 12 px cells: five snakes, two of them people
# Enough for two snakes. No sheet is smaller, so that its block can be reserved again after it.
USUAL_TILES = 70
_SAVE_BYTES = const(4096)
_AMPLE_BYTES = const(32000)  # besides the reserved blocks
_ROOMY_BYTES = const(155000)  # as a Pico has

# With less free than this, on the way to a route or once a round is laid out, the game restarts.
# The lobby asks for most, since a linked match cannot restart.
_LEAST_BYTES = {"title": 22000, "help": 34000, "offer": 27000, "lobby": 40000, "round": 17000}
_COMPILING_BYTES = 15000 if __file__.endswith(".py") else 0  # more, for a game that is source

_page_block: "bytearray | None" = None
_field_block: "bytearray | None" = None
_save_block: "bytearray | None" = None
_heap_bytes = 0
# Whether play holds a language's font. From source, compiling it again would take more than that.
holds_font = bool(_COMPILING_BYTES)


def at_power_on() -> None:
    """If the heap is roomy, keep more loaded: starting, pausing and leaving are then quicker."""
    global PAGES, PLAY, USUAL_TILES, holds_font
    if free() >= _ROOMY_BYTES + 2 * _COMPILING_BYTES:
        holds_font = True
        USUAL_TILES = FIELD_BYTES // 72  # so that a match always finds its block
        phases = ("countdown", "cues", "glide", "motion", "panel", "result")
        PAGES += ("snake.save.progress", "snake.scenes.title")
        PLAY += ("snake.save.packing", "snake.save.paused")
        PLAY += PAGES + tuple(["snake.scenes.play." + name for name in phases])


def unload(kept: "tuple[str, ...]" = ()) -> None:
    """Unload the game's modules but these and ALWAYS, and Adafruit's libraries."""
    for name in _loaded_besides(kept):
        del sys.modules[name]
        folder, _, child = name.rpartition(".")
        if hasattr(sys.modules.get(folder), child):
            delattr(sys.modules[folder], child)
    gc.collect()


def _loaded_besides(kept: "tuple[str, ...]") -> "list[str]":
    # A folder of ours takes little memory, and 9 ms to find again.
    return [
        name
        for name in set(sys.modules).difference(ALWAYS, kept)
        if name.startswith("adafruit_")
        or (name.startswith("snake.") and not hasattr(sys.modules[name], "__path__"))
    ]


def before_scene(route: str, kind: object, cell: int) -> None:
    """Make space for a scene, or for a `kind` of play, on a screen with cells of this size.

    Blocks are reserved before its code fragments the heap. The field's is held from one round to
    the next, since every page leaves qstrs in whatever is free.
    """
    global _page_block, _field_block, _save_block
    kept = PLAY + STARTING if route == "play" else PAGES
    if route in ("title", "offer"):
        kept += PLAY + STARTING
    if route == "lobby" or kind in ("versus", "linked"):
        # A match has a larger sheet, and no heap to spare for the save's block.
        _field_block = _save_block = None
        unload(kept)
        _field_block = _reserve(FIELD_BYTES * cell * cell // 144)
        if not _field_block:
            unload()  # what was kept may lie across the only large piece
            _field_block = _reserve(FIELD_BYTES * cell * cell // 144)
    else:
        size = (USUAL_TILES * cell + 7) // 8 * 4 * cell
        if len(_field_block or b"") != size:
            _field_block = None
        unload(kept)
        _field_block = _field_block or _reserve(size)
        _save_block = _save_block or _reserve(_SAVE_BYTES)
    _page_block = None if route == "play" else _reserve(_PAGE_BYTES)


def release_page_block() -> None:
    """Call it once a page's code is loaded, and before its pictures are made."""
    global _page_block
    _page_block = None


def release_field_block() -> None:
    """Call it just before a field's sheet is made, or a large maze file is read."""
    global _field_block
    _field_block = None


def after_layout() -> None:
    """Unload the code that laid a field out for a page, which leaves it little space."""
    unload(PAGES + ("snake.link.packets",))


def before_step() -> None:
    """Make space for the next step in making a round."""
    unload(PLAY + ("snake.save.records",))


def before_phase() -> None:
    """Make space for the next phase of play."""
    if _loaded_besides(PLAY):
        unload(PLAY)


def give_up_all() -> None:
    """Unload all that can be, and let go of the blocks for pictures, since memory has run out."""
    release_page_block()
    release_field_block()
    unload()


def _reserve(size: int) -> "bytearray | None":
    try:
        return bytearray(size)
    except MemoryError:
        return None  # what it is for may need less, or not be needed at all


def save_block(size: int) -> bytearray:
    """Return the buffer in which the save is rewritten."""
    return bytearray(size) if _save_block is None else _save_block


def free(enough: int = 1 << 29) -> int:
    """Return the bytes of heap that are free, or sooner any lower figure that is `enough`.

    Garbage does not count as free.
    """
    global _heap_bytes
    used = gc.mem_alloc()  # type: ignore[attr-defined]
    if _heap_bytes - used < enough:
        # The firmware's heap grows in pieces, and `mem_free` misses some that it has yet to use.
        _heap_bytes = max(_heap_bytes, used + gc.mem_free())  # type: ignore[attr-defined]
    return _heap_bytes - used


def is_ample() -> bool:
    """Return whether a level can afford its larger cells, which take 5 KB more."""
    return free() >= _AMPLE_BYTES


def is_low(place: str) -> bool:
    """Return whether it is time for a fresh heap, on the way to a route or to a "round"."""
    if place not in _LEAST_BYTES:
        return False
    # By a round's start its block is in use. Compiling its phases also needs one large piece.
    is_in_pieces = (_reserve(_COMPILING_BYTES // 3) if place == "round" else _field_block) is None
    least = _LEAST_BYTES[place] + _COMPILING_BYTES
    return is_in_pieces or free(least) < least
