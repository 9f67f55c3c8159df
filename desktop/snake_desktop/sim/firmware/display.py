# mypy: disable-error-code="attr-defined, import-untyped, misc, override, union-attr"
"""fourwire and busdisplay: Blinka's, moved onto one machine's pins and clock."""

from typing import Any

import busdisplay
import fourwire
import numpy as np
from displayio._area import Area
from displayio._constants import DISPLAY_DATA

from snake_desktop.sim.firmware.buses import SPI
from snake_desktop.sim.firmware.compose import compose
from snake_desktop.sim.firmware.pins import DigitalInOut, PWMOut
from snake_desktop.sim.machine import Machine, Peripheral, Pin, bind

_HAS_DELAY = 0x80
# The firmware sends an area in strips of about this many pixels, each with its own commands.
_STRIP_PIXELS, _STRIP_COMMAND_BYTES = 256, 11


class FourWire(Peripheral, fourwire.FourWire):
    _outlives_program = True

    def __init__(
        self,
        spi_bus: SPI,
        *,
        command: Pin,
        chip_select: Pin | None = None,
        reset: Pin | None = None,
        baudrate: int = 24_000_000,
        polarity: int = 0,
        phase: int = 0,
    ) -> None:
        if not isinstance(spi_bus, SPI):
            raise TypeError(f"spi_bus must be of type SPI, not {type(spi_bus).__name__}")
        if self._machine.display_bus:
            raise RuntimeError("Too many display busses; forgot displayio.release_displays() ?")
        self._claim(command, *(pin for pin in (chip_select, reset) if pin is not None))
        self._spi, self._command, self._select = spi_bus, command, chip_select
        self._owns_spi = False
        spi_bus._outlives_program = True
        self._machine.display_bus = self
        self._end_transaction()

    def reset(self) -> None:
        self._live()

    def _send(self, data_type: int, chip_select: int, data: Any) -> None:
        self._command.level = data_type == DISPLAY_DATA
        self._spi.write(data)

    def _begin_transaction(self) -> bool:
        if self._select:
            self._select.level = 0
        return self._spi.try_lock()

    def _end_transaction(self) -> None:
        if self._select:
            self._select.level = 1
        self._spi.unlock()

    def deinit(self) -> None:
        super().deinit()
        self._spi._outlives_program = False
        if self._owns_spi:
            self._spi.deinit()


class BusDisplay(busdisplay.BusDisplay):
    _machine: Machine

    def __new__(cls, *_: Any, **__: Any) -> Any:
        return object.__new__(cls)  # Blinka's would enter it in a list shared by all devices

    def __init__(
        self,
        display_bus: FourWire,
        init_sequence: Any,
        *,
        backlight_pin: Pin | None = None,
        backlight_pwm_frequency: int = 50_000,
        **options: Any,
    ) -> None:
        if self._machine.display:
            raise RuntimeError("Too many displays")
        self._light: Any = None
        if backlight_pin is not None:
            self._claim_backlight(backlight_pin, backlight_pwm_frequency)
        self._starting = True
        super().__init__(display_bus, b"", **options)
        self._starting = False
        self._machine.display = self
        self._initialise(display_bus, bytes(init_sequence))

    def _claim_backlight(self, pin: Pin, frequency: int) -> None:
        try:
            self._light = bind(PWMOut, self._machine)(pin, frequency=frequency)
        except (ValueError, RuntimeError):
            self._light = bind(DigitalInOut, self._machine)(pin)
        self._light._outlives_program = True

    def _initialise(self, bus: FourWire, sequence: bytes) -> None:
        while sequence:
            end = 2 + (sequence[1] & ~_HAS_DELAY)
            bus.send(sequence[0], sequence[2:end])
            delay_ms = 10
            if sequence[1] & _HAS_DELAY:
                delay_ms = 500 if sequence[end] == 255 else sequence[end]
                end += 1
            if self._machine.bench.timing.driver_delays:
                self._machine.clock.spend(delay_ms * 1000)
            sequence = sequence[end:]

    def _set_root_group(self, root_group: Any) -> None:
        if not self._starting:  # Blinka starts with a splash group that all devices would share
            super()._set_root_group(root_group)

    @property
    def brightness(self) -> float:
        return self._level

    @brightness.setter
    def brightness(self, value: float) -> None:
        if not 0 <= value <= 1:
            raise ValueError("brightness must be 0-1")
        if self._light is None and not self._starting:
            raise RuntimeError("Brightness not adjustable")
        self._level = float(value)
        duty = value if self._backlight_on_high else 1 - value
        if isinstance(self._light, PWMOut):
            self._light.duty_cycle = int(duty * 65535)
        elif self._light:
            self._light.switch_to_output(duty > 0.99)

    def refresh(
        self, *, target_frames_per_second: int | None = None, minimum_frames_per_second: int = 0
    ) -> bool:
        if self._machine.display is not self:
            raise ValueError("Object has been deinitialized and can no longer be used.")
        if target_frames_per_second is not None:
            raise NotImplementedError("the simulator does not model target_frames_per_second")
        self._refresh_display()
        return True

    def _refresh_area(self, area: Any) -> bool:
        core, clipped = self._core, Area()
        if not core.clip_area(area, clipped):
            return True
        pixels = self._paint(clipped)
        core.set_region_to_update(clipped)
        core.begin_transaction()
        self._send_pixels(pixels.tobytes())
        core.end_transaction()
        # One window is quicker to simulate, but the count and the time are those of the strips.
        strips = -(-clipped.height() // max(1, _STRIP_PIXELS // clipped.width()))
        self.bus._spi._account((strips - 1) * _STRIP_COMMAND_BYTES)
        return True

    def _paint(self, area: Any) -> np.ndarray:
        """Return an area's pixels in the byte order of the wire."""
        pixels = compose(self._core.current_group, area)
        if pixels is None:
            return self._paint_with_blinka(area)
        return pixels.astype(">u2" if self._core.colorspace.reverse_bytes_in_word else "<u2")

    def _paint_with_blinka(self, area: Any) -> np.ndarray:
        size = area.size()
        pixels, mask = bytearray(size * 2 + size % 2 * 2), bytearray(size // 32 * 4 + 4)
        self._core.fill_area(area, memoryview(mask).cast("I"), memoryview(pixels).cast("I"))
        return np.frombuffer(pixels, ">u2", size).reshape(area.height(), area.width())

    def _release(self) -> None:
        super()._release()
        if self._light:
            self._light.deinit()


def release_displays(machine: Machine) -> None:
    if machine.display:
        machine.display._release()
    if machine.display_bus:
        machine.display_bus.deinit()
    machine.display = machine.display_bus = None
