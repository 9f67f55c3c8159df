"""Creatures that walk to and fro at half a snake's speed. They never walk into anything."""

from array import array

from micropython import const

from snake.engine import CREATURE, DOWN, EMPTY, RIGHT
from snake.game.game import Game

MOST_CREATURES = const(8)
# They are all found before any moves, so that none moves twice.
_found = array("h", bytes(2 * MOST_CREATURES))


def lay(game: Game) -> None:
    grid = game.world.grid
    if not _find_all(game):  # a field without its own gets one across and one down
        across = (grid.height // 2 - 2) * grid.width
        for index, way in ((across, RIGHT), (grid.width * 5 // 8, DOWN)):
            if not grid.cells[index]:
                grid.put(index, CREATURE + way)


def after_step(game: Game) -> None:
    if game.world.steps & 1:  # apples run on the even steps, so the drawing is shared out
        grid = game.world.grid
        for number in range(_find_all(game)):
            index = _found[number]
            way = grid.cells[index] - CREATURE
            ahead = grid.neighbour(index, way)
            if ahead < 0 or grid.cells[ahead]:
                grid.put(index, CREATURE + (way ^ 2))
            else:
                grid.put(index, EMPTY)
                grid.put(ahead, CREATURE + way)


def _find_all(game: Game) -> int:
    count = 0
    for kind in range(CREATURE, CREATURE + 4):
        index = -1
        while count < MOST_CREATURES and (index := game.world.grid.find(kind, index + 1)) >= 0:
            _found[count] = index
            count += 1
    return count
