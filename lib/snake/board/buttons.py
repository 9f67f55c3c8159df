"""The game's buttons, and a queue of their presses."""

import keypad
from micropython import const

# The first four are also the engine's directions.
UP = const(0)
RIGHT = const(1)
DOWN = const(2)
LEFT = const(3)
A = const(4)
B = const(5)
X = const(6)
Y = const(7)
START = const(8)
SELECT = const(9)
NONE = const(-1)
NAMES = ("UP", "RIGHT", "DOWN", "LEFT", "A", "B", "X", "Y", "START", "SELECT")

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    # Some keys, and the button of each key number.
    Scanner = tuple[keypad.Keys | keypad.ShiftRegisterKeys, bytes]


class Buttons:
    """Keys that the firmware scans in the background, so that no tap is lost in a repaint."""

    has_stick = False
    stick_x = stick_y = 0  # from -100 at the left or top to 100, as of the last `next_press`

    def __init__(self, scanners: "list[Scanner]", names: "tuple[str, ...]") -> None:
        self._scanners = scanners
        self._names = names
        self._event = keypad.Event()
        self.pressed_at = self.present = self.held = 0
        for scanner in scanners:
            self.present |= self._rescan(scanner)

    def name(self, button: int) -> str:
        """Return what is printed on the button."""
        return self._names[button]

    def next_press(self) -> int:
        """Return the oldest press that has not been taken yet, or NONE."""
        event = self._event
        for scanner in self._scanners:
            events = scanner[0].events
            while events.get_into(event):
                button = scanner[1][event.key_number]
                if event.pressed:
                    self.held |= 1 << button
                    self.pressed_at = event.timestamp
                    return button
                self.held &= ~(1 << button)
            if events.overflowed:
                self._rescan(scanner)  # a release may be among the events that were dropped
        return NONE

    def _rescan(self, scanner: "Scanner") -> int:
        """Find which keys are down, without counting them as presses. Return all its buttons."""
        keys, order = scanner
        event = self._event
        keys.events.clear()
        keys.reset()
        own = down = up = 0
        for button in order:
            own |= 1 << button
        while keys.events.get_into(event):
            if event.pressed:
                down |= 1 << order[event.key_number]
            else:
                up |= 1 << order[event.key_number]
        if up and not down:
            down = own  # CircuitPython 9.1 to 9.2.0 answer a reset with the keys that are up
        self.held = self.held & ~own | down & ~up
        return own
