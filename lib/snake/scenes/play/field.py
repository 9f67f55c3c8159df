"""A world on the screen: one tile a cell, beside the score bar."""

import displayio
from micropython import const

from snake.engine import MAX_CHANGES, SNAKE, Snake
from snake.game.game import Game
from snake.scenes.play.bar import Bar
from snake.ui.screen import Screen
from snake.ui.tiles import BULGES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.scenes.play.glide import Glide

_FLOOR_CELLS = const(67)  # the floor then repeats: a prime, so that its marks form no columns
BODY_SHAPES = const(6)
# From the low five bits of a snake's cell to a tile of its skin.
SHAPES = bytes((6, 5, 0, 4, 5, 7, 2, 1, 0, 2, 8, 3, 4, 1, 3, 9) + (10, 11, 12, 13) * 4)


class Field:
    """Draws a game whose snakes are laid, each in one of `skins`. Positions are in pixels.

    Only the seats in `people` show their turns and their apples, since that doubles a skin's tiles.
    """

    sheet: displayio.Bitmap
    tails: displayio.Bitmap
    tiles: displayio.TileGrid
    tile_of: bytearray  # for whatever a cell holds
    floor: bytes  # the tiles of empty cells

    def __init__(
        self, screen: Screen, game: Game, cell: int, skins: bytes, people: "list[int]", region: int
    ) -> None:
        from snake.scenes.play import surround, tileset  # only here, so that play holds neither

        self.screen = screen
        self.display = screen.display
        self.world = game.world
        self.grid = game.world.grid
        self.cell = cell
        self.skins = skins
        self.people = people
        tileset.join(self, game, region)
        self.unsent = -1  # a cell that is written but not yet refreshed
        self.gulp = -1  # where an apple has just been swallowed
        self.glides: list[Glide] = []
        self.sprites = displayio.Group()  # of the snakes that glide
        self.marks = displayio.Group()  # sprites that last until the next `reveal`

        group = displayio.Group()
        group.append(self.tiles)
        group.append(self.sprites)
        self.bar = Bar(screen, surround.add(group, screen, self.tiles, game.rules))
        self.left = self.tiles.x
        self.top = self.tiles.y
        group.append(self.bar.group)
        group.append(self.marks)
        screen.root[0] = group

    def x(self, index: int) -> int:
        """Return the left of a cell."""
        return self.left + index % self.grid.width * self.cell

    def y(self, index: int) -> int:
        """Return the top of a cell."""
        return self.top + index // self.grid.width * self.cell

    def head_tile(self, snake: Snake, turn: int) -> int:
        """Return the tile of a head whose eyes look into a turn, or ahead if that is -1."""
        tile = self.tile_of[self.grid.cells[snake.head]]
        if turn < 0 or snake.mark // SNAKE - 1 not in self.people:
            return tile
        return tile + (8 if turn == snake.heading + 1 & 3 else 4)

    def put(self, index: int, tile: int) -> None:
        """Write a tile that has changed. Call `send` after the last.

        A tile grid has one dirty rectangle, so only two cells that touch may share a refresh.
        """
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

    def draw_cell(self, index: int) -> None:
        """Write a cell's tile, or the one that belongs under a gliding end."""
        content = self.grid.cells[index]
        for glide in self.glides:
            if index == glide.head_cell:
                content = glide.snake.ate  # fruit stays in view until the head is over it
            elif index == glide.tail_cell:
                content = glide.under_tail
            elif index == glide.vacated and not content:
                return  # its sprite still covers it, so it can wait for a less busy frame
        tile = self.tile_of[content] if content else self.floor[index % _FLOOR_CELLS]
        if index == self.gulp and content >= SNAKE and SHAPES[content & 31] < BODY_SHAPES:
            self.gulp = -1  # the tile stays where it is, so the bulge passes down the body
            tile += BULGES * (content // SNAKE - 1 in self.people)
        if self.tiles[index] != tile:
            self.put(index, tile)

    def draw_step(self) -> None:
        """Draw the cells that have changed. If any snake glides, call its `draw_frame` next."""
        grid = self.grid
        for glide in self.glides:
            glide.begin_step()
        if grid.changes > MAX_CHANGES:
            self.draw_all()
            return
        for place in range(grid.changes):
            self.draw_cell(grid.changed[place])
        grid.changes = 0
        if self.unsent >= 0 and not self.glides:
            self.send()

    def draw_eyes(self, snake: Snake, turn: int) -> None:
        """Show the turn that a snake is about to make."""
        if self.screen.stale:
            return
        for glide in self.glides:
            if glide.snake is snake:
                glide.look(turn)
                break
        else:
            tile = self.head_tile(snake, turn)
            if self.tiles[snake.head] != tile:
                self.put(snake.head, tile)
        self.send()

    def draw_all(self) -> None:
        """Draw every cell that differs from the world."""
        cells = self.grid.cells
        tiles = self.tiles
        floor = self.floor
        stale = self.screen.stale
        self.gulp = -1
        for index in range(len(cells)):
            if cells[index] or tiles[index] != floor[index % _FLOOR_CELLS]:
                if stale:
                    tiles[index] = self.tile_of[cells[index]] or floor[index % _FLOOR_CELLS]
                else:
                    self.draw_cell(index)
        self.grid.changes = 0
        if not stale:
            self.send()

    def reveal(self) -> None:
        """Take away any sprite or text, and lay out the world and the bar as they now are.

        A stale screen is left for `screen.send`; any other is brought up to date piece by piece.
        """
        screen = self.screen
        self.glides = []
        self.draw_all()
        for layers in (self.sprites, self.marks):
            while len(layers):
                layers.pop()
                if not screen.stale:
                    self.send()  # layers removed together are redrawn as one rectangle
        screen.clear()
        while self.bar.draw_one(not screen.stale):
            pass
