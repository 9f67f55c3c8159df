"""The value of each option. They are declared in snake/options.py, which play need not hold."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.options import Option

# The numbers of the twists' switches.
FIRST_SWITCH = const(17)
AFTER_SWITCHES = const(33)


class Options:
    """Read and set one as `options[SPEED]`. A missing or wrong one is its default."""

    mods: "tuple[str, ...]" = ()  # that are on for Custom. They are stored under MODS_KEY

    def __init__(self, stored: bytes = b"") -> None:
        from snake.options import OPTIONS

        count = stored[0] if stored else 0
        values = stored[1 : 1 + count]
        highest = max([option.number for option in OPTIONS])
        self._values = bytearray(max(AFTER_SWITCHES, highest + 1))
        for number in range(FIRST_SWITCH, min(AFTER_SWITCHES, len(values))):
            self._values[number] = values[number] == 1
        for option in OPTIONS:
            is_sound = option.number < len(values) and values[option.number] < len(option.labels)
            self[option] = values[option.number] if is_sound else option.default
        try:
            self.maze_file = stored[1 + count :].decode()
        except UnicodeError:
            self.maze_file = ""

    def __getitem__(self, option: "Option") -> int:
        return self._values[option.number]

    def __setitem__(self, option: "Option", value: int) -> None:
        self._values[option.number] = value

    def switches(self) -> int:
        """Return the twists that are on for Custom, as a bit for each one's switch."""
        values = self._values[FIRST_SWITCH:AFTER_SWITCHES]
        return sum([is_on << switch for switch, is_on in enumerate(values)])

    def pack(self) -> bytes:
        """Return the bytes that `Options` reads."""
        return bytes([len(self._values)]) + bytes(self._values) + self.maze_file.encode()
