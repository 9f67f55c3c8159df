"""One unit's screen, buttons, speaker and link port, whatever board it is."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from busio import UART

    from snake.board.buttons import Buttons

OFF = const(0)
DIM = const(1)
BRIGHT = const(2)
_OLED_SLEEP = const(0xAE)
_OLED_WAKE = const(0xAF)


class Speaker:
    """The speaker of a unit that has none, and the base of the real ones."""

    present = has_volume = False

    def tone(self, hz: int) -> None:
        """Start a tone of 100 to 4000 Hz. It neither waits nor allocates."""

    def silence(self) -> None:
        """Switch the output off."""

    def set_volume(self, level: int) -> None:
        """From the next tone on, play at 0 (low) to 2 (full, as at the start). It may allocate."""


class Handheld:
    """What `open_handheld` returns."""

    def __init__(
        self, display: "BusDisplay", buttons: "Buttons", speaker: Speaker, wiring: dict
    ) -> None:
        self.display = display
        self.buttons = buttons
        self.speaker = speaker
        self.one_bit: bool = wiring["one_bit"]  # an OLED, whose pixels are lit or not
        self.face_pad: tuple[int, ...] | None = None  # top, right, bottom, left of a diamond
        self.seed: int | None = wiring.get("SNAKE_SEED")
        self.challenge: int | None = wiring.get("SNAKE_CHALLENGE")  # an expedition's code
        self.language: str = wiring.get("SNAKE_LANGUAGE", "")
        self.has_link = "SNAKE_LINK_TX" in wiring
        self._link = wiring.get("SNAKE_LINK_TX", ""), wiring.get("SNAKE_LINK_RX", "")
        self._dimmed = 0.2 if wiring.get("dims", True) else 1
        self._has_light = True
        self.is_darkened = False

    def light(self, level: int) -> None:
        """Set the screen to OFF, DIM or BRIGHT, and `is_darkened` to whether that shows."""
        if self.one_bit:  # its brightness is its contrast, and at 0 it still glows
            self.display.bus.send(_OLED_WAKE if level else _OLED_SLEEP, b"")
        brightness = self._dimmed if level == DIM else level / BRIGHT
        if self._has_light:
            try:
                self.display.brightness = brightness
            except RuntimeError:  # the backlight is not wired to a pin
                self._has_light = False
        self.is_darkened = brightness < 1 if self._has_light else self.one_bit and level == OFF

    def show_console(self) -> None:
        """Let go of the game's picture, and light the screen for the firmware's own."""
        self.display.root_group = None  # type: ignore[assignment]
        self.light(BRIGHT)

    def open_link(self) -> "UART":
        """Open the port to other handhelds. The caller deinits it."""
        from snake.board.pins import open_port

        return open_port(*self._link)
