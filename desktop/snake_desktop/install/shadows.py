"""What on a drive would run, or be imported, in place of the game's files."""

from collections.abc import Collection
from pathlib import PurePosixPath

from snake_desktop.install.drive import Drive

# The only modules of the firmware that the game imports and that a file can replace.
_REPLACEABLE = ("array", "binascii", "io")


def find(drive: Drive, names: Collection[str]) -> list[str]:
    """Return the files and folders that stand in the way of a game made of these files."""
    folders = {str(parent) for name in names for parent in PurePosixPath(name).parents} - {"."}
    code = [name for name in names if name.startswith("lib/") and name.endswith((".py", ".mpy"))]
    modules = {name.rpartition(".")[0] for name in code}
    modules |= {name for name in folders if name.startswith("lib/")}
    modules |= {f"lib/{name}" for name in _REPLACEABLE}
    # The drive's root is searched before lib.
    modules |= {name.split("/")[1] for name in modules}
    # A folder wins over a .py file, which wins over a .mpy. A twin that loses would wait its turn.
    rivals = {"code.txt"} | {name + ending for name in modules for ending in ("", ".py", ".mpy")}
    found = {name for name in rivals - folders - set(names) if drive.has(name)}
    found |= {name for name in folders if drive.path(name).is_file()}
    found |= {name for name in names if drive.has(name) and not drive.path(name).is_file()}
    return sorted(found)
