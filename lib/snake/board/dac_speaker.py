"""A speaker on a DAC pin.

One short wave is looped by DMA, and its sample rate sets the pitch. The firmware resizes a buffer
of its own at every `play`, which allocates unless the size is unchanged. So both waves have the
same length, and one is played once at start-up.
"""

from array import array

import audiocore
import audioio
import digitalio
from micropython import const

from snake.board.handheld import Speaker

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from microcontroller import Pin

# With one cycle in the wave for low notes and four for high ones, every sample rate lies between
# 8 and 80 kHz.
_SAMPLES = const(80)
_HIGH_FROM_HZ = const(1000)
_HIGH_CYCLES = const(4)
_MIDDLE = const(0x8000)
_SWING = const(0x2000)  # a square wave at full scale is painfully loud


def _square_wave(cycles: int, swing: int) -> audiocore.RawSample:
    half = _SAMPLES // cycles // 2
    cycle = [_MIDDLE + swing] * half + [_MIDDLE - swing] * half
    return audiocore.RawSample(array("H", cycle * cycles))


class DacSpeaker(Speaker):
    """Tones through an amplifier that is on while its enable pin is high."""

    present = has_volume = True

    def __init__(self, pin: "Pin", enable: "Pin") -> None:
        self._enable = digitalio.DigitalInOut(enable)
        self._enable.switch_to_output(value=False)
        self._output = output = audioio.AudioOut(pin)
        self.set_volume(2)
        output.play(audiocore.RawSample(array("H", [_MIDDLE] * _SAMPLES)), loop=True)
        output.stop()

    def tone(self, hz: int) -> None:
        if hz < _HIGH_FROM_HZ:
            wave = self._low
            wave.sample_rate = hz * _SAMPLES
        else:
            wave = self._high
            wave.sample_rate = hz * (_SAMPLES // _HIGH_CYCLES)
        self._output.play(wave, loop=True)
        self._enable.value = True

    def silence(self) -> None:
        self._enable.value = False
        self._output.stop()

    def set_volume(self, level: int) -> None:
        swing = _SWING // 3 ** (2 - level)
        self._low = _square_wave(1, swing)
        self._high = _square_wave(_HIGH_CYCLES, swing)
