"""Finding a mod by its name, and reading it.

A name is only ever compared with the files in the folder, so it can never lead anywhere else.
"""

import os

from micropython import const

from snake import user_files

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

MOST = const(8)  # in one round. Each has a kind of cell for its fruit
HOOKS = ("begin", "ate", "after_step")
_MOST_BYTES = const(16384)


class Place:
    """Where mods are, and how they are run. A PC's commands put their own in `place`."""

    folder = "/mods"

    def compile(self, source: str, path: str) -> "Any":
        return compile(source, path, "exec")

    def watchdog(self, path: str) -> "Any":
        from snake.board.watchdog import Watchdog

        return Watchdog(path)


place = Place()


def installed() -> "Iterator[tuple[str, str]]":
    """Yield each mod's name and path."""
    try:
        found = sorted(os.listdir(place.folder))
    except OSError:
        return
    for file in found:
        if user_files.is_bot_name(file):
            yield user_files.title(file).lower(), f"{place.folder}/{file}"


def path_of(name: str) -> str:
    """Return a mod's file, or "" if there is none."""
    for other, path in installed():
        if other == name.lower():
            return path
    return ""


def in_order(names: "Iterable[str]") -> "tuple[str, ...]":
    """Return names as the rules hold them, which is the order that mods run in."""
    plain = {name.strip().lower() for name in names}
    plain = {name[:-3] if name.endswith(".py") else name for name in plain if name}
    if len(plain) > MOST:
        raise ValueError(f"a round can have {MOST} mods at most")
    return tuple(sorted(plain))


def lines(path: str) -> "Iterator[str]":
    with open(path, "rb") as file:
        if file.seek(0, 2) > _MOST_BYTES:
            raise ValueError("the file is over 16 KB")
        yield from user_files.lines(file)
