"""An SPI display controller: it takes commands and pixels, and shows part of its RAM."""

import numpy as np
from PIL import Image

from snake_desktop.catalog.facts import Screen

SET_COLUMNS, SET_ROWS, WRITE_RAM = 0x2A, 0x2B, 0x2C
_RAM_SIDE = 512

_CODES = np.arange(1 << 16)
_CHANNELS = ((_CODES >> 11) * 255 // 31, (_CODES >> 5 & 63) * 255 // 63, (_CODES & 31) * 255 // 31)
RGB888 = np.stack(_CHANNELS, axis=1).astype(np.uint8)


class Panel:
    """RAM is kept as the host addresses it: MADCTL and inversion are taken to suit the glass."""

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.ram = np.zeros((_RAM_SIDE, _RAM_SIDE), ">u2")
        self.writes = 0  # grows whenever the picture may have changed
        self._command = 0
        self._spans = {SET_COLUMNS: slice(0, _RAM_SIDE), SET_ROWS: slice(0, _RAM_SIDE)}
        self._pending = b""
        self._written = 0

    def accept(self, data: bytes, is_data: bool) -> None:
        if not is_data:
            self._command, self._pending, self._written = data[-1], b"", 0
            return
        data = self._pending + data
        if self._command == WRITE_RAM:
            self._pending = data[len(data) & ~1 :]
            self._store(np.frombuffer(data, ">u2", len(data) // 2))
        elif self._command in self._spans:
            self._pending = data
            if len(data) >= 4:
                first, last = data[0] << 8 | data[1], data[2] << 8 | data[3]
                self._spans[self._command] = slice(first, last + 1)

    def _store(self, pixels: np.ndarray) -> None:
        window = self.ram[self._spans[SET_ROWS], self._spans[SET_COLUMNS]]
        if pixels.size == window.size and not self._written:
            window[:] = pixels.reshape(window.shape)
        elif window.size:
            window.flat[(self._written + np.arange(pixels.size)) % window.size] = pixels
        self._written += pixels.size
        self.writes += 1

    def codes(self) -> np.ndarray:
        """Return what the glass shows, as rows of RGB565."""
        screen = self.screen
        turns = screen.rotation // 90 % 4
        rows, columns = (screen.height, screen.width)[:: -1 if turns % 2 else 1]
        glass = self.ram[screen.rowstart :, screen.colstart :][:rows, :columns]
        return np.rot90(glass, turns)

    def rgb(self) -> np.ndarray:
        return RGB888.take(self.codes(), axis=0)

    def image(self) -> Image.Image:
        return Image.fromarray(self.rgb())
