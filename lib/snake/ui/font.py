"""The game's proportional font, in the form that adafruit_display_text takes."""

import bitmaptools
import displayio
from fontio import Glyph

from snake.ui import sheets


def _tile(code: int) -> int:
    return code - 32 if 32 <= code < 127 else ord("?") - 32


class Font:
    """Printable ASCII; anything else shows as a question mark. { and } are solid arrows."""

    ascent = 7
    descent = 2

    def __init__(self) -> None:
        self.sheet = sheets.load("font")
        self.advances = sheets.read("advances")

    def get_bounding_box(self) -> "tuple[int, int]":
        return 5, 9

    def get_glyph(self, code: int) -> Glyph:
        tile = _tile(code)
        # A space has no width, so that a label spends no tile grid on it.
        return Glyph(self.sheet, tile, 5 if tile else 0, 9, 0, -2, self.advances[tile], 0)

    def measure(self, text: str) -> int:
        """Return the width of a line of text."""
        width = -1
        for character in text:
            width += self.advances[_tile(ord(character))]
        return width

    def draw(self, text: str, colour: int, x: int, y: int) -> displayio.TileGrid:
        """Return a line of text as one picture, for when adafruit_display_text is not loaded."""
        line = displayio.Bitmap(self.measure(text) + 6, 9, 2)
        left = 0
        for character in text:
            tile = _tile(ord(character))
            start = tile * 5
            bitmaptools.blit(line, self.sheet, left, 0, x1=start, y1=0, x2=start + 5, y2=9)
            left += self.advances[tile]
        palette = displayio.Palette(2)
        palette[1] = colour
        palette.make_transparent(0)
        return displayio.TileGrid(line, pixel_shader=palette, x=x, y=y)
