# mypy: disable-error-code="attr-defined, misc, no-untyped-call, override"
"""displayio's bitmaps, palettes and layers: Blinka's, made strict and backed by numpy.

The stubs that mypy reads describe the firmware's classes, without Blinka's private names.
"""

import operator
from typing import Any

import displayio
import numpy as np

from snake_desktop.sim.machine import check_range


def _locate(index: Any, width: int, height: int, what: str) -> tuple[int, int]:
    if isinstance(index, int):
        y, x = divmod(index, width)
    elif isinstance(index, slice):
        raise NotImplementedError("Slices not supported")
    else:
        x, y = map(operator.index, index)
    if not (0 <= x < width and 0 <= y < height):
        raise IndexError(f"{what} out of bounds")
    return x, y


class Bitmap(displayio.Bitmap):
    def __init__(self, width: int, height: int, value_count: int) -> None:
        check_range(width, 0, 32767, "width")
        check_range(height, 0, 32767, "height")
        super().__init__(width, height, value_count)
        self._pixels = np.zeros((height, width), np.uint16)

    @property
    def bits_per_value(self) -> int:
        return self._bits_per_value

    def _get_pixel(self, x: int, y: int) -> int:
        return self._pixels.item(y, x) if 0 <= x < self.width and 0 <= y < self.height else 0

    def _write_pixel(self, x: int, y: int, value: int) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self._pixels[y, x] = value & self._bitmask

    def __getitem__(self, index: Any) -> int:
        return self._get_pixel(*_locate(index, self.width, self.height, "Pixel coordinates"))

    def __setitem__(self, index: Any, value: int) -> None:
        place = _locate(index, self.width, self.height, "Pixel coordinates")
        super().__setitem__(place, check_range(value, 0, self._bitmask, "value"))

    def fill(self, value: int) -> None:
        self._pixels[:] = check_range(value, 0, self._bitmask, "value")
        self.dirty()


class Palette(displayio.Palette):
    def __init__(self, color_count: int, *, dither: bool = False) -> None:
        super().__init__(check_range(color_count, 1, 32767, "color_count"), dither=dither)
        self._cached: tuple[np.ndarray, np.ndarray] | None = None

    def __setitem__(self, index: int, value: Any) -> None:
        super().__setitem__(range(len(self))[index], value)
        self._cached = None

    def make_transparent(self, palette_index: int) -> None:
        super().make_transparent(check_range(palette_index, 0, len(self) - 1, "palette_index"))
        self._cached = None

    def make_opaque(self, palette_index: int) -> None:
        super().make_opaque(check_range(palette_index, 0, len(self) - 1, "palette_index"))
        self._cached = None

    def _tables(self) -> tuple[np.ndarray, np.ndarray]:
        """Return each entry's RGB565 and opacity. A last, clear entry stands for all beyond."""
        if self._cached is None:
            colours = [c >> 8 & 0xF800 | c >> 5 & 0x7E0 | c >> 3 & 0x1F for c in self]
            opaque = [not entry.transparent for entry in self._colors]
            self._cached = np.array([*colours, 0], np.uint16), np.array([*opaque, False])
        return self._cached


class TileGrid(displayio.TileGrid):
    # Blinka skips the end of a refresh while this is set, and so paints a new screen twice.
    _needs_refresh = property(lambda self: False, lambda self, value: None)

    def __init__(self, bitmap: Any, *, pixel_shader: Any, **layout: int) -> None:
        if pixel_shader is None:
            raise TypeError("unsupported pixel_shader type")
        for name, value in layout.items():
            check_range(value, -32768 if name in ("x", "y") else 0, 32767, name)
        super().__init__(bitmap, pixel_shader=pixel_shader, **layout)
        shape = (self._height_in_tiles, self._width_in_tiles)
        self._tile_rows = np.frombuffer(self._tiles, np.uint8).reshape(shape)

    def __getitem__(self, index: Any) -> int:
        x, y = _locate(index, self._width_in_tiles, self._height_in_tiles, "Tile index")
        return self._tiles[y * self._width_in_tiles + x]

    def __setitem__(self, index: Any, value: int) -> None:
        x, y = _locate(index, self._width_in_tiles, self._height_in_tiles, "Tile index")
        # CircuitPython 9 has no tile numbers above 255, whatever the sheet holds.
        self._set_tile(x, y, check_range(value, 0, min(self._tiles_in_bitmap, 256) - 1, "tile"))
