"""The game's proportional font. { and } are solid arrows; all but Latin is a question mark.

Text is given in English. With a language chosen, `language.Language` takes this font's place.
"""

import bitmaptools
import displayio
from micropython import const

from snake.ui import sheets
from snake.ui.tiles import ADVANCES, FONT

GLYPH_WIDTH = const(5)
GLYPH_HEIGHT = const(9)
_UNKNOWN = const(31)  # the tile of "?"


class Font:
    """The y of a line is the top of its digits. A taller script rises above that."""

    pitch = 10  # from one line to the next
    rise = 0
    is_translated = is_rtl = False

    def __init__(self) -> None:
        self.sheet = sheets.load(FONT)
        self.advances = sheets.read(ADVANCES)

    def quote(self, text: str) -> str:
        """Mark a name, such as a file's or a button's, that is shown as it is in every language."""
        return text

    term = quote  # marks a phrase of the game that stands inside another

    def tiles(self, text: str) -> "list[int]":
        """Return the tile of each letter, after those of its accents, which take no space."""
        # Each letter as a str would be sought among the qstrs, which is slow.
        data = text.encode("utf-8", "replace")
        if len(data) > len(text):
            from snake.ui.accents import tiles_of

            return tiles_of(self, data)
        return [byte - 32 if 32 <= byte < 127 else _UNKNOWN for byte in data]

    def measure(self, text: str) -> int:
        """Return the width of a line of text."""
        return self._width(self.tiles(text))

    def _width(self, tiles: "list[int]") -> int:
        advances = self.advances
        return sum([advances[tile] for tile in tiles]) - 1

    def fitting(self, text: str, width: int) -> int:
        """Return how many letters from the start fit."""
        text = text[: width // 2 + 1]
        advances = self.advances
        count = 0
        for tile in self.tiles(text):
            width -= advances[tile]
            if width < -1:
                return count
            count += advances[tile] > 0
        return len(text)

    def clip(self, text: str, width: int) -> str:
        """Return the text, cut short with dots if it is too wide."""
        if self.fitting(text, width) == len(text):
            return text
        return text[: self.fitting(text, width - 4)] + ".."

    def wrap(self, text: str, width: int) -> "list[str]":
        """Break between words where it can."""
        lines = []
        for rest in text.split("\n"):
            while True:
                end = self.fitting(rest, width)
                if end == len(rest):
                    break
                space = rest.rfind(" ", 0, end + 1)
                if space > 0:
                    end = space
                lines.append(rest[:end])
                rest = rest[end:].lstrip()
            lines.append(rest)
        return lines

    def picture(self, tiles: "list[int]") -> displayio.Bitmap:
        advances = self.advances
        sheet = self.sheet
        line = displayio.Bitmap(max(1, self._width(tiles)), GLYPH_HEIGHT, 2)
        left = 0
        for tile in tiles:
            if tile:
                start = tile * GLYPH_WIDTH
                end = start + (advances[tile] or GLYPH_WIDTH + 1) - 1
                bitmaptools.blit(
                    line,
                    sheet,
                    left,
                    0,
                    x1=start,
                    y1=0,
                    x2=end,
                    y2=GLYPH_HEIGHT,
                    skip_source_index=0,
                )
            left += advances[tile]
        return line

    def draw(self, text: str, colour: int, x: int, y: int) -> displayio.TileGrid:
        """Return a line of text as one picture."""
        line = self.picture(self.tiles(text))
        palette = displayio.Palette(2)
        palette[1] = colour
        palette.make_transparent(0)
        return displayio.TileGrid(line, pixel_shader=palette, x=x, y=y)
