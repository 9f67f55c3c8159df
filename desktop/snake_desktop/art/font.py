"""The game's font: its tiles, and how an accented Latin letter is spelt in them."""

import unicodedata
from functools import cache

import numpy as np

from snake_desktop.art.sources import Picture, pictures

ASCII = 95  # tiles, from the space on
# The marks of accents.txt, and the combining characters that each stands for.
_ABOVE = {
    "grave": "\u0300",
    "acute": "\u0301",
    "hat": "\u0302",
    "tilde": "\u0303\u030b",
    "dots": "\u0308",
    "ring": "\u030a",
    "cup": "\u0306\u030c",
    "macron": "\u0304",
    "dot": "\u0307",
    "hook": "\u0309",
}
_MARKS = _ABOVE | {
    "horn": "\u031b",
    "tail": "\u0326\u0327\u0328",
    "under": "\u0323",
    "slash": "\u0338",
    "bar": "\u0335",
}
_MARK_OF = {code: name for name, codes in _MARKS.items() for code in codes}
# Unicode does not take these apart.
_STAND_INS = {
    "Ø": "O\u0338",
    "Đ": "D\u0335",
    "Ð": "D\u0335",
    "Ł": "L\u0335",
    "Ħ": "H",
    "ħ": "h",
    "ð": "đ",
    "Þ": "þ",
    "Œ": "œ",
    "\u2018": "'",
    "\u2019": "'",
    "\u2013": "-",
}
_DOTLESS_I = "\u0131"
_LOW = "acegmnopqrsuvwxyz"
_SAME_WHEN_LOW = "COSUWZ"
_LATIN = (range(0xA1, 0x180), range(0x218, 0x21C), range(0x1EA0, 0x1EFA), map(ord, "ƠơƯư"))
_LETTERS = [chr(code) for codes in _LATIN for code in codes] + ["\u2018", "\u2019", "\u2013"]


@cache
def _extras() -> dict[str, Picture]:
    return pictures("accents.txt")


def glyphs() -> list[Picture]:
    """Return the picture of each tile."""
    drawn = pictures("font.txt")
    return [drawn["space"], *(drawn[chr(code)] for code in range(33, 127)), *_extras().values()]


def advance(glyph: Picture) -> int:
    """A glyph advances to just past its last inked column, plus one of air."""
    return int(max(np.flatnonzero((glyph == "t").any(axis=0)), default=1)) + 2


def advances() -> bytes:
    marks = range(ASCII, ASCII + len(_MARKS))
    return bytes(0 if tile in marks else advance(glyph) for tile, glyph in enumerate(glyphs()))


def _extra(name: str) -> int:
    return ASCII + list(_extras()).index(name)


def _low_tile(letter: str) -> int | None:
    """Return the form of a letter that leaves room for a mark above it, if it has one."""
    if letter in _extras():
        return _extra(letter)
    return ord(letter.lower()) - 32 if letter in _LOW + _SAME_WHEN_LOW else None


def spelling(letter: str) -> list[int]:
    """Return the tiles of a character, marks first, or none if the font lacks it."""
    if letter == _DOTLESS_I:
        return [_extra("i")]
    base, *codes = list(unicodedata.normalize("NFD", _STAND_INS.get(letter, letter)))
    if not (" " <= base <= "~" or base in _extras()) or not set(codes) <= set(_MARK_OF):
        return []
    tile = ord(base) - 32 if base.isascii() else _extra(base)
    marks = [_MARK_OF[code] for code in codes]
    above = [mark for mark in marks if mark in _ABOVE]
    marks = [mark for mark in marks if mark not in _ABOVE]
    if above and (low := _low_tile(base)):  # there is room for one, and on a tall letter for none
        tile, marks = low, [*marks, above[0]]
    return [*map(_extra, marks), tile]


def spellings() -> bytes:
    """Return the table of `snake.ui.accents`."""
    entries = [one.encode() + bytes(spelling(one)) for one in _LETTERS if spelling(one)]
    entries += [code.encode() + bytes([_extra(name)]) for code, name in _MARK_OF.items()]
    tall = [letter for letter in [*_extras(), *_SAME_WHEN_LOW] if letter.isascii()]
    entries += [bytes([255, ord(one) - 32, _low_tile(one) or 0]) for one in tall if len(one) == 1]
    return b"".join(entries) + b"\xff"
