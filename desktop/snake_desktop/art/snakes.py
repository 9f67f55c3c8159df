"""Bodies, bends and tails, shaped from one rule so that they always join."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from snake.engine.grid import DOWN, LEFT, RIGHT, UP
from snake.ui.tiles import taper
from snake_desktop.art.sources import Picture, recolour


class Skin(NamedTuple):
    """The inks of edge, body and markings, and where the markings are.

    `marked` takes the distances from the middle of a cell, along and across the body, in cells.
    """

    inks: str
    marked: Callable[[float, float], bool]


SKINS = (
    Skin("ebm", lambda along, across: along + across < 0.26),  # diamonds
    Skin("ook", lambda along, across: along < 0.17),  # bands
    Skin("uuk", lambda along, across: across < 0.1),  # a stripe
    Skin("vvk", lambda along, across: along < 0.3 and across < 0.2),  # links
    Skin("lww", lambda along, across: False),  # plain
)
PALE = Skin("sls", SKINS[0].marked)


def _place(x: float, y: float, cell: int, bend: bool) -> tuple[float, float]:
    """Return how far a point is along and across a body that enters at the left.

    A straight body leaves at the right, and a bend at the bottom.
    """
    if not bend or x < 0:
        return x, abs(y - cell / 2)
    if y > cell:
        return y, abs(x - cell / 2)
    return math.atan2(x, cell - y) / (math.pi / 2) * cell, abs(math.hypot(x, cell - y) - cell / 2)


def body(cell: int, skin: Skin, bend: bool, tip: float = -math.inf) -> Picture:
    """Draw one cell of body. With `tip`, the tail ends that many pixels into the cell."""

    def inside(x: int, y: int) -> bool:
        along, across = _place(x + 0.5, y + 0.5, cell, bend)
        grown = min(1.0, (along - tip - 1) / (taper(cell) - 1))
        return grown > 0 and across <= 0.6 + (cell / 2 - 1.6) * grown**0.8

    picture = np.full((cell, cell), ".")
    for y, x in np.ndindex(cell, cell):
        if inside(x, y):
            along, across = _place(x + 0.5, y + 0.5, cell, bend)
            if not all(inside(x + dx, y + dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))):
                picture[y, x] = "e"
            else:
                marked = skin.marked(abs(along / cell - 0.5), across / cell)
                picture[y, x] = "m" if marked else "b"
    return recolour(picture, "ebm", skin.inks)


def _facing(picture: Picture, direction: int) -> Picture:
    """Turn a picture that faces right."""
    return np.rot90(picture, RIGHT - direction)


def skin_tiles(cell: int, skin: Skin, heads: list[Picture]) -> list[Picture]:
    """Return a skin's tiles in the order of `snake.ui.tiles`: bodies, tails, then each head."""
    directions = (UP, RIGHT, DOWN, LEFT)
    straight, bend = body(cell, skin, False), body(cell, skin, True)
    tail = body(cell, skin, False, tip=0)
    heads = [recolour(head, "ebm", skin.inks) for head in heads]
    return [
        _facing(straight, UP),
        straight,
        *(_facing(bend, direction) for direction in directions),
        *(_facing(picture, direction) for picture in (tail, *heads) for direction in directions),
    ]


def tail_frames(cell: int) -> list[Picture]:
    """Return the gliding tail at every pixel of its way through a straight cell, then a bend."""
    tips = range(-taper(cell), cell)
    return [body(cell, SKINS[0], bend, tip) for bend in (False, True) for tip in tips]
