"""Finding the languages on the drive, and taking one up. English has no pack."""

import os

from micropython import const

from snake import Problem
from snake.save.store import LANGUAGE_KEY
from snake.ui import sheets
from snake.ui.tiles import ACCENTS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

    from snake.app import App

FOLDER = "/languages"
ENGLISH = "en"
SIGNATURE = b"SNAKE language 1"
NAME = const(1)  # the part that has the language's own name, as a picture
PARTS = const(134)
_RISE = const(17)  # its place in the header


def open_pack(code: str) -> "BinaryIO | None":
    """Return a language's file, unless it is missing, cut short or of another version."""
    try:
        file = open(f"{FOLDER}/{code}.bin", "rb")  # noqa: SIM115 (a font keeps it open)
    except OSError:
        return None
    file.seek(2 * PARTS)
    start = file.read(2 + len(SIGNATURE))
    if start[2:] == SIGNATURE and file.seek(0, 2) == int.from_bytes(start[:2], "little"):
        return file
    file.close()
    return None


def installed() -> "Iterator[tuple[str, BinaryIO]]":
    """Yield the code and the open file of each sound pack."""
    try:
        names = sorted(os.listdir(FOLDER))
    except OSError:
        return
    for name in names:
        code = name[:-4].lower()
        if file := name.lower().endswith(".bin") and open_pack(code):
            with file:
                yield code, file


def use(app: "App", code: str) -> bool:
    """Draw in a language from the next scene on. Return False if there is no such pack."""
    file = None if code == ENGLISH else open_pack(code)
    if not file and code != ENGLISH:
        return False
    screen = app.screen
    screen.pack = file
    screen.release_font()
    if file and not sheets.take_bytes(file, 0)[_RISE]:  # it may use the game's own accents
        screen.plain.sheet = sheets.load(ACCENTS)
    return True


def chosen(app: "App") -> str:
    """Return the player's choice, which holds for as long as SNAKE_LANGUAGE stays as it was."""
    code, _, default = app.store.get(LANGUAGE_KEY).partition(b"/")
    is_sound = code and max(code) < 128 and default == app.handheld.language.encode()
    return code.decode() if is_sound else ""


def choose(app: "App", code: str) -> None:
    if use(app, code):
        app.store.put({LANGUAGE_KEY: f"{code}/{app.handheld.language}".encode()})


def restore(app: "App") -> None:
    """Take up the player's choice at the start or, failing that, SNAKE_LANGUAGE."""
    default = app.handheld.language
    code = chosen(app)
    if not ((code and use(app, code)) or use(app, default or ENGLISH)):
        from snake.board.settings import bad_value

        codes = ", ".join([ENGLISH] + [code for code, _ in installed()])
        raise Problem(bad_value("SNAKE_LANGUAGE", default, f"one that is installed ({codes})"))
