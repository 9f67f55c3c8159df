"""A speaker behind an I2S amplifier, which sleeps by itself when its clock stops."""

import audiobusio
import digitalio
import synthio
from micropython import const

from snake.board.handheld import Speaker

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from microcontroller import Pin

# A MAX98357A takes only 8, 16, 32, 44.1, 48, 88.2 and 96 kHz, so the rate cannot set the pitch.
_SAMPLE_RATE = const(32000)
_LOUDEST = 0.5  # a square wave at full scale is painfully loud


class I2sSpeaker(Speaker):
    """One note of the firmware's synthesizer, which is held for good."""

    present = has_volume = True

    def __init__(self, bit_clock: "Pin", word_select: "Pin", data: "Pin") -> None:
        self._output = audiobusio.I2SOut(bit_clock, word_select, data)
        self._synthesizer = synthio.Synthesizer(sample_rate=_SAMPLE_RATE)
        self._note = synthio.Note(frequency=440, amplitude=0)
        self._synthesizer.press(self._note)
        self.tone(440)  # unheard: the firmware allocates its buffers the first time
        self.silence()
        self.set_volume(2)

    def hold_gain(self, pin: "Pin", pulled_up: bool) -> None:
        """Set the amplifier's gain pin: pulled up for its least gain, or else driven low."""
        self._gain = digitalio.DigitalInOut(pin)
        if pulled_up:
            self._gain.pull = digitalio.Pull.UP
        else:
            self._gain.switch_to_output(value=False)

    def tone(self, hz: int) -> None:
        self._note.frequency = hz
        self._output.play(self._synthesizer)  # type: ignore[arg-type]

    def silence(self) -> None:
        self._output.stop()

    def set_volume(self, level: int) -> None:
        self._note.amplitude = _LOUDEST / 3 ** (2 - level)
