"""The way to each scene, and which of them comes first. Play does not hold this."""

from micropython import const

from snake import import_by_name, memory
from snake.board import system
from snake.save import FOREIGN
from snake.save.store import FRESH_HEAP_KEY, LANGUAGE_KEY, MODS_KEY, SHELVED_KEY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from snake.app import App
    from snake.scenes import Scene

# Every scene: its module in scenes/, and its class.
ROUTES = {
    "title": ("title", "Title"),
    "mode": ("mode", "ModePage"),
    "twists": ("twists", "TwistsPage"),
    "versus": ("options", "VersusPage"),
    "options": ("options", "OptionsPage"),
    "language": ("language", "LanguagePage"),
    "map": ("adventure", "Map"),
    "cards": ("cards", "Cards"),
    "pack": ("pack", "Pack"),
    "ending": ("ending", "Ending"),
    "expedition": ("expedition", "Camp"),
    "code": ("expedition", "CodePage"),
    "embark": ("expedition", "Embark"),
    "offer": ("offer", "Offer"),
    "summary": ("expedition", "Summary"),
    "records": ("records", "Records"),
    "theme": ("mod_choices", "NewTheme"),
    "help": ("help", "Help"),
    "notice": ("notices", "Notice"),
    "bad_mod": ("notices", "BadMod"),
    "erase": ("notices", "Erase"),
    "restarted": ("notices", "Restarted"),
    "foreign": ("notices", "Foreign"),
    "full": ("notices", "Full"),
    "test": ("hardware_test", "HardwareTest"),
    "lobby": ("lobby", "LobbyPage"),
    "play": ("play.scene", "Play"),
}


def scene_class(route: str) -> "Callable[..., Scene]":
    module, name = ROUTES[route]
    return getattr(import_by_name("snake.scenes." + module), name)


def go_to_first_scene(app: "App") -> None:
    store = app.store
    was_for_heap = store.get(FRESH_HEAP_KEY)
    store.put({FRESH_HEAP_KEY: b""})
    app.was_used = bool(was_for_heap)  # only a press leads to that restart
    was_for_error = system.restarted() and not was_for_heap
    if app.handheld.language or store.get(LANGUAGE_KEY):
        from snake.ui import language_packs

        language_packs.restore(app)
        del language_packs
        memory.unload(memory.PAGES)
    if store.get(MODS_KEY) or store.get(SHELVED_KEY):
        from snake.scenes.mod_choices import restore

        if restore(app):
            return
        del restore
        memory.unload(memory.PAGES)
    if not was_for_error:  # loading that code may be what ran out of memory
        _load_first_round()
    if was_for_error or system.has_hung():
        app.go("restarted")
    elif system.restarted():
        route, *words = was_for_heap.decode().split("\0")
        app.go(route, *[int(word) if word.isdigit() else word for word in words])
    elif app.buttons.held:
        app.go("test", app.home())
    elif store.status == FOREIGN:
        app.go("foreign")
    elif app.handheld.challenge is not None:
        app.go("embark", app.handheld.challenge)
    else:
        app.go(*app.home())


def _load_first_round() -> None:
    """Load what every sitting needs, so that Play starts at once.

    The firmware also finds a large block for its qstrs now, while the heap is still in one piece.
    """
    from snake.scenes.play import scene  # noqa: F401

    _load_extras()
    memory.unload(memory.PAGES + memory.PLAY)
    from snake.scenes.play import sessions  # noqa: F401, I001 (the longest file first)
    from snake.game import modes  # noqa: F401
    from snake.scenes import title  # noqa: F401


def _load_extras() -> None:
    """Only a roomy heap will keep these."""
    from snake.save import progress  # noqa: F401
    from snake.scenes.play import glide, motion  # noqa: F401

    if memory.is_roomy:
        from snake.scenes import help  # noqa: F401
