"""Smooth motion for a solo snake: sprites that slide its two ends from cell to cell.

The picture follows the engine. A step is made first, and the head then glides into its new cell
until the next one is due, so a turn takes effect exactly when it would without gliding.
"""

import displayio

from snake.engine.grid import DOWN, RIGHT, SNAKE
from snake.engine.snake import Snake
from snake.ui.field import Field
from snake.ui.tiles import taper

__all__ = ("Glide",)

_ACROSS = (0, 1, 0, -1)
_DOWNWARD = (-1, 0, 1, 0)


class Glide:
    """Offers the same `draw_step` and `draw_eyes` as the field, and `draw_frame` in between."""

    def __init__(self, field: Field, snake: Snake) -> None:
        from snake.ui import sheets

        self.field = field
        self.snake = snake
        self.cell = field.cell
        self.taper = taper(field.cell)
        tails = sheets.load(f"tail{field.cell}")
        palette = field.screen.palette
        # The taper lies across two cells: the one it is leaving and the one it is entering.
        self.leaving = sheets.sprite(tails, palette)
        self.entering = sheets.sprite(tails, palette)
        self.leaving_zero = self.entering_zero = 0  # the tile with the tip at the cell's edge
        self.tail_moves = False
        self.vacated = -1  # the cell under `leaving`, whose tile is stale
        # A head that crosses the edge is seen on both sides.
        self.head = sheets.sprite(field.sheet, palette)
        self.twin = sheets.sprite(field.sheet, palette)
        self.wraps = False
        self.group = displayio.Group()
        for sprite in (self.leaving, self.entering, self.head, self.twin):
            sprite.hidden = sprite is not self.head
            self.group.append(sprite)
        self.neck = self.tail = snake.tail
        self.tail_exit = field.grid.cells[snake.tail] & 3
        self.entering_shape = 0
        self.x = self.y = 0  # of the head's cell
        self._enter(self.tail_exit)
        self._slide(self.entering, self.entering_zero, 0)
        self._aim_head()
        field.group.insert(1, self.group)
        self.draw_frame(field.cell)

    def remove(self) -> None:
        """Put plain tiles back in place of the sprites."""
        self.field.draw_all()
        self.field.group.remove(self.group)
        self.field.send()

    def draw_step(self) -> None:
        """Start gliding through the step just made. Call `draw_frame` next."""
        field = self.field
        grid = field.grid
        snake = self.snake
        self._uncover()
        self._aim_head()
        self.tail_moves = snake.tail != self.tail
        if self.tail_moves:
            self._move_tail()
        for place in range(grid.changes):
            index = grid.changed[place]
            if index == self.vacated:
                continue
            if index == snake.head:
                field.put(index, snake.ate)  # fruit stays in view until the head is over it
            elif index == snake.tail:
                field.put(index, field.tile(self.entering_shape))
            else:
                field.put(index, field.tile(grid.cells[index]))
        grid.changes = 0

    def draw_eyes(self, snake: Snake) -> None:
        """Show the turn that the snake has queued."""
        self.head[0] = self.twin[0] = self.field.head_tile(snake)
        self.field.send()

    def draw_frame(self, travelled: int) -> None:
        """Show both ends this many pixels into the step."""
        cell = self.cell
        heading = self.snake.heading
        self.head.x = self.x - _ACROSS[heading] * (cell - travelled)
        self.head.y = self.y - _DOWNWARD[heading] * (cell - travelled)
        if self.wraps:
            self.twin.x = self.field.x(self.neck) + _ACROSS[heading] * travelled
            self.twin.y = self.field.y(self.neck) + _DOWNWARD[heading] * travelled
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
            content = self.field.grid.cells[index]
            self.field.put(index, 0 if index == self.snake.head else self.field.tile(content))

    def _aim_head(self) -> None:
        field = self.field
        snake = self.snake
        self.neck = field.grid.neighbour(snake.head, snake.heading ^ 2)
        self.x = field.x(snake.head)
        self.y = field.y(snake.head)
        tile = field.head_tile(snake)
        if self.head[0] != tile:
            self.head[0] = self.twin[0] = tile
        # Indexes rise to the right and downwards, except across an edge.
        wraps = (snake.head > self.neck) != (RIGHT <= snake.heading <= DOWN)
        if wraps != self.wraps:
            self.wraps = wraps
            self.twin.hidden = not wraps

    def _move_tail(self) -> None:
        grid = self.field.grid
        self.leaving, self.entering = self.entering, self.leaving
        self.leaving_zero = self.entering_zero
        self._slide(self.entering, 0, self.cell)
        entry = self.tail_exit
        between = grid.neighbour(self.tail, entry)
        if between != self.snake.tail:
            # A shrinking snake gives up two cells in a step: glide from the second.
            for entry in range(4):
                if grid.neighbour(between, entry) == self.snake.tail:
                    break
            self.leaving_zero = self._place(self.leaving, between, self.tail_exit, entry)
        self.vacated = grid.neighbour(self.snake.tail, entry ^ 2)
        self._enter(entry)

    def _enter(self, entry: int) -> None:
        self.tail = self.snake.tail
        self.tail_exit = self.field.grid.cells[self.tail] & 3
        self.entering_shape = SNAKE | (entry ^ 2) << 2 | self.tail_exit
        self.entering_zero = self._place(self.entering, self.tail, entry, self.tail_exit)

    def _place(self, sprite: displayio.TileGrid, index: int, entry: int, leave: int) -> int:
        # The frames are drawn for a tail that comes in heading right, and may turn down.
        sprite.x = self.field.x(index)
        sprite.y = self.field.y(index)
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
