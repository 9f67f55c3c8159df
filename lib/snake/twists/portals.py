"""Pairs of portals. `Grid.neighbour` leads through them; this lays them and joins them."""

from snake.engine import CREATURE, PORTAL
from snake.game.game import Game


def lay(game: Game) -> None:
    grid = game.world.grid
    level = game.rules.level
    pairs = list(level.portals) if level else []
    if not pairs:
        for kind in range(PORTAL, CREATURE):
            first = grid.find(kind)
            if first >= 0:
                pairs.append((first, grid.find(kind, first + 1)))
    if not pairs:  # a field without its own gets two, from corner to corner
        row = grid.height // 4 * grid.width
        for first in (row + grid.width // 4, row + grid.width - 1 - grid.width // 4):
            if not (grid.cells[first] or grid.cells[-1 - first]):
                pairs.append((first, grid.size - 1 - first))
    for number, (first, second) in enumerate(pairs):
        grid.twins[first] = second
        grid.twins[second] = first
        for index in (first, second):
            grid.put(index, PORTAL + number % (CREATURE - PORTAL))
