"""A font that translates: it is given English, and draws what a language's pack has for it.

The phrases were shaped when the pack was built, and stay on the drive with their glyphs.
docs/languages.md describes the file. Tiles are kept in reading order until they are drawn.
"""

from binascii import crc32

import bitmaptools
import displayio
from micropython import const

from snake.ui import sheets
from snake.ui.text import GLYPH_HEIGHT, GLYPH_WIDTH, Font

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

# The parts of a pack. The first two are its header and the language's name.
_PLURALS = const(2)
_ADVANCES = const(3)  # and the glyphs in the next
_BUCKETS = const(5)
# The pack's own tiles. The first four are blank.
_GAP = const(128)  # between the phrases of a list
_BREAK = const(129)  # where a script that has no spaces may break
_FIRST_GLYPH = const(132)
# In a phrase, a byte from here on adds a multiple of this to the next, or else stands for a value.
_PAGE = const(232)
_FIRST_VALUE = const(250)
_DOT = const(14)
_BEARING = const(16)  # added to a glyph's left side, which may be negative


class Language(Font):
    """A line is English text, or a list of tiles that `clip` or `wrap` has returned."""

    is_translated = True

    def __init__(self, plain: Font, file: "BinaryIO", header: bytes) -> None:
        self.plain = plain
        self.file = file
        self.pitch, self.rise, self.is_rtl, self.size = header  # type: ignore[assignment]
        self.advances = plain.advances + sheets.take_bytes(file, _ADVANCES)
        self.start = file.tell()

    def quote(self, text: str) -> str:
        return text and "\1" + text + "\1"

    def term(self, text: str) -> str:
        return "\1\2" + text + "\1"

    def tiles(self, text: "Any") -> "list[int]":
        if isinstance(text, list):
            return text
        return self._translate(text) or self._spell(_unmarked(text))

    def _spell(self, text: str) -> "list[int]":
        return self.plain.tiles(text)[:: -1 if self.is_rtl else 1]

    def _value(self, text: str) -> "list[int]":
        return self.tiles(text[1:]) if text.startswith("\2") else self._spell(text)

    def _translate(self, text: str) -> "list[int]":
        """Return no tiles if the pack has nothing for this text."""
        tiles = []
        if "  " in text:
            parts = [part.strip() for part in text.split("  ") if part]
            found = [self._translate(part) for part in parts]
            for part, known in zip(parts, found):
                tiles += [_GAP] + (known or self._spell(_unmarked(part)))
            return tiles[1:] if any(found) else []
        # The key has a 1 in place of each number and each marked name.
        key = bytearray()
        values: list[list[int]] = []
        count = -1
        pieces = text.split("\1")
        for place, piece in enumerate(pieces):
            if place & 1:
                key.append(1)
                values.append(self._value(piece))
                continue
            digits = []
            for byte in piece.encode() + b"\0":
                if 48 <= byte <= 57:
                    digits.append(byte - 32)
                    continue
                if digits:
                    if count < 0:
                        count = int(bytes([tile + 32 for tile in digits]).decode())
                    key.append(1)
                    values.append(digits[:: -1 if self.is_rtl else 1])
                    digits = []
                if byte:
                    key.append(byte)
        page = 0
        for code in self._look_up(key, count):
            if code < _PAGE:
                tiles.append(page + code)
                page = 0
            elif code < _FIRST_VALUE:
                page = (code + 1 - _PAGE) * _PAGE
            else:
                tiles += values[code - _FIRST_VALUE]
        if not tiles and "\2" in text:  # only signs, round a term
            for piece in pieces[:: -1 if self.is_rtl else 1]:
                tiles += self._value(piece)
        return tiles

    def _look_up(self, key: bytearray, count: int) -> bytes:
        mark = crc32(key).to_bytes(4, "little")
        bucket = sheets.take_bytes(self.file, _BUCKETS + (mark[0] & 127))
        start = bucket.find(b"\xff" + mark[1:]) + 4
        if start < 4:
            return b""
        forms = bucket[start : bucket.find(b"\xff", start)].split(b"\xfe")
        if len(forms) == 1:
            return forms[0]
        return forms[sheets.take_bytes(self.file, _PLURALS)[min(count, 100 + count % 100)]]

    def _fitting(self, tiles: "list[int]", width: int) -> int:
        for count, tile in enumerate(tiles):
            width -= self.advances[tile]
            if width < -1:
                return count
        return len(tiles)

    def clip(self, text: str, width: int) -> "Any":
        """A list loses whole phrases from its end."""
        tiles = self._translate(text)
        if not tiles:
            return self.quote(self.plain.clip(_unmarked(text), width))
        end = self._fitting(tiles, width)
        if end == len(tiles):
            return tiles
        end = _last(tiles, end, (_GAP,))
        return tiles[:end] or tiles[: self._fitting(tiles, width - 4)] + [_DOT, _DOT]

    def wrap(self, text: str, width: int) -> "list[Any]":
        lines: list = []
        for paragraph in text.split("\n"):
            rest = self._translate(paragraph)
            if not rest:
                lines += [self.quote(line) for line in self.plain.wrap(_unmarked(paragraph), width)]
            while rest:
                end = self._fitting(rest, width)
                space = end < len(rest) and (
                    _last(rest, end, (_GAP,)) or _last(rest, end, (0, _BREAK))
                )
                lines.append(rest[: space or end])
                rest = rest[space + 1 if space else end :]
        return lines

    def picture(self, tiles: "list[int]") -> displayio.Bitmap:
        line = displayio.Bitmap(max(1, self._width(tiles)), self.pitch - 1, 2)
        file = self.file
        left = 0
        for tile in tiles[:: -1 if self.is_rtl else 1]:
            if tile >= _FIRST_GLYPH:
                file.seek(self.start + (tile - _FIRST_GLYPH) * self.size)
                x, y, width, height = file.read(4)
                glyph = displayio.Bitmap(width, height, 2)
                bitmaptools.readinto(glyph, file, 1, reverse_pixels_in_element=True)
                x = min(max(0, left + x - _BEARING), line.width)
                bitmaptools.blit(line, glyph, x, y, skip_source_index=0)
            elif 0 < tile < _GAP:
                x = tile * GLYPH_WIDTH
                bitmaptools.blit(
                    line,
                    self.plain.sheet,
                    left,
                    self.rise,
                    x1=x,
                    y1=0,
                    x2=x + GLYPH_WIDTH,
                    y2=GLYPH_HEIGHT,
                    skip_source_index=0,
                )
            left += self.advances[tile]
        return line

    def mirror(self, group: displayio.Group, first: int, span: int) -> None:
        """Move the layers from `first` on to the other side of half of `span`."""
        for place in range(first, len(group)):
            layer: Any = group[place]
            layer.x = span - layer.x - layer.width * getattr(layer, "tile_width", 1)


def _unmarked(text: str) -> str:
    return text.replace("\1", "").replace("\2", "")


def _last(tiles: "list[int]", end: int, spaces: "tuple[int, ...]") -> int:
    """Return the place of the last of these spaces up to `end`, or 0."""
    while end and tiles[end] not in spaces:
        end -= 1
    return end
