"""The tiles of text that is not all ASCII. A Latin letter is its marks, and then its plain form."""

from micropython import const

from snake.ui import sheets
from snake.ui.tiles import ACCENTS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.ui.text import Font

# Each letter in UTF-8 and then its tiles, which are below 128. In place of a letter, 255 and a
# tile lead to that tile's lower form.
_TABLE = sheets.read(ACCENTS + 1)


def _spelling(letter: bytes) -> bytes:
    start = end = _TABLE.find(letter) + len(letter)
    while start >= len(letter) and _TABLE[end] < 128:
        end += 1
    return _TABLE[start:end]


def tiles_of(font: "Font", data: bytes) -> "list[int]":
    """Return the tiles of UTF-8 text, and see that the font's sheet has them."""
    if font.sheet.width < len(font.advances) * 5:
        font.sheet = sheets.load(ACCENTS)
    unknown = ord("?") - 32
    tiles: list[int] = []
    for place, byte in enumerate(data):
        if byte < 128:
            tiles.append(byte - 32 if 32 <= byte < 127 else unknown)
        elif byte >= 192:
            spelling = _spelling(data[place : place + 2 + (byte >= 224)])
            if byte == 0xCC and spelling and tiles:  # a mark that follows its letter, as a Mac's do
                letter = tiles.pop()
                is_above = data[place + 1] < 0x90
                low = _spelling(bytes((255, letter))) if is_above else b""
                spelling += low or bytes((letter,))
            tiles.extend(spelling or (unknown,))
    return tiles
