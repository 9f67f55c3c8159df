"""Writing a pack, in the format that docs/languages.md gives."""

from binascii import crc32
from collections import Counter
from collections.abc import Callable

import numpy as np

from snake.ui.text import GLYPH_HEIGHT
from snake_desktop.art import font
from snake_desktop.art.sheets import parts_file, sheet
from snake_desktop.translations.shaping import BLANK_ADVANCES, GAP, Glyph, Piece, Shaper, Value

# As in `snake.ui.language` and `snake.ui.language_packs`.
SIGNATURE = b"SNAKE language 1"
_FIRST_GLYPH = 132
_PAGE = 232
_FIRST_VALUE = 250
_BEARING = 16
_BUCKETS = 128
_NO_ROWS = 0xF0
_NAME_HEIGHT = 14
_NAME_RISE = 3
_TILE_ADVANCES = font.advances().ljust(GAP, b"\0") + BLANK_ADVANCES


def advance(piece: Piece) -> int:
    assert not isinstance(piece, Value)
    return piece.advance if isinstance(piece, Glyph) else _TILE_ADVANCES[piece]


def _name_picture(pieces: list[Piece]) -> bytes:
    line = np.zeros((_NAME_HEIGHT, sum(map(advance, pieces))), bool)
    tiles = font.glyphs()
    pen = 0
    for piece in pieces:
        if isinstance(piece, Glyph):
            y, x = np.nonzero(piece.ink)
            line[y + piece.top + _NAME_RISE, x + piece.left + pen] = True
        elif isinstance(piece, int) and piece < GAP:
            y, x = np.nonzero(tiles[piece] == "t")
            line[y + _NAME_RISE, x + pen] = True
        pen += advance(piece)
    return sheet([np.where(line[:, : pen - 1], "t", ".")], 1, ".t")


def _record(glyph: Glyph, rise: int) -> bytes:
    height, width = glyph.ink.shape
    header = bytes([glyph.left + _BEARING, glyph.top + rise, width, height])
    return header + np.packbits(glyph.ink, axis=1).tobytes()


def pack(
    shaper: Shaper, name: str, plural: Callable[[int], int], runs: dict[bytes, list[list[Piece]]]
) -> bytes:
    """`runs` has, for each phrase's key, its one form or each of its plural forms."""
    script = shaper.script
    uses = Counter(
        piece for forms in runs.values() for run in forms for piece in run if type(piece) is Glyph
    )
    glyphs = [glyph for glyph, _ in uses.most_common()]  # the commonest take one byte
    tiles = {glyph: _FIRST_GLYPH + place for place, glyph in enumerate(glyphs)}

    def code(piece: Piece) -> bytes:
        if isinstance(piece, Value):
            return bytes([_FIRST_VALUE + piece.number])
        page, tile = divmod(tiles[piece] if isinstance(piece, Glyph) else piece, _PAGE)
        return bytes([_PAGE + page - 1, tile] if page else [tile])

    buckets = [b"\xff"] * _BUCKETS
    for key, forms in runs.items():
        mark = crc32(key).to_bytes(4, "little")
        body = b"\xfe".join(b"".join(map(code, run)) for run in forms)
        buckets[mark[0] % _BUCKETS] += mark[1:] + body + b"\xff"
    records = [_record(glyph, script.rise) for glyph in glyphs]
    heights = [_NO_ROWS, *[script.rise << 4 | script.rise + GLYPH_HEIGHT] * (GAP - 1)]
    heights += [_NO_ROWS] * len(BLANK_ADVANCES)
    heights += [record[1] << 4 | record[1] + record[3] for record in records]
    size = max(map(len, records), default=0)
    return parts_file(
        [
            SIGNATURE + bytes([script.pitch, script.rise, shaper.is_rtl, size]),
            _name_picture(shaper.shape(name)[:: -1 if shaper.is_rtl else 1]),
            bytes(map(plural, range(200))),
            bytes(heights if script.pitch > 12 else []),  # a lower script gains little by them
            _TILE_ADVANCES[len(font.advances()) :] + bytes(glyph.advance for glyph in glyphs),
            b"".join(record.ljust(size, b"\0") for record in records),
            *buckets,
        ]
    )
