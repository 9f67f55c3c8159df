"""The player's options, and the keys under which they, the campaign and a pause are saved."""

from micropython import const

OPTIONS_KEY = const(1)
CAMPAIGN_KEY = const(2)
PAUSED_KEY = const(3)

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
