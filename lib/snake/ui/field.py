"""A world on the screen: one tile a cell, under the score bar."""

import displayio

from snake.engine.grid import MAX_CHANGES, SNAKE
from snake.engine.snake import Snake
from snake.engine.world import World
from snake.ui.bar import Bar
from snake.ui.screen import Screen
from snake.ui.tiles import FIRST_SKIN, PAPER, SHAPES, SKIN_TILES, STONE

__all__ = ("Field",)


class Field:
    """Draws `world` with the "solo" or the "match" sheet. Positions here are in pixels."""

    def __init__(self, screen: Screen, world: World, cell: int, sheet: str) -> None:
        from snake.ui import layout, sheets

        self.screen = screen
        self.display = display = screen.display
        self.world = world
        self.grid = grid = world.grid
        self.cell = cell
        self.sheet = sheets.load(f"{sheet}{cell}")
        self.tiles = sheets.sprite(self.sheet, screen.palette, cell, grid.width, grid.height)
        self.unsent = -1  # a cell that is written but not yet refreshed
        self.shown = False

        width = grid.width * cell
        height = grid.height * cell
        # A linked game may use fewer rows than this screen has room for.
        room = max(height, cell * layout.rows(display.width, display.height, cell))
        self.tiles.x = self.left = left = (display.width - width) // 2
        self.tiles.y = self.top = top = display.height - (room + height) // 2
        self.bar = Bar(screen, display.height - room)

        self.group = displayio.Group()
        self.group.append(self.tiles)
        # The margins lie above any sprite, so that a head leaving the field slides under them.
        right = left + width
        bottom = top + height
        for x, y, across, down, edge in (
            (-1, -1, display.width + 2, top + 1, STONE),
            (-1, bottom, display.width + 2, display.height - bottom + 1, STONE),
            (left - 2, top, 2 if left else 0, height, STONE),
            (right, top, 2 if left else 0, height, STONE),
            (0, 0, left - 1, display.height, PAPER),
            (right + 1, 0, display.width - right - 1, display.height, PAPER),
        ):
            if across > 1 and down > 1:
                self.group.append(screen.box(x, y, across, down, edge))
        self.group.append(self.bar.group)
        self.marks = displayio.Group()  # sprites that last until the next `reveal`
        self.group.append(self.marks)
        self.group.hidden = screen.covered
        screen.root[0] = self.group

    def x(self, index: int) -> int:
        """Return the left of a cell."""
        return self.left + index % self.grid.width * self.cell

    def y(self, index: int) -> int:
        """Return the top of a cell."""
        return self.top + index // self.grid.width * self.cell

    def tile(self, content: int) -> int:
        """Return the tile for what a cell holds."""
        if content < SNAKE:
            return content
        return FIRST_SKIN + (content // SNAKE - 1) * SKIN_TILES + SHAPES[content & 31]

    def head_tile(self, snake: Snake) -> int:
        """Return the tile of a head whose eyes look into its next turn."""
        tile = self.tile(self.grid.cells[snake.head])
        if snake.next_turn < 0:
            return tile
        return tile + (8 if snake.next_turn == snake.heading + 1 & 3 else 4)

    def put(self, index: int, tile: int) -> None:
        """Write a tile. Call `send` after the last.

        A tile grid has one dirty rectangle, so only two cells that touch may share a refresh.
        """
        if self.tiles[index] == tile:
            return
        other = self.unsent
        if other >= 0:
            width = self.grid.width
            gap = abs(index - other)
            if gap == width or (gap == 1 and max(index, other) % width):
                self.tiles[index] = tile
                self.send()
                return
            self.display.refresh()
        self.tiles[index] = tile
        self.unsent = index

    def send(self) -> None:
        """Refresh the display."""
        self.display.refresh()
        self.unsent = -1

    def draw_step(self) -> None:
        """Draw the cells that have changed."""
        grid = self.grid
        if grid.changes > MAX_CHANGES:
            self.draw_all()
            return
        for place in range(grid.changes):
            index = grid.changed[place]
            self.put(index, self.tile(grid.cells[index]))
        grid.changes = 0
        if self.unsent >= 0:
            self.send()

    def draw_eyes(self, snake: Snake) -> None:
        """Show the turn that a snake has queued."""
        self.put(snake.head, self.head_tile(snake))
        self.send()

    def draw_all(self, refresh: bool = True) -> None:
        """Draw every cell that differs from the world."""
        cells = self.grid.cells
        tiles = self.tiles
        for index in range(len(cells)):
            if cells[index] or tiles[index]:
                if refresh:
                    self.put(index, self.tile(cells[index]))
                else:
                    tiles[index] = self.tile(cells[index])
        self.grid.changes = 0
        if refresh:
            self.send()

    def reveal(self) -> None:
        """Take away any text, and show the world and the bar as they now are."""
        screen = self.screen
        piecemeal = self.shown and not screen.covered
        self.shown = True
        while len(self.marks):
            self.marks.pop()
            if piecemeal:
                self.send()  # layers removed together are redrawn as one rectangle
        self.draw_all(piecemeal)
        while self.bar.draw_one(piecemeal):
            pass
        screen.clear()
        if piecemeal:
            self.send()
        else:
            screen.repaint()
