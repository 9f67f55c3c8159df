"""The mark on what a snake ran into."""

import displayio

from snake.engine.snake import Snake
from snake.ui import sheets
from snake.ui.field import Field
from snake.ui.tiles import BURST


def see_through(palette: displayio.Palette) -> displayio.Palette:
    """Return a copy of the palette in which the ground is transparent."""
    copy = displayio.Palette(len(palette))
    for ink in range(len(palette)):
        copy[ink] = palette[ink]
    copy.make_transparent(0)
    return copy


def mark_crash(field: Field, snake: Snake) -> displayio.TileGrid:
    """Add a burst where a crashed snake's nose touches. The next `field.reveal()` removes it."""
    burst = sheets.sprite(field.sheet, see_through(field.screen.palette))
    burst[0] = BURST
    cell = field.cell
    reach = cell * 3 // 4
    x = field.x(snake.head) + (0, reach, 0, -reach)[snake.heading]
    y = field.y(snake.head) + (-reach, 0, reach, 0)[snake.heading]
    # At the screen's edge, half of it stays in view.
    burst.x = max(-cell // 2, min(x, field.display.width - cell // 2))
    burst.y = min(y, field.display.height - cell // 2)
    field.marks.append(burst)
    return burst
