"""How a crash looks. Its pictures have a sheet of their own, which play does not have to hold."""

import displayio
from micropython import const

from snake.engine.grid import EMPTY, SNAKE
from snake.engine.snake import Snake
from snake.ui import sheets
from snake.ui.field import Field

BURST = const(0)  # and one more frame after it
_PALE_TAIL = const(2)  # one for each direction
_DAZED_HEAD = const(6)


def see_through(palette: displayio.Palette) -> displayio.Palette:
    """Return a copy of the palette in which the ground is transparent."""
    copy = displayio.Palette(len(palette))
    for ink in range(len(palette)):
        copy[ink] = palette[ink] or 0
    copy.make_transparent(0)
    return copy


def _mark(field: Field, tile: int, index: int) -> displayio.TileGrid:
    mark = sheets.sprite(sheets.load(f"crash{field.cell}"), see_through(field.screen.palette))
    mark[0] = tile
    mark.x = field.x(index)
    mark.y = field.y(index)
    field.marks.insert(0, mark)
    return mark


def mark_crash(field: Field, snake: Snake) -> displayio.TileGrid:
    """Add a burst where a crashed snake's nose touches. The next `field.reveal()` removes it."""
    burst = _mark(field, BURST, snake.head)
    cell = field.cell
    reach = cell * 3 // 4
    x = burst.x + (0, reach, 0, -reach)[snake.heading]
    y = burst.y + (-reach, 0, reach, 0)[snake.heading]
    # At the screen's edge, half of it stays in view.
    burst.x = max(-cell // 2, min(x, field.display.width - cell // 2))
    burst.y = min(y, field.display.height - cell // 2)
    return burst


def turn_pale(field: Field, snake: Snake, index: int) -> None:
    """Draw one cell of a crashed solo snake. Call `field.send()` after the last."""
    content = field.grid.cells[index]
    if index in (snake.head, snake.tail):
        field.put(index, EMPTY)
        _mark(field, (_DAZED_HEAD if index == snake.head else _PALE_TAIL) + (content & 3), index)
    else:
        field.put(index, field.tile(content + SNAKE))  # the sheet's next skin
