"""A key-value store, kept as a journal in the board's non-volatile memory (NVM).

The journal is a header and then lines. An entry is a key in four bytes with their top bits set,
and a value in base64; the last entry for a key counts. A seal is the CRC-32 of all that precedes
it, and commits the entries before it. Nothing but a key has four high bytes in a row, so a look-up
is a native search, and nothing needs to be indexed in the heap.

NVM can only be read by copying, so it is read a window at a time: a fragmented heap may have no
room for the whole.
"""

from binascii import a2b_base64, b2a_base64, crc32

from micropython import const

from snake.save import SAVING, SEAL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from nvm import ByteArray

# The keys below 256. Those from 256 up are the records'.
OPTIONS_KEY = const(1)
CAMPAIGN_KEY = const(2)
PAUSED_KEY = const(3)
STARS_KEY = const(4)
PROGRESS_KEY = const(5)
BOTS_KEY = const(6)  # a file name or none for each seat of Versus, with "/" between them
FRESH_HEAP_KEY = const(7)  # set while the game restarts for a fresh heap, and not for an error
RUN_KEY = const(8)  # the expedition that is under way
BEST_RUNS_KEY = const(9)
JOURNEY_KEY = const(10)
PACKS_KEY = const(11)
MODS_KEY = const(12)
SHELVED_KEY = const(13)  # a paused round that waits for its mod
LANGUAGE_KEY = const(14)  # the chosen code, "/", and SNAKE_LANGUAGE as it then was
CLEARED_KEY = const(16)  # set from clearing the records until boot.py has deleted their archive

_WINDOW = const(500)
_SEAL_SIZE = const(9)
_MOST_APPENDED = const(1024)  # more is encoded piece by piece, in a rewrite


def tag_of(key: int) -> bytes:
    return bytes([key >> shift & 127 | 128 for shift in (21, 14, 7, 0)])


class Store:
    """Values under keys below 2**28. Unless `status` is SAVING they last only until power-off.

    It holds about 2,900 bytes. boot.py moves the records on to an archive on the drive.
    """

    def __init__(
        self,
        nvm: "ByteArray | bytearray | None",
        block: "Callable[[int], bytearray]" = bytearray,
        make_space: "Callable[[], None] | None" = None,
    ) -> None:
        from snake.save.recovery import open_store

        self.status = SAVING
        self.memory = nvm or bytearray()  # NVM, or its stand-in in the heap
        self.end = 0  # of the journal
        self.limit = 0  # up to here the bytes after the journal are blank
        self.block = block  # gives the buffer in which a rewrite works
        self.make_space = make_space  # in the heap, if not even a window fits
        self.has_archive = False
        self.refused = 0  # a key for which there was no room, until the player has been told
        open_store(self)

    def get(self, key: int) -> bytes:
        """Return a value, or b"" if there is none."""
        tag = tag_of(key)
        for stop in range(self.end, 0, -_WINDOW):
            start = max(0, stop - _WINDOW - 3)  # a tag may lie across two windows
            window = self._read(start, stop)
            found = window.rfind(tag)
            if (line_feed := window.find(b"\n", found + 1)) >= 0:
                line_end = start + line_feed
            if found >= 0:
                try:
                    return a2b_base64(self._read(start + found + 4, line_end))
                except ValueError:
                    break
        return b""

    def put(self, changes: "dict[int, bytes]") -> bool:
        """Make all of these changes or, if the power fails, none. An empty value deletes.

        Return False if there is no room for them. Everything then stays as it was.
        """
        new = {}
        for key, value in changes.items():
            if key >> 28:
                raise ValueError(key)
            if value != self.get(key):
                new[key] = value
        if not new:
            return True
        end = self.end
        if end and sum(map(len, new.values())) <= _MOST_APPENDED:
            lines = b"".join([tag_of(key) + b2a_base64(new[key]) for key in new])
            if end + len(lines) + _SEAL_SIZE <= self.limit:
                # The last seal has the CRC of all before it, so that need not be read again.
                last = bytes(self.memory[end - _SEAL_SIZE : end])
                lines += SEAL % crc32(lines, crc32(last, int(last, 16)))
                self.end += len(lines)  # first, as in a rewrite
                if self.write(end, lines):
                    return True
                from snake.save.recovery import recover

                recover(self)  # some of it may have been written, or all of the journal erased
        from snake.save.compaction import rewrite

        return rewrite(self, self.memory, self.end, new)

    def write(self, start: int, data: "bytes | bytearray") -> bool:
        """Write raw bytes in one flash operation, and return whether they were kept."""
        end = start + len(data)
        try:
            self.memory[start:end] = data
        except (RuntimeError, OSError):  # an ESP32 raises the second
            return False
        return self.crc(start, end) == crc32(data)

    def crc(self, start: int, end: int) -> int:
        """Return the CRC-32 of some raw bytes."""
        crc = 0
        for place in range(start, end, _WINDOW):
            crc = crc32(self._read(place, min(end, place + _WINDOW)), crc)
        return crc

    def _read(self, start: int, end: int) -> bytearray:
        try:
            return self.memory[start:end]
        except MemoryError:
            if not self.make_space:
                raise
        self.make_space()
        return self.memory[start:end]
