"""Finding and reading the files that users put on the drive: settings, mazes and bots."""

import struct

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

# There may be hundreds of files in these, so their names are never all held.
MAZES = "/mazes"
BOTS = "/bots"
_IS_FOLDER = const(0x4000)
_MOST_LEVELS = const(60)  # of a pack, whose names are all held


def lines(file: "BinaryIO") -> "Iterator[str]":
    """Yield the lines of UTF-8, UTF-16 or Latin-1 text, with plain spaces for no-break ones.

    The firmware itself knows only UTF-8. So that no large block is needed, a line loses any blanks
    that follow its first 255 bytes, and then all beyond 512.
    """
    file.seek(0)
    chunk = file.read(128)
    # With no byte order mark, UTF-16 still shows by the zeros in its plain characters.
    wide = chunk[:2] in (b"\xff\xfe", b"\xfe\xff") or b"\0" in chunk[:2]
    order = ">" if chunk[:1] in b"\0\xfe" else "<"
    line = b""
    returns = 0
    while chunk:
        if wide:
            units = struct.unpack_from(f"{order}{len(chunk) // 2}H", chunk)
            chunk = "".join("?" if 0xD800 <= one < 0xE000 else chr(one) for one in units).encode()
        for piece in chunk.splitlines(True):
            # Carriage returns before a line feed belong to it; without one, each ends a line.
            if words := piece.rstrip(b"\r\n"):
                for _ in range(returns):
                    yield _decode(line)
                    line = b""
                returns = 0
                line += words
                if len(line) > 255:
                    line = line[:255] + line[255:].lstrip()[:257]
            if piece[-1] == 10:
                yield _decode(line)
                line = b""
                returns = 0
            returns += piece[-1] == 13
        chunk = file.read(128)
    yield _decode(line)


def _decode(line: bytes) -> str:
    line = line.replace(b"\xef\xbb\xbf", b"")  # the byte order mark
    try:
        text = str(line, "utf-8")
    except UnicodeError:
        text = "".join(map(chr, line))
    return text.replace("\xa0", " ")


def is_maze_name(name: str) -> bool:
    """Return False for what computers and editors leave in a folder unasked."""
    litter = ("thumbs.db", "desktop.ini", "__macosx")
    return not (name[0] in ".~" or name[-1] == "~" or name.lower() in litter)


def is_bot_name(name: str) -> bool:
    """Notepad adds ".txt" unasked, and Windows then hides it."""
    name = name.lower()
    return is_maze_name(name) and (name.endswith(".py") or name.endswith(".py.txt"))


def title(name: str) -> str:
    """Return what a file is called in lists. The font would draw braces as arrows."""
    name = name[:-4] if name.lower().endswith(".py.txt") else name
    name = name[:-1] if name.endswith("/") else name.rpartition(".")[0] or name
    return name.replace("{", "(").replace("}", ")")


def maze_names() -> "Iterator[str]":
    """Yield the files to offer as mazes, in any order. They are not read until one is loaded."""
    for entry in _entries(MAZES):
        if entry[1] != _IS_FOLDER and is_maze_name(entry[0]):
            yield entry[0]


def beside(name: str, step: int, folder: str = MAZES) -> str:
    """Return the next (+1) or previous (-1) name in sorted order. "" lies beyond both ends.

    A folder among the mazes is a pack, and its name ends with "/".
    """
    is_wanted = is_bot_name if folder == BOTS else is_maze_name
    start = _sort_key(name)
    best = None
    for entry in _entries(folder):
        other = entry[0]
        is_folder = entry[1] == _IS_FOLDER
        if is_wanted(other) and (folder == MAZES or not is_folder):
            key = _sort_key(other + "/" * is_folder)
            if step > 0:
                nearer = start < key and (not best or key < best)
            else:
                nearer = (key < start or not name) and (not best or best < key)
            if nearer:
                best = key
    return best[1] if best else ""


def levels_of(pack: str) -> "list[str]":
    """Return a pack's levels in order, each as `pack/file`. Raises ValueError."""
    keys = []
    for entry in _entries(f"{MAZES}/{pack[:-1]}") if pack else ():
        name = entry[0]
        if entry[1] != _IS_FOLDER and is_maze_name(name) and title(name).lower() != "readme":
            keys.append(_sort_key(name))
        if len(keys) > _MOST_LEVELS:
            raise ValueError(f"{title(pack)} has more than {_MOST_LEVELS} levels.")
    if not keys:
        raise ValueError(f"{title(pack)} has no levels.")
    return [pack + key[1] for key in sorted(keys)]


def _sort_key(name: str) -> "tuple[bytes, str]":
    """Sort as a person does: by title, whatever its case, and with 2 before 10."""
    key = bytearray()
    count_at = -1  # a number goes after the count of its digits, so that a longer one is larger
    for byte in title(name).lower().encode():
        if not 48 <= byte <= 57:
            count_at = -1
        else:
            if count_at < 0:
                key.extend(b"0\0")
                count_at = len(key) - 1
            if byte == 48 and not key[count_at]:
                continue
            key[count_at] += 1
        key.append(byte)
    return bytes(key), name


def _entries(folder: str) -> "Iterator[tuple]":
    import storage  # here, because a PC has none and also uses this module

    try:
        # Unlike os.listdir, it makes no list, and tells a folder without a search for each name.
        return storage.getmount("/").ilistdir(folder)
    except OSError:
        return iter(())
