"""A square wave from an RP2's PIO, for a pin whose PWM channel the backlight has taken."""

from array import array

import digitalio
import rp2pio
from micropython import const

from snake.board.handheld import Speaker

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from microcontroller import Pin

_LOW = const(0xE000)  # set pins, 0; the second byte adds clocks of delay, up to 31
_HIGH = const(0xE001)
_REST = array("H", (_LOW,))
_CLOCKS_A_CYCLE = const(64)


class PioSpeaker(Speaker):
    """Tones through an amplifier that is on while its enable pin is high."""

    present = has_volume = True

    def __init__(self, pin: "Pin", enable: "Pin") -> None:
        self._enable = digitalio.DigitalInOut(enable)
        self._enable.switch_to_output(value=False)
        self._pin = pin
        self._load(2)

    def set_volume(self, level: int) -> None:
        self._machine.deinit()
        self._load(level)

    def _load(self, level: int) -> None:
        high = 2 << 2 * level  # clocks: a narrower pulse is quieter
        low = _LOW | ((_CLOCKS_A_CYCLE - high) // 2 - 1) << 8
        program = array("H", (_HIGH | (high - 1) << 8, low, low))
        self._machine = rp2pio.StateMachine(
            program, frequency=440 * _CLOCKS_A_CYCLE, first_set_pin=self._pin
        )
        self.silence()

    def tone(self, hz: int) -> None:
        self._machine.frequency = hz * _CLOCKS_A_CYCLE
        self._machine.restart()
        self._enable.value = True

    def silence(self) -> None:
        self._enable.value = False
        self._machine.stop()
        self._machine.run(_REST)
