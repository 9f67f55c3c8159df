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
# These stay on the title and while a round is made, so that play starts at once.
STARTING = (
    "snake.game.modes",
    "snake.options",
    "snake.routes",
    "snake.save.records",
    "snake.scenes.play.sessions",
    "snake.scenes.play.solo",
    "snake.ui.themes",
)
# The lobby hands its wire on to the match, which would otherwise hold a second copy of this.
_CABLE = ("snake.link.packets",)
# These stay through every phase of play.
PLAY: "tuple[str, ...]" = (
    "snake.game.match",
    "snake.game.session",
    "snake.link.lockstep",
    "snake.link.packets",
    "snake.players.player",
    "snake.scenes.play.bar",
    "snake.scenes.play.field",
    "snake.scenes.play.scene",
)
_CROWDED_PLAY = PLAY  # what a roomy heap keeps if it has no space for the code of every phase
_LEAST_PLAY = PLAY  # and if it has none for the pages either

_PAGE_BYTES = const(3072)  # the largest picture on a page is the logo
FIELD_BYTES = const(8880)  # the largest tile sheet of 12 px cells: five snakes, two of them people
# Enough for two snakes. No sheet is smaller, so that its block can be reserved again after it.
USUAL_TILES = 70
_SAVE_BYTES = const(4096)
_RIVAL_BYTES = const(4000)
_FONT_BYTES = const(4000)  # of a language
_MODULE_BYTES = const(2000)  # of each that a roomy heap keeps through play
_SPARE_BYTES = const(15500)  # besides all of those, for a panel and for saving
_PHASE_BYTES = const(20000)  # for any phase and its code, though what is free lies in pieces
_IS_SOURCE = __file__.endswith(".py")
_ROOMY_BYTES = 185000 if _IS_SOURCE else 155000  # a Pico has the second
_COMPILING_BYTES = 15000 * _IS_SOURCE  # from source, each phase of play has to be compiled
_AMPLE_BYTES = 34000 + _COMPILING_BYTES  # besides the reserved blocks

# With less free than this, on the way to a page or once a "round" is laid out, the heap is low.
_least_bytes = {
    "page": 29000,  # any that has no line here
    "help": 33000,  # the text library has a layer for each letter
    "lobby": 46000 + _COMPILING_BYTES,  # a linked match cannot restart
    "round": 22000 + _COMPILING_BYTES,
}

_page_block: "bytearray | None" = None
_field_block: "bytearray | None" = None
_save_block: "bytearray | None" = None
_rivals_blocks: "list[bytearray | None]" = []
_heap_bytes = 0
is_roomy = False
_is_crowded = False  # in this round


def at_power_on() -> None:
    """If the heap is roomy, keep more loaded: starting, pausing and leaving are then quicker."""
    global PAGES, PLAY, _CROWDED_PLAY, USUAL_TILES, is_roomy
    is_roomy = free() >= _ROOMY_BYTES
    if is_roomy:
        USUAL_TILES = FIELD_BYTES // 72  # so that a match always finds its block
        phases = ("countdown", "cues", "glide", "motion", "result")
        PAGES += ("snake.game.session", "snake.save.progress", "snake.ui.prose")
        PAGES += ("snake.scenes.help", "snake.scenes.title")
        _CROWDED_PLAY = PLAY + PAGES + ("snake.scenes.play.panel",)
        PLAY = _CROWDED_PLAY + ("snake.save.packing", "snake.save.paused")
        PLAY += tuple(["snake.scenes.play." + name for name in phases])
        # Most of what the title and a round need is then loaded already, and any page fits.
        _least_bytes.update(page=0, help=0, title=17000, round=17000)


def holds_font() -> bool:
    """Return whether play holds a language's font. From source, compiling it again takes more."""
    return is_roomy or _IS_SOURCE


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
    global _page_block, _field_block, _save_block, _is_crowded
    _is_crowded = False
    release_rivals_blocks()
    kept = PLAY + STARTING if route == "play" else PAGES
    if route == "title" or (route == "offer" and is_roomy):
        kept += PLAY + STARTING
    is_match = route == "lobby" or kind in ("versus", "linked")
    size = (
        FIELD_BYTES * cell * cell // 144 if is_match else (USUAL_TILES * cell + 7) // 8 * 4 * cell
    )
    if is_match:  # it has a larger sheet, and no heap to spare for the save's block
        _save_block = None
    if len(_field_block or b"") != size:
        _field_block = None
    _page_block = None
    # What is kept may lie across the only large piece, and loading it again beats a restart.
    for staying in (kept, PAGES + _CABLE, _CABLE):
        unload(staying)
        _field_block = _field_block or _reserve(size)
        if not is_match:
            _save_block = _save_block or _reserve(_SAVE_BYTES)
        if route != "play" or is_match:  # a match reads its sheet's parts into it
            _page_block = _page_block or _reserve(_PAGE_BYTES)
        cannot_draw = not _field_block or (route == "title" and not _page_block)
        cannot_save = route == "play" and not (is_match or _save_block)  # a page can lend a block
        if not (cannot_draw or cannot_save):
            break
    if route == "title" and is_low(route):
        unload(PAGES)  # a round can wait for its code


def release_page_block() -> None:
    """Call it once a page's code is loaded, and before its pictures are made."""
    global _page_block
    _page_block = None


def release_field_block() -> None:
    """Call it before a sheet is made or a large maze file is read, or if the save has no space."""
    global _field_block, _page_block
    _field_block = _page_block = None


def trade_field_block(cells: int) -> None:
    """Give up the field's block for the three, of a byte for each cell, that rivals will want.

    Call it once the sheet is made or, with small cells and so a small sheet, before the grid is.
    """
    release_field_block()
    _rivals_blocks[:] = [_reserve(cells) for _ in range(3)]


def release_rivals_blocks() -> None:
    """Call it once the rivals' code is loaded, and before they are made."""
    _rivals_blocks.clear()


def after_layout() -> None:
    """Unload the code that laid a field out for a page, which leaves it little space."""
    unload(PAGES + _CABLE)


def before_step() -> None:
    """Make space for the next step in making a round."""
    unload(PLAY + ("snake.save.records",))


def after_seating() -> None:
    """Once a round is made, judge whether a roomy heap can still keep the code of every phase."""
    global _is_crowded
    if is_roomy:
        to_load = set(PLAY).difference(_CROWDED_PLAY, sys.modules)
        least = _SPARE_BYTES + _MODULE_BYTES * len(to_load)
        _is_crowded = free(least) < least


def before_phase() -> None:
    """Make space for the next phase of play."""
    kept = _CROWDED_PLAY if _is_crowded else PLAY
    if _loaded_besides(kept):
        unload(kept)


def before_showing() -> None:
    """Give up the pages too, if a crowded round has little space to load what shows its phase."""
    if _is_crowded and free(_PHASE_BYTES) < _PHASE_BYTES:
        unload(_LEAST_PLAY)


def give_up_all() -> None:
    """Unload all that can be, and let go of the blocks for pictures, since memory has run out."""
    release_field_block()
    release_rivals_blocks()
    unload()


def _reserve(size: int) -> "bytearray | None":
    try:
        return bytearray(size)
    except MemoryError:
        return None  # what it is for may need less, or not be needed at all


def save_block(size: int) -> bytearray:
    """Return the buffer in which the save is rewritten."""
    block = _save_block or _reserve(size)
    if not block:  # as can be after a match, which gives the save's block up
        release_field_block()
    return block or bytearray(size)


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


def is_ample(has_rival: bool, has_language: bool) -> bool:
    """Return whether a level can afford its larger cells, which take 5 KB more."""
    least = _AMPLE_BYTES + _RIVAL_BYTES * has_rival + _FONT_BYTES * has_language
    return free(least) >= least


def is_low(place: str) -> bool:
    """Return whether it is time for a fresh heap, on the way to a page or to a "round"."""
    least = _least_bytes.get(place, _least_bytes["page"])
    if not least:
        return False
    # A block that could not be reserved shows a heap in pieces. A round has used its own.
    if (place != "round" and not _field_block) or (place == "title" and not _page_block):
        return True
    if free(least) < least:
        gc.collect()  # or garbage could bring on a restart
        return free(least) < least
    return False
