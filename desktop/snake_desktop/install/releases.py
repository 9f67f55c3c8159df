"""The fingerprints of the files that each release put on a drive, kept in releases.json.

They tell a release's file, which an upgrade may delete, from somebody's work. Running this module
adds the checkout's own files to the list, which is a step in making a release.
"""

import json
from functools import cache
from pathlib import Path

from snake.board.wiring import HOMEMADE
from snake_desktop.install import compiling, language_files, payload
from snake_desktop.install.manifest import digest

_LIST = Path(__file__).with_suffix(".json")


@cache
def fingerprints() -> dict[str, list[str]]:
    """Return every name that a release used, with the fingerprints of what it held."""
    return json.loads(_LIST.read_bytes())


def wrote(name: str, data: bytes) -> bool:
    """Whether a release had this file. Git on Windows changes the ends of its lines."""
    known = fingerprints().get(name, ())
    return digest(data) in known or digest(data.replace(b"\r\n", b"\n")) in known


def with_this_version() -> dict[str, list[str]]:
    """Return the fingerprints, with those of this version's source and compiled files."""
    known = dict(fingerprints())
    for source in (True, not compiling.is_available()):
        files = payload.game_files(HOMEMADE, source=source) | language_files.all_files()
        for name, data in files.items():
            known[name] = sorted({*known.get(name, ()), digest(data)})
    return known


if __name__ == "__main__":
    lines = (json.dumps({name: each})[1:-1] for name, each in sorted(with_this_version().items()))
    _LIST.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
