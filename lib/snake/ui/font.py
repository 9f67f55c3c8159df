"""The game's proportional font, in the form that adafruit_display_text takes."""

from fontio import Glyph

from snake.ui import sheets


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
        tile = code - 32 if 32 <= code < 127 else 31
        # A space has no width, so that a label spends no tile grid on it.
        return Glyph(self.sheet, tile, 5 if tile else 0, 9, 0, -2, self.advances[tile], 0)

    def measure(self, text: str) -> int:
        """Return the width of a line of text."""
        width = -1
        for character in text:
            width += self.get_glyph(ord(character)).shift_x
        return width
