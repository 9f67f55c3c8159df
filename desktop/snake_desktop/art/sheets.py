"""Packing pictures into the files that the board loads.

A file is a list of parts, in the order of `snake.ui.tiles`: where each part starts and where the
last ends, in two bytes each, and then the parts. A sheet is one row of tiles: its width (two
bytes), height and bits a pixel, then the rows, each a whole number of bytes with the first pixel in
the high bits. Numbers are little-endian.
"""

import struct
from itertools import accumulate

import numpy as np

from snake.engine import KINDS, SNAKE
from snake.ui.layout import CELLS
from snake.ui.tiles import A_PART, FIRST_LEVEL, GLANCES, ICONS, ONE_BIT
from snake_desktop.art import adventure, font, snakes
from snake_desktop.art.logo import logo
from snake_desktop.art.resizing import resized
from snake_desktop.art.sources import INKS, Picture, pictures, recolour
from snake_desktop.errors import UserError

# A picture for each kind of cell in `snake.engine`, in order.
_THINGS = (
    "empty wall rock apple bonus slow shrink gold key key2 door door2 crack hole shut exit "
    "portal portal2 portal3 creature0 creature1 creature2 creature3 "
)
_WORLDS = range(1, 6)


def parts_file(parts: list[bytes]) -> bytes:
    starts = accumulate(map(len, parts), initial=2 * (len(parts) + 1))
    return struct.pack(f"<{len(parts) + 1}H", *starts) + b"".join(parts)


def sheet(tiles: list[Picture], bits: int = 4, letters: str = INKS) -> bytes:
    pixels = np.vectorize(letters.index)(np.hstack(tiles)).astype(np.uint8)
    height, width = pixels.shape
    rows = np.unpackbits(pixels[..., None], axis=2)[..., -bits:].reshape(height, -1)
    return struct.pack("<HBB", width, height, bits) + np.packbits(rows, axis=1).tobytes()


def _portals(cell: int) -> dict[str, Picture]:
    """Each pair has its own ink and outline: round, pointed or square."""
    y, x = np.abs(np.mgrid[:cell, :cell] + 0.5 - cell / 2) / (cell / 2)
    shapes = {
        "portal": ("u", np.hypot(x, y)),
        "portal2": ("o", (x + y) * 0.85),
        "portal3": ("v", np.maximum(x, y) * 1.1),
    }
    return {
        name: np.array([*f"wk{ink}{ink}."])[np.digitize(reach, (0.3, 0.62, 0.8, 1.04))]
        for name, (ink, reach) in shapes.items()
    }


def _drawings(name: int) -> dict[str, Picture]:
    cell = 6 if name == ONE_BIT else name
    drawn = pictures("cells12.txt", 12) | pictures("worlds.txt")
    drawn = {title: resized(picture, cell) for title, picture in drawn.items()} | _portals(cell)
    if name == ONE_BIT:
        return drawn | pictures("one_bit.txt", cell)
    return drawn | (pictures(f"cells{cell}.txt", cell) if cell <= 8 else {})


def _things(drawn: dict[str, Picture]) -> list[Picture]:
    drawn = drawn | {f"creature{way}": snakes.facing(drawn["creature"], way) for way in range(4)}
    titles = _THINGS.split()
    if not len(titles) == KINDS <= SNAKE:
        raise UserError(
            f"_THINGS in art/sheets.py names {len(titles)} pictures, and KINDS in the engine "
            f"is {KINDS}. They must be equal, and at most {SNAKE}."
        )
    if missing := [title for title in titles if title not in drawn]:
        raise UserError(f"art/cells12.txt has no picture called {missing[0]}.")
    return [drawn[title] for title in titles]


def _cells(name: int) -> bytes:
    drawn = _drawings(name)
    cell = len(drawn["empty"])
    skins = snakes.ONE_BIT_SKINS if name == ONE_BIT else snakes.SKINS
    things = _things(drawn)
    heads = [drawn["head"], drawn["glance"], np.flipud(drawn["glance"])]
    living = [snakes.skin_tiles(cell, skin, heads) for skin in skins]
    pale = snakes.ONE_BIT_SKINS[4] if name == ONE_BIT else snakes.PALE
    dead = snakes.skin_tiles(cell, pale, [recolour(drawn["dazed"], "w", "k")])
    return parts_file(
        [
            *(sheet(things[n : n + A_PART] or things[:1]) for n in range(0, SNAKE, A_PART)),
            sheet([drawn["runner"]]),
            sheet(snakes.tail_frames(cell, snakes.PLAIN if name == ONE_BIT else skins[0]), 2),
            sheet(dead[:6]),
            sheet([drawn["burst"], drawn["flash"], *dead[6:14]]),
            *(sheet([drawn[f"wall{world}"]]) for world in _WORLDS),
            *(sheet([drawn["empty"], drawn[f"low{n}"], drawn[f"tall{n}"]]) for n in _WORLDS),
            *(sheet([drawn[f"mark{n}"], drawn[f"motif{n}"]], 1, ".:") for n in _WORLDS),
            *(sheet(half) for tiles in living for half in (tiles[:GLANCES], tiles[GLANCES:])),
        ]
    )


def _on_paper(tiles: list[Picture], width: int) -> bytes:
    padded = [np.pad(t, ((0, 1), (0, width - t.shape[1])), constant_values=".") for t in tiles]
    return sheet([recolour(tile, ".", "p") for tile in padded])


def _bar(skins: tuple[snakes.Skin, ...]) -> bytes:
    bodies = [snakes.body(6, skin, False)[:, :5] for skin in skins]
    swatches = [np.pad(body, ((1, 0), (0, 0)), constant_values=".") for body in bodies]
    return _on_paper([*pictures("bar.txt").values(), *swatches], 6)


def _common() -> bytes:
    icons = pictures("icons.txt") | pictures("portraits.txt")
    levels = adventure.packed()
    if len(levels) != ICONS - FIRST_LEVEL:
        raise ValueError(f"the adventure has {ICONS - FIRST_LEVEL} levels, not {len(levels)}")
    return parts_file(
        [
            sheet(font.glyphs()[: font.ASCII], 1, ".t"),
            font.advances(),
            _bar(snakes.SKINS),
            _bar(snakes.ONE_BIT_SKINS),
            sheet([logo()]),
            sheet([logo(31, 2.1)]),
            f" {' '.join(icons)} ".encode(),
            sheet(font.glyphs(), 1, ".t"),
            font.spellings(),
            *levels,
            *(_on_paper([icon], icon.shape[1]) for icon in icons.values()),
        ]
    )


def build_all() -> dict[str, bytes]:
    """Return every file of lib/snake/data, by name."""
    return {"common.bin": _common()} | {f"cells{n}.bin": _cells(n) for n in (ONE_BIT, *CELLS)}
