"""An analog stick that acts as four direction buttons."""

import analogio
from micropython import const

from snake import Problem
from snake.board import clock
from snake.board.buttons import DOWN, LEFT, NONE, RIGHT, UP, Buttons

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from microcontroller import Pin

    from snake.board.buttons import Scanner

    # An input, and 1 if it rises to the right or downwards, or else -1.
    Axis = tuple[analogio.AnalogIn, int]

_CENTRE = const(32768)
_PUSHED = const(15000)  # from the centre; a worn stick rests up to about 4000 away from it
_RELEASED = const(9000)
_A_PERCENT = const(325)  # so that a stick reads 100 just short of its stop
_POLL_MS = const(4)
_DIRECTIONS = const(0b1111)


def open_axis(pin: "Pin", key: str, flipped: bool) -> "Axis":
    """Open one axis. `key` is the setting that named its pin."""
    try:
        return analogio.AnalogIn(pin), -1 if flipped else 1
    except ValueError as error:
        raise Problem(
            f"{key} needs an analog pin, such as A0. Change it in settings.toml."
        ) from error


class StickButtons(Buttons):
    """Scanned keys, plus a stick. Nothing scans that in the background, so ask often."""

    has_stick = True

    def __init__(
        self, scanners: "list[Scanner]", names: "tuple[str, ...]", x: "Axis", y: "Axis"
    ) -> None:
        super().__init__(scanners, names)
        self._x, self._x_sign = x
        self._y, self._y_sign = y
        self._direction = NONE
        self._polled_at = clock.now()
        self.present |= _DIRECTIONS
        self._point(self._read())

    def next_press(self) -> int:
        button = super().next_press()
        now = clock.now()
        if button == NONE and not 0 <= clock.between(self._polled_at, now) < _POLL_MS:
            self._polled_at = now
            direction = self._read()
            if direction != self._direction:
                button = direction
                if direction != NONE:
                    self.pressed_at = now
            self._point(direction)
        return button

    def _point(self, direction: int) -> None:
        """Change only the stick's own part of `held`: there may be direction keys too."""
        if self._direction != NONE:
            self.held &= ~(1 << self._direction)
        if direction != NONE:
            self.held |= 1 << direction
        self._direction = direction

    def _read(self) -> int:
        """Return where the stick points, favouring where it pointed last."""
        x = (self._x.value - _CENTRE) * self._x_sign
        y = (self._y.value - _CENTRE) * self._y_sign
        self.stick_x = -(-x // _A_PERCENT) if x < 0 else x // _A_PERCENT
        self.stick_y = -(-y // _A_PERCENT) if y < 0 else y // _A_PERCENT
        last = self._direction
        if last != NONE:
            along = x if last & 1 else y
            if last != RIGHT and last != DOWN:
                along = -along
            # The other axis must win two to one, so that a wobbling diagonal is a single press.
            if along > _RELEASED and abs(y if last & 1 else x) < 2 * along:
                return last
        if abs(x) < _PUSHED and abs(y) < _PUSHED:
            return NONE
        if abs(x) > abs(y):
            return RIGHT if x > 0 else LEFT
        return DOWN if y > 0 else UP
