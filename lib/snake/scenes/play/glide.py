"""Smooth motion for a snake: sprites that slide its two ends from cell to cell.

The picture follows the engine. A step is made first, and the head then glides into its new cell
until the next one is due, so a turn takes effect exactly when it would without gliding.
"""

import displayio
from micropython import const

from snake.engine import DOWN, LEFT, RIGHT, SNAKE, Snake
from snake.ui import sheets
from snake.ui.layout import taper

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.scenes.play.field import Field

_ACROSS = (0, 1, 0, -1)
_DOWNWARD = (-1, 0, 1, 0)


def _tail_palette(field: "Field", snake: Snake) -> displayio.Palette:
    """The tail's frames have the first skin's markings, so any other skin's tail is plain."""
    palette = field.screen.palette
    if not field.skins[snake.mark // SNAKE - 1]:
        return palette
    left = field.tile_of[snake.mark | LEFT << 2 | RIGHT] * field.cell
    edge, body = field.sheet[left, 1], field.sheet[left, 2]
    own = displayio.Palette(4)
    for place, ink in enumerate((0, edge, body, body)):
        own[place] = palette[ink] or 0
    return own


class Glide:
    """The field leaves `head_cell`, `tail_cell` and `vacated` to these sprites."""

    def __init__(self, field: "Field", snake: Snake) -> None:
        self.field = field
        self.snake = snake
        self.cell = field.cell
        self.taper = taper(field.cell)
        palette = field.screen.palette
        tail_palette = _tail_palette(field, snake)
        # The taper lies across two cells: the one it is leaving and the one it is entering.
        self.leaving = sheets.sprite(field.tails, tail_palette)
        self.entering = sheets.sprite(field.tails, tail_palette)
        self.leaving_zero = self.entering_zero = 0  # the tile with the tip at the cell's edge
        self.tail_moves = False
        self.vacated = -1  # the cell under `leaving`, whose tile is stale
        # A head that crosses the edge is seen on both sides.
        self.head = sheets.sprite(field.sheet, palette)
        self.twin = sheets.sprite(field.sheet, palette)
        self.wraps = False
        self.leaving.hidden = self.twin.hidden = True
        # Every head lies above every tail, which it may be following closely.
        field.sprites.insert(0, self.leaving)
        field.sprites.insert(0, self.entering)
        field.sprites.append(self.head)
        field.sprites.append(self.twin)
        self.neck = self.head_cell = field.grid.neighbour(snake.head, snake.heading ^ 2)
        self.tail_cell = self.under_tail = 0
        self.x = self.y = 0  # of the head's cell
        self.tail_exit = field.grid.cells[snake.tail] & 3
        self._enter(self.tail_exit)
        self._slide(self.entering, self.entering_zero, 0)
        self._aim_head()
        self.head.x = self.x
        self.head.y = self.y
        self.twin.x = self.x
        self.twin.y = self.y

    def begin_step(self) -> None:
        """Start gliding through the step just made."""
        snake = self.snake
        if snake.alive:
            if not snake.waits:
                self._aim_head()
            if self.vacated >= 0:
                self._uncover()
            self.tail_moves = snake.tail != self.tail_cell
            if self.tail_moves:
                self._move_tail()
        elif self.head_cell >= 0:  # it has left the field
            self.head_cell = self.tail_cell = -1
            self._uncover()
            self.head.hidden = self.twin.hidden = True
            self.leaving.hidden = self.entering.hidden = True

    def look(self, turn: int) -> None:
        """Turn the eyes."""
        tile = self.field.head_tile(self.snake, turn)
        if self.head[0] != tile:
            self.head[0] = self.twin[0] = tile

    def draw_frame(self, travelled: int) -> None:
        """Show both ends this many pixels into the step."""
        if self.snake.alive:
            cell = self.cell
            heading = self.snake.heading
            ahead = cell if self.snake.waits else travelled
            self.head.x = self.x - _ACROSS[heading] * (cell - ahead)
            self.head.y = self.y - _DOWNWARD[heading] * (cell - ahead)
            if self.wraps:
                self.twin.x = self.field.x(self.neck) + _ACROSS[heading] * ahead
                self.twin.y = self.field.y(self.neck) + _DOWNWARD[heading] * ahead
            if self.tail_moves:
                self._slide(self.leaving, self.leaving_zero, travelled)
                self._slide(self.entering, self.entering_zero, travelled - cell)
                if travelled == cell:
                    self._uncover()
        self.field.send()

    def _uncover(self) -> None:
        """Clear the tile under the leaving tail, which the step was too busy to do."""
        index = self.vacated
        if index >= 0:
            self.vacated = -1
            self.field.draw_cell(index)

    def _aim_head(self) -> None:
        field = self.field
        snake = self.snake
        heading = snake.heading
        self.neck = self.head_cell
        self.head_cell = head = snake.head
        width = field.grid.width
        self.x = field.left + head % width * self.cell
        self.y = field.top + head // width * self.cell
        self.look(snake.next_turn)
        beyond = self.neck + _ACROSS[heading] + _DOWNWARD[heading] * width
        wraps = head != beyond and beyond not in field.grid.twins  # a portal stays in view
        if wraps != self.wraps:
            self.wraps = wraps
            self.twin.hidden = not wraps

    def _move_tail(self) -> None:
        grid = self.field.grid
        self.leaving, self.entering = self.entering, self.leaving
        self.leaving_zero = self.entering_zero
        if not self.entering.hidden:
            self.entering.hidden = True
        entry = self.tail_exit
        self.vacated = last = self.snake.vacated
        if last != self.tail_cell:
            # A shrinking snake gives up two cells in a step: glide from the second.
            for entry in range(4):
                if grid.neighbour(last, entry) == self.snake.tail:
                    break
            self.leaving_zero = self._place(self.leaving, last, self.tail_exit, entry)
        self._enter(entry)

    def _enter(self, entry: int) -> None:
        self.tail_cell = tail = self.snake.tail
        self.tail_exit = leave = self.field.grid.cells[tail] & 3
        self.under_tail = self.snake.mark | (entry ^ 2) << 2 | leave
        self.entering_zero = self._place(self.entering, tail, entry, leave)

    def _place(self, sprite: displayio.TileGrid, index: int, entry: int, leave: int) -> int:
        # The frames are drawn for a tail that comes in heading right, and may turn down.
        field = self.field
        sprite.x = field.left + index % field.grid.width * self.cell
        sprite.y = field.top + index // field.grid.width * self.cell
        sprite.transpose_xy = not entry & 1
        sprite.flip_x = not RIGHT <= entry <= DOWN
        sprite.flip_y = not RIGHT <= leave <= DOWN
        return self.taper if entry == leave else 2 * self.taper + self.cell

    def _slide(self, sprite: displayio.TileGrid, zero: int, tip: int) -> None:
        # Storing an unchanged tile, or showing a shown sprite, would still redraw it.
        outside = not -self.taper < tip < self.cell
        if not outside and sprite[0] != zero + tip:
            sprite[0] = zero + tip
        if sprite.hidden != outside:
            sprite.hidden = outside


def start_gliding(field: "Field", snakes: "list[Snake]") -> None:
    """Give these snakes sprites for their ends."""
    if snakes:
        field.glides = [Glide(field, snake) for snake in snakes]
        field.send()
