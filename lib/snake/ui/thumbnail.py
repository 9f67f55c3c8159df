"""A field in miniature."""

import bitmaptools
import displayio
from micropython import const

from snake.engine import DOOR, GOLD, SNAKE, WALL
from snake.game.rules import Rules
from snake.ui.layout import THUMBNAIL_WIDTH as WIDTH
from snake.ui.screen import Screen
from snake.ui.tiles import ALERT, WATER

HEIGHT = const(22)
# The ink of each kind of cell, in hex, and of the nine numbers that are still free.
_INKS = "0ab7897889894cb89feeeee777777777"
_SNAKE_INKS = (2, 15)


def draw(screen: Screen, rules: Rules, cells: bytearray, x: int, y: int) -> displayio.TileGrid:
    """Return the picture of a field's cells, with the edge that it has in play."""
    picture = displayio.Bitmap(WIDTH, HEIGHT, 16)
    picture.fill(WATER if rules.wrap else ALERT)
    bitmaptools.fill_region(picture, 1, 1, WIDTH - 1, HEIGHT - 1, 0)
    for gap in range(2, WIDTH - 2, 4) if rules.wrap else ():
        bitmaptools.fill_region(picture, gap, 0, gap + 2, HEIGHT, 0)
        bitmaptools.fill_region(
            picture, 0, min(gap, HEIGHT - 4), WIDTH, min(gap + 2, HEIGHT - 2), 0
        )
    inks = _INKS.encode()  # each letter as a str would be sought among the qstrs
    columns = rules.width
    for row in range(rules.height):
        top, bottom = _span(row, rules.height, HEIGHT - 2)
        for column in range(columns):
            if content := cells[row * columns + column]:
                left, right = _span(column, columns, WIDTH - 2)
                end = bottom
                if content >= SNAKE:
                    ink = _SNAKE_INKS[content >= 2 * SNAKE]
                else:
                    ink = int(inks[content : content + 1], 16)
                    if screen.one_bit and content > WALL and content not in (GOLD, DOOR, DOOR + 1):
                        right, end = left + 1, top + 1  # or all would look like walls
                bitmaptools.fill_region(picture, left, top, right, end, ink)
    return displayio.TileGrid(picture, pixel_shader=screen.palette, x=x, y=y)


def _span(place: int, count: int, pixels: int) -> "tuple[int, int]":
    start = 1 + place * pixels // count
    return start, max(start + 1, 1 + (place + 1) * pixels // count)
