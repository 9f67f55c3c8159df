"""A buzzer on a PWM pin."""

import digitalio
import pwmio
from micropython import const

from snake.board.handheld import Speaker

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from microcontroller import Pin


class Buzzer(Speaker):
    """A square wave; the pin rests low. `enable` switches on an amplifier, if there is one."""

    present = has_volume = True
    _duty = 0x8000

    def __init__(self, pin: "Pin", enable: "Pin | None" = None) -> None:
        self._enable = digitalio.DigitalInOut(enable) if enable else None
        if self._enable:
            self._enable.switch_to_output(value=False)
        self._output = pwmio.PWMOut(pin, duty_cycle=0, frequency=440, variable_frequency=True)

    def tone(self, hz: int) -> None:
        self._output.frequency = hz
        self._output.duty_cycle = self._duty
        if self._enable:
            self._enable.value = True

    def silence(self) -> None:
        if self._enable:
            self._enable.value = False
        self._output.duty_cycle = 0

    def set_volume(self, level: int) -> None:
        # A narrower pulse is quieter: each step is a quarter as wide.
        self._duty = 0x0800 << 2 * level
