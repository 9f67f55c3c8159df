"""Reading the records that boot.py has moved to the drive. Those in the store are newer.

The file has the journal's entries in the order of their keys, so it is searched by halves and never
held. The scores come first and are all of one length, so any of them can be found by its number.
"""

from array import array
from binascii import a2b_base64

from micropython import const

from snake import save
from snake.save.store import Store, tag_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import BinaryIO

SCORE_SIZE = const(9)
FIRST_NAME_TAG = b"\xf8\x80\x82\x80"
REMOVED = b"\0\0\0"  # in the store, this takes a score out of the archive


def get(key: int) -> bytes:
    """Return a value, or b"" if there is none to read."""
    tag = tag_of(key)
    try:
        with open(save.ARCHIVE_PATH, "rb") as file:
            _seek(file, tag)
            line = file.readline()
        return a2b_base64(line[4:]) if line[:4] == tag else b""
    except (OSError, ValueError):
        return b""


def _seek(file: "BinaryIO", tag: bytes) -> int:
    """Go to the first line that does not come before a tag, and return where that is."""
    low = len(save.ARCHIVE_HEADER) - 1
    high = file.seek(0, 2)
    while low < high:
        middle = (low + high) >> 1
        file.seek(middle)
        file.readline()
        if b"\x80" <= file.read(4) < tag:  # the seal, and the end of the file, come after all
            low = middle + 1
        else:
            high = middle
    file.seek(low)
    return low + len(file.readline())


class Listing:
    """The keys of every score in order: the archive's, and `newer`, which are the store's."""

    def __init__(self, store: Store, newer: "array[int]") -> None:
        self._keys = array("l")  # that the store adds to the archive, or 0 for one that it removes
        self._places = array("l")  # how many of the archive's scores come before each
        self._count = 0
        try:
            with open(save.ARCHIVE_PATH, "rb") as file:
                self._count = count = (
                    _seek(file, FIRST_NAME_TAG) - len(save.ARCHIVE_HEADER)
                ) // SCORE_SIZE
                place = 0
                for key in newer:
                    tag = tag_of(key)
                    place = _place_of(file, tag, place, count)
                    is_there = _tag_at(file, place) == tag
                    if is_there == (store.get(key) == REMOVED):
                        self._keys.append(0 if is_there else key)
                        self._places.append(place)
                        self._count += -1 if is_there else 1
        except OSError:  # a computer has just deleted it
            self._keys = newer
            self._places = array("l", [0] * len(newer))
            self._count = len(newer)

    def __len__(self) -> int:
        return max(0, self._count)

    def __getitem__(self, number: int) -> int:
        from snake.save.compaction import key_at

        if number >= self._count:
            raise IndexError(number)
        for key, place in zip(self._keys, self._places):
            if number < place:
                break
            if key and number == place:
                return key
            number += -1 if key else 1
        with open(save.ARCHIVE_PATH, "rb") as file:
            return max(256, key_at(_tag_at(file, number), 0))


def _tag_at(file: "BinaryIO", place: int) -> bytes:
    file.seek(len(save.ARCHIVE_HEADER) + place * SCORE_SIZE)
    return file.read(4)


def _place_of(file: "BinaryIO", tag: bytes, low: int, high: int) -> int:
    while low < high:
        middle = (low + high) >> 1
        if _tag_at(file, middle) < tag:
            low = middle + 1
        else:
            high = middle
    return low
