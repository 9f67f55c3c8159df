"""A font that translates: it is given English, and draws what a language's pack has for it.

The phrases were shaped when the pack was built, and stay on the drive with their glyphs.
docs/languages.md describes the file. Tiles are kept in reading order until they are drawn.
"""

import struct
from binascii import crc32

import bitmaptools
import displayio
from micropython import const

from snake import memory
from snake.ui import sheets
from snake.ui.text import Font

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any, BinaryIO

# The parts of a pack. Before these come its header, the language's name and the plural forms.
_HEIGHTS = const(3)
_ADVANCES = const(4)  # and the glyphs in the next
_BUCKETS = const(6)
# The pack's own tiles. The first four are blank.
_GAP = const(128)  # between the phrases of a list
_BREAK = const(129)  # where a script that has no spaces may break
_FIRST_GLYPH = const(132)
_KEPT_GLYPHS = const(16)  # the commonest, which come first
# In a phrase, a byte from here on adds a multiple of this to the next, or else stands for a value.
_PAGE = const(232)
_FIRST_VALUE = const(250)
_COUNTS = const(200)  # that have a plural form
_DOT = const(14)
_BEARING = const(16)  # added to a glyph's left side, which may be negative
# Of the plain font's tiles.
_WIDTH = const(5)
_HEIGHT = const(9)


class Language(Font):
    """A line is English text, or a list of tiles that `clip` or `wrap` has returned.

    In the text, a name lies between two bytes of 1. It begins with a 2 if it is to be translated.
    """

    is_translated = True

    def __init__(self, plain: Font, file: "BinaryIO") -> None:
        self.plain = plain
        self.file = file
        header = sheets.take_bytes(file, 0)[-4:]
        self.pitch, self.rise, self.is_rtl, self.size = header  # type: ignore[assignment]
        self.step = -1 if self.is_rtl else 1
        self.rows = sheets.take_bytes(file, _HEIGHTS)
        self.forms = file.tell() - len(self.rows) - _COUNTS  # where the plural forms are
        self.advances = plain.advances + sheets.take_bytes(file, _ADVANCES)
        self.start = file.tell()
        # Reading is slow. They are read now, since later they would leave the heap in pieces.
        kept = range(_FIRST_GLYPH, len(self.advances))[: _KEPT_GLYPHS * memory.is_roomy]
        self._glyphs = {tile: self._read_glyph(tile) for tile in kept}

    def quote(self, text: str) -> str:
        return text and "\1" + text + "\1"

    def term(self, text: str) -> str:
        return self.quote("\2" + text)

    def tiles(self, text: "Any") -> "list[int]":
        if isinstance(text, list):
            return text
        return self._translate(text) or self.plain.tiles(_unmarked(text))[:: self.step]

    def _translate(self, text: str) -> "list[int]":
        """Return no tiles if the pack has nothing for this text.

        Nothing here calls itself, or goes deep: a SAMD51 has almost no stack left in a menu.
        """
        tiles: list[int] = []
        is_list = "  " in text and not text[0] == text[-1] == "\1"
        for part in text.split("  ") if is_list else (text,):
            part = part.strip() if is_list else part
            values: list = []
            run = b"" if "\1" in part else self._look_up(part.encode("utf-8", "replace"), 0)
            if not run:
                key, count = _key(part, values)
                run = self._look_up(key, count) if values else b""
            for place in range(len(values) if run else 0):
                name = values[place]
                term = self._look_up(name[1:].encode(), 0) if name.startswith("\2") else b""
                values[place] = (
                    _decode(term, ()) or self.plain.tiles(name.lstrip("\2"))[:: self.step]
                )
            if not is_list:
                return _decode(run, values)
            tiles.append(_GAP)
            tiles += _decode(run, values) or self.plain.tiles(_unmarked(part))[:: self.step]
        return tiles[1:]

    def _look_up(self, key: "bytes | bytearray", count: int) -> bytes:
        if len(key) < 2:
            return b""
        mark = crc32(key).to_bytes(4, "little")
        file = self.file
        file.seek(2 * (_BUCKETS + (mark[0] & 127)))
        start, end = struct.unpack("<HH", file.read(4))
        file.seek(start)
        run = file.read(end - start)
        start = run.find(b"\xff" + mark[1:]) + 4
        run = run[start : run.find(b"\xff", start)] if start >= 4 else b""
        if b"\xfe" not in run:
            return run
        file.seek(self.forms + min(count, 100 + count % 100))
        return run.split(b"\xfe")[file.read(1)[0]]

    def _fitting(self, tiles: "list[int]", width: int, *spaces: int) -> int:
        """Return how many tiles fit or, if not all do, how many of those come before a space."""
        end = 0
        for count, tile in enumerate(tiles):
            if tile in spaces or not spaces:
                end = count
            width -= self.advances[tile]
            if width < -1:
                return end
        return len(tiles)

    def clip(self, text: str, width: int) -> "Any":
        """A list loses whole phrases from its end."""
        tiles = self._translate(text)
        if not tiles:
            return self.quote(self.plain.clip(_unmarked(text), width))
        whole = tiles[: self._fitting(tiles, width, _GAP)]
        return whole or tiles[: self._fitting(tiles, width - 4)] + [_DOT, _DOT]

    def wrap(self, text: str, width: int) -> "list[Any]":
        lines: list = []
        for paragraph in text.split("\n"):
            rest = self._translate(paragraph)
            if not rest:
                lines += map(self.quote, self.plain.wrap(_unmarked(paragraph), width))
            while rest:
                space = self._fitting(rest, width, *(_GAP,) if _GAP in rest else (0, _BREAK))
                end = space or self._fitting(rest, width)
                lines.append(rest[:end])
                rest = rest[end + (space > 0) :]
        return lines

    def picture(self, tiles: "list[int]") -> displayio.Bitmap:
        """It has only the rows that have ink, from `top`, since the display pays for each pixel."""
        advances, heights = self.advances, self.rows
        top, end, width = (self.pitch, 0, -1) if heights else (0, self.pitch - 1, -1)
        for tile in tiles:
            width += advances[tile]
            if heights:
                rows = heights[tile]
                if rows >> 4 < top:
                    top = rows >> 4
                if rows & 15 > end:
                    end = rows & 15
        self.top = top
        line = displayio.Bitmap(max(1, width), max(1, end - top), 2)
        left = 0
        kept, blit = self._glyphs.get, bitmaptools.blit
        for tile in tiles[:: self.step]:
            if tile >= _FIRST_GLYPH:
                glyph, x, y = kept(tile) or self._read_glyph(tile)
                if 0 <= left + x <= width:  # unless its word has been cut
                    blit(line, glyph, left + x, y - top, skip_source_index=0)
            elif 0 < tile < _GAP:
                x, y = tile * _WIDTH, self.rise - top
                glyph = self.plain.sheet
                end = x + _WIDTH
                blit(line, glyph, left, y, x1=x, y1=0, x2=end, y2=_HEIGHT, skip_source_index=0)
            left += advances[tile]
        return line

    def _read_glyph(self, tile: int) -> "tuple[displayio.Bitmap, int, int]":
        """Return its picture, and how far right of the pen and below the line's top that lies."""
        self.file.seek(self.start + (tile - _FIRST_GLYPH) * self.size)
        x, y, width, height = self.file.read(4)
        picture = displayio.Bitmap(width, height, 2)
        bitmaptools.readinto(picture, self.file, 1, reverse_pixels_in_element=True)
        return picture, x - _BEARING, y

    def draw(self, text: str, colour: int, x: int, y: int) -> displayio.TileGrid:
        tiles: Any = self.tiles(text)
        line = Font.draw(self, tiles, colour, x, y)
        line.y += self.top - self.rise
        return line

    def mirror(self, group: displayio.Group, first: int, span: int) -> None:
        """Move the layers from `first` on to the other side of half of `span`."""
        for place in range(first, len(group)):
            layer: Any = group[place]
            layer.x = span - layer.x - layer.width * getattr(layer, "tile_width", 1)


def _key(text: str, values: "list[str]") -> "tuple[bytearray, int]":
    """Move each number and name to `values`. Return what is left, and the first number."""
    key = bytearray()
    count = -1
    for place, piece in enumerate(text.split("\1")):
        if place & 1:
            key.append(1)
            values.append(piece)
            continue
        digits = bytearray()
        for byte in piece.encode("utf-8", "replace") + b"\0":
            if 48 <= byte <= 57:
                digits.append(byte)
                continue
            if digits:
                key.append(1)
                values.append(digits.decode())
                count = int(values[-1]) if count < 0 else count
                digits = bytearray()
            if byte:
                key.append(byte)
    return key, max(0, count)


def _decode(run: bytes, values: "Any") -> "list[int]":
    if not run or max(run) < _PAGE:
        return list(run)
    tiles = []
    page = 0
    for code in run:
        if code < _PAGE:
            tiles.append(page + code)
            page = 0
        elif code < _FIRST_VALUE:
            page = (code + 1 - _PAGE) * _PAGE
        else:
            tiles += values[code - _FIRST_VALUE]
    return tiles


def _unmarked(text: str) -> str:
    return text.replace("\1", "").replace("\2", "")
