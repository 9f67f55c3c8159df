"""fontio and terminalio. Blinka has the firmware's typeface, but not as one sheet of tiles."""

from functools import cache
from typing import Any, NamedTuple

from snake_desktop.sim.firmware.layers import Bitmap

_WIDTH, _HEIGHT, _DESCENT = 6, 12, 2
_CODEPOINTS = range(32, 127)


class Glyph(NamedTuple):
    bitmap: Any
    tile_index: int
    width: int
    height: int
    dx: int
    dy: int
    shift_x: int
    shift_y: int


class BuiltinFont:
    @property
    def bitmap(self) -> Bitmap:
        return _sheet()

    def get_bounding_box(self) -> tuple[int, int]:
        return _WIDTH, _HEIGHT

    def get_glyph(self, codepoint: int) -> Glyph | None:
        if codepoint not in _CODEPOINTS:
            return None
        return Glyph(_sheet(), _CODEPOINTS.index(codepoint), _WIDTH, _HEIGHT, 0, 0, _WIDTH, 0)


@cache
def _sheet() -> Bitmap:
    import terminalio  # parses a font file, so only when a program uses it

    sheet: Any = Bitmap(_WIDTH * len(_CODEPOINTS), _HEIGHT, 2)
    for tile, codepoint in enumerate(_CODEPOINTS):
        glyph: Any = terminalio.FONT.get_glyph(codepoint)
        left, top = tile * _WIDTH + glyph.dx, _HEIGHT - _DESCENT - glyph.dy - glyph.height
        for y in range(glyph.height):
            for x in range(glyph.width):
                sheet[left + x, top + y] = glyph.bitmap[x, y]
    sheet._read_only = True
    return sheet
