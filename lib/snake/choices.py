"""The player's options, and the keys under which everything is saved."""

from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.save.store import Store

OPTIONS_KEY = const(1)
CAMPAIGN_KEY = const(2)
PAUSED_KEY = const(3)
FIRST_RECORD_KEY = const(256)

# Places in `Choices.values`. They are stored in this order, so a new one goes at the end.
MODE = const(0)
MAZE = const(1)
SPEED = const(2)
SPEED_UP = const(3)
FRUITS = const(4)
SMALL = const(5)
SMOOTH = const(6)
THEME = const(7)
SOUND = const(8)
SEATS = const(9)  # of snakes 2 to 5 in a match
COUNTS = b"\5\11\11\2\3\2\2\3\2\4\4\4\4"
_DEFAULTS = b"\0\0\3\0\0\0\1\0\1\2\0\0\0"

CLASSIC = const(0)
WRAP = const(1)
MAZES = const(2)
OBSTACLES = const(3)
CAMPAIGN = const(4)
OWN_MAZE = const(8)  # the value of MAZE, after the built-in ones, that means `maze_file`


def maze_number(file_name: str) -> int:
    """Return the number under which the records of a player's own maze are kept."""
    return OWN_MAZE + crc32(file_name.encode()) % (65536 - OWN_MAZE)


class Choices:
    """Options as small numbers. Whatever is missing or out of range reads as its default."""

    def __init__(self, stored: bytes = b"") -> None:
        self.values = bytearray(_DEFAULTS)
        count = stored[0] if stored else 0
        for place, value in enumerate(stored[1 : 1 + min(count, len(COUNTS))]):
            if value < COUNTS[place]:
                self.values[place] = value
        try:
            self.maze_file = stored[1 + count :].decode()
        except UnicodeError:
            self.maze_file = ""

    def pack(self) -> bytes:
        """Return the bytes that `Choices` reads."""
        return bytes([len(self.values)]) + bytes(self.values) + self.maze_file.encode()

    def record_key(self) -> int:
        """Return the key of the best score for the mode and all that sets its difficulty."""
        values = self.values
        maze = values[MAZE] if values[MODE] == MAZES else 0
        if maze == OWN_MAZE:
            maze = maze_number(self.maze_file)
        key = values[MODE] << 24 | maze << 8 | values[SPEED] << 4
        return FIRST_RECORD_KEY + (
            key | values[SPEED_UP] << 3 | values[FRUITS] << 1 | values[SMALL]
        )

    def best(self, store: "Store") -> int:
        """Return the best score under these options."""
        return int.from_bytes(store.get(self.record_key())[:3], "little")
