"""The text of the pages that are there to be read, set by adafruit_display_text.

The library takes 11 KB and a layer for each letter, which menus and play cannot spare.
"""

from micropython import const

from snake.ui.text import GLYPH_HEIGHT, GLYPH_WIDTH, Font

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from adafruit_display_text.label import Label

_LINE = "\0"  # the character whose glyph is a whole line


class _Glyph:
    """What adafruit_display_text reads of a `fontio.Glyph`, which some firmware lacks."""

    height = GLYPH_HEIGHT
    dx = 0
    dy = -2

    def __init__(self, bitmap: "Any", tile: int, width: int, advance: int) -> None:
        self.bitmap = bitmap
        self.tile_index = tile
        self.width = width
        self.shift_x = advance


class Prose:
    """The game's font, in the form that adafruit_display_text takes."""

    ascent = 7
    descent = 2

    def __init__(self, font: Font) -> None:
        from adafruit_display_text.label import Label  # here, so that it goes with the page

        self._label = Label
        self._font = font
        self._glyphs: dict[int, _Glyph] = {}

    def get_bounding_box(self) -> "tuple[int, int]":
        return GLYPH_WIDTH, GLYPH_HEIGHT

    def get_glyph(self, code: int) -> _Glyph:
        if code not in self._glyphs:
            font = self._font
            tile = code - 32 if 32 <= code < 127 else font.tiles("?")[0]
            width = GLYPH_WIDTH if tile else 0  # so that a label spends no layer on a space
            self._glyphs[code] = _Glyph(font.sheet, tile, width, font.advances[tile])
        return self._glyphs[code]

    def draw(self, text: str, colour: int, x: int, y: int, pitch: int = GLYPH_HEIGHT) -> "Label":
        """Return text with its top left at x and y, as `Font.draw` does, in lines `pitch` apart.

        The library cannot join letters or stack marks, so it gets such a line as a single glyph.
        """
        font = self._font
        if font.is_translated or len(text.encode("utf-8", "replace")) > len(text):
            line = font.draw(text, 0, 0, 0)
            self._glyphs[0] = glyph = _Glyph(line.bitmap, 0, line.tile_width, line.tile_width)
            glyph.height = line.tile_height
            glyph.dy = self.ascent - line.y - line.tile_height
            text = _LINE
        else:
            text = text.replace(_LINE, "?")
        return self._label(
            self,
            text=text,
            color=colour,
            x=x,
            y=y + self.ascent,
            base_alignment=True,
            line_spacing=(pitch + 0.5) / GLYPH_HEIGHT,  # the library rounds down
        )
