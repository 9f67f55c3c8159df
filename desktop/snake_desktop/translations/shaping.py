"""From a translated phrase to its glyphs, in reading order."""

import io
import re
import unicodedata
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import freetype
import numpy as np
import uharfbuzz
from fontTools.ttLib import TTFont
from numpy.typing import NDArray

from snake_desktop.art import font
from snake_desktop.art.sources import pictures
from snake_desktop.translations.phrases import ARROWS, PLACEHOLDER
from snake_desktop.translations.scripts import Script, Typeface

# The blank tiles of `snake.ui.language`.
SPACE, GAP, BREAK, FIXED_SPACE, PIXEL = 0, 128, 129, 130, 131
BLANK_ADVANCES = bytes([6, 0, 3, 1])
_BASELINE = 7
_PLAIN = str.maketrans(
    {"\u2018": "'", "\u2019": "'", "…": "...", "\u2013": "-", "—": "-", "\u00d7": "x"}
    | dict.fromkeys("«»„“”\u05f4", '"')
    | {"\u05f3": "'", "\u202f": "\xa0"}
    | dict.fromkeys("\u200e\u200f\u061c")
)
_LOOK_LATIN = dict(zip("АВЕКМНОРСТХЁаеорсухё", "ABEKMHOPCTXËaeopcyxë", strict=True))
_OPPOSITES = str.maketrans("()[]<>", ")(][><")
# What keeps its order in right-to-left text: Latin words, numbers, values and pairs of arrows.
_UNIT = r"(?:[A-Za-z0-9]|\{\d\})+"
_LEFT_TO_RIGHT = re.compile(rf"(◀ ▶|{_UNIT}(?:(?:[./+]|(?<=[A-Za-z]) (?=[A-Za-z])){_UNIT})*)")
_NEVER_FIRST = "、。，！？：；）」』ーっゃゅょッャュョァィゥェォ・.,!?:)"  # noqa: RUF001
_NEVER_LAST = "（「『("  # noqa: RUF001
# At this size the typeface's own marks run together, and they are what tells Arabic letters apart.
_MARKS = {
    "dotabovear": "#",
    "dotbelowar": "#",
    "twodotshorizontalabovear": "#.#",
    "twodotshorizontalbelowar": "#.#",
    "twodotsverticalbelowar": "# . #",
    "threedotsupabovear": ".#. #.#",
    "threedotsupabovear.diagonal": ".#. #.#",
    "threedotsdownbelowar": "#.# .#.",
    "commaabovear": "## .# #.",
}


class Glyph(NamedTuple):
    """`left` is from the pen, and `top` from the top of the game's digits."""

    rows: tuple[bytes, ...]  # a byte a pixel
    left: int
    top: int
    advance: int

    @property
    def ink(self) -> NDArray[np.uint8]:
        return np.array([list(row) for row in self.rows], np.uint8)


class Value(NamedTuple):
    """The place of a number or a name."""

    number: int


Piece = int | Glyph | Value  # an int is a tile of the game's font, or a blank


class MissingGlyphError(Exception):
    pass


def overlaid(parts: list[tuple[NDArray, int, int]], advance: int) -> Glyph | None:
    """Return one glyph with the ink of pictures that each have a left and a top."""
    points = {(top + y, left + x) for ink, left, top in parts for y, x in np.argwhere(ink).tolist()}
    if not points:
        return None
    ys, xs = zip(*points, strict=True)
    across = range(min(xs), max(xs) + 1)
    rows = [bytes((y, x) in points for x in across) for y in range(min(ys), max(ys) + 1)]
    return Glyph(tuple(rows), min(xs), min(ys), advance)


def _points(glyph: Glyph, pen: int = 0) -> set[tuple[int, int]]:
    return {(glyph.top + y, pen + glyph.left + x) for y, x in np.argwhere(glyph.ink).tolist()}


@cache
def _clear_of(glyph: Glyph, after: Glyph, may_join: bool) -> Glyph:
    """Widen a glyph by a pixel if it would touch the next, other than by a join on the baseline."""
    own, other = _points(glyph), _points(after, glyph.advance)
    join = _BASELINE - 1
    reach = {(y, x + 1) for y, x in own if y != join or not may_join}
    reach |= {(y, x + 2) for y, x in own if not 0 <= y <= _BASELINE}  # dots need more air
    if not reach & other:
        return glyph
    parts: list[tuple[NDArray, int, int]] = [(glyph.ink, glyph.left, glyph.top)]
    is_joined = {(join, glyph.advance - 1), (join, glyph.advance)} <= own | other
    if is_joined and may_join:
        parts.append((np.ones((1, 2)), glyph.advance - 1, join))
    return overlaid(parts, glyph.advance + 1) or glyph


@cache
def _faces(typeface: Typeface) -> tuple[freetype.Face, uharfbuzz.Font]:
    unpacked = TTFont(typeface.file)
    unpacked.flavor = None
    unpacked.save(file := io.BytesIO())
    face = freetype.Face(io.BytesIO(file.getvalue()))
    face.set_pixel_sizes(0, typeface.size)
    shaper = uharfbuzz.Font(uharfbuzz.Face(file.getvalue()))
    shaper.scale = typeface.size * 64, typeface.size * 64
    return face, shaper


@cache
def _rendered(typeface: Typeface, number: int) -> tuple[NDArray, int, int, int]:
    """Return a glyph's ink, left, top and advance."""
    face = _faces(typeface)[0]
    face.load_glyph(number, freetype.FT_LOAD_RENDER | freetype.FT_LOAD_TARGET_MONO)
    slot = face.glyph
    rows = np.array(slot.bitmap.buffer, np.uint8).reshape(slot.bitmap.rows, slot.bitmap.pitch)
    ink = np.unpackbits(rows, axis=1)
    return ink, slot.bitmap_left, _BASELINE - slot.bitmap_top, round(slot.advance.x / 64)


@cache
def _cyrillic() -> dict[str, Glyph | None]:
    drawn = pictures("cyrillic.txt").items()
    return {name: overlaid([(ink == "t", 0, 0)], font.advance(ink)) for name, ink in drawn}


class Shaper:
    def __init__(self, script: Script, language: str, is_rtl: bool) -> None:
        self.script = script
        self.language = language
        self.is_rtl = is_rtl

    def shape(self, text: str, may_wrap: bool = False) -> list[Piece]:
        """Raises MissingGlyphError."""
        text = unicodedata.normalize("NFC", text).translate(_PLAIN)
        if may_wrap and not self.script.has_spaces:
            between = rf"(?<=[^ -~{_NEVER_LAST}])(?=[^ {_NEVER_FIRST}])"
            text = re.sub(between, "\u200b", text)
        if not self.is_rtl:
            return self._run(text)
        pieces: list[Piece] = []
        for place, run in enumerate(_LEFT_TO_RIGHT.split(text)):
            if place % 2:
                pieces += self._run(run.replace(" ", "\xa0"))[::-1]
            else:
                for word in self._words(run.translate(_OPPOSITES)):
                    pieces += self._word(word)[::-1]
        return pieces

    def _words(self, text: str) -> list[str]:
        """Split text into what the typeface shapes together, and single characters."""
        if not self.script.typeface:
            return re.findall(r"\{\d\}|.", text)
        latin = "A-Za-z" if self.language != "vi" else ""  # whose words are all in its typeface
        return re.findall(rf"\{{\d\}}|[^ -@\[-`{{-~{latin}\xa0\u200b◀▶]+|.", text)

    def _run(self, text: str) -> list[Piece]:
        return [piece for word in self._words(text) for piece in self._word(word)]

    def _word(self, word: str) -> list[Piece]:
        """Return pieces from left to right."""
        if match := PLACEHOLDER.fullmatch(word):
            return [Value(int(match[1]))]
        if word in "\xa0\u200b":
            return [FIXED_SPACE if word == "\xa0" else BREAK]
        word = {arrow: brace for brace, arrow in ARROWS.items()}.get(word, word)
        is_sign = word.isascii() and not (self.language == "vi" and word.isalpha())
        if self.script.typeface and not is_sign:
            return self._typeset(word, self.script.typeface)
        if glyph := _cyrillic().get(word):
            return [glyph]
        if tiles := font.spelling(_LOOK_LATIN.get(word, word)):
            return list(tiles)
        raise MissingGlyphError(word)

    def _typeset(self, word: str, typeface: Typeface) -> list[Piece]:
        buffer = uharfbuzz.Buffer()
        buffer.add_str(word)
        buffer.language = self.language
        buffer.direction = "rtl" if self.is_rtl else "ltr"
        buffer.guess_segment_properties()
        shaper = _faces(typeface)[1]
        uharfbuzz.shape(shaper, buffer, {"kern": False})
        groups: list[tuple[list, int]] = []  # the pictures that make each glyph, and its advance
        marks: list = []
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            if not info.codepoint:
                raise MissingGlyphError(word[info.cluster])
            ink, left, top, advance = _rendered(typeface, info.codepoint)
            left += round(place.x_offset / 64)
            top += self.script.drop - round(place.y_offset / 64)
            if drawing := _MARKS.get(shaper.glyph_to_string(info.codepoint)):
                bottom = top + len(ink)
                ink = np.array([[pixel == "#" for pixel in row] for row in drawing.split()])
                extents = shaper.get_glyph_extents(info.codepoint)
                left = (place.x_offset + extents.x_bearing + extents.width // 2) // 64
                left -= ink.shape[1] // 2
                top = max(top, _BASELINE + 1) if top >= _BASELINE else bottom - len(ink)
            marks.append((ink, left, top))
            # Right to left, a letter's dots come before it, and are drawn with it.
            if place.x_advance or not self.is_rtl:
                groups.append((marks, advance if place.x_advance else 0))
                marks = []
        drawn = [overlaid(parts, advance) for parts, advance in [*groups, (marks, 0)]]
        glyphs = [self._within_the_line(glyph) for glyph in drawn if glyph]
        if self.is_rtl:
            joins = buffer.script == "Arab"
            glyphs[:-1] = [_clear_of(glyph, after, joins) for glyph, after in pairwise(glyphs)]
        pen = start = end = 0
        for glyph in glyphs:
            start = min(start, pen + glyph.left)
            end = max(end, pen + glyph.left + len(glyph.rows[0]))
            pen += glyph.advance
        # A word's ink lies within its width, and a pixel of air follows it.
        return [*[PIXEL] * -start, *glyphs, *[PIXEL] * (end + 1 - pen)]

    def _within_the_line(self, glyph: Glyph) -> Glyph:
        """Bring what is too high or too low in, by leaving out rows that repeat, or else gaps."""
        rows, top = list(glyph.rows), glyph.top
        first, end = -self.script.rise, self.script.pitch - 1 - self.script.rise
        while top < first or top + len(rows) > end:
            is_high = top < first
            # Only rows on that side of the baseline may go, so that joins stay level.
            places = range(1, 4 - top) if is_high else range(len(rows) - 1, _BASELINE - top, -1)
            places = range(max(1, places.start), min(len(rows), places.stop), places.step)
            spare = [n for n in places if rows[n] == rows[n - 1]]
            spare += [n for n in places if not any(rows[n])]
            if spare:
                del rows[spare[0]]
                top += is_high
            elif len(rows) > end - first:
                del rows[1 if is_high else -2]
                top += is_high
            else:
                top += 1 if is_high else -1
        return glyph._replace(rows=tuple(rows), top=top)
