"""The golden apple lies under a rock until the goal is met, so it is fetched by a long snake."""

from snake.engine import GOLD, ROCK, Snake, find
from snake.game.game import Game


def lay(game: Game) -> None:
    if game.rules.goal:
        _swap(game, GOLD, ROCK)


def ate(game: Game, snake: Snake) -> None:
    if game.eaten == game.rules.goal and not game.has_gold:
        _swap(game, ROCK, GOLD)


def _swap(game: Game, before: int, after: int) -> None:
    level, grid = game.rules.level, game.world.grid
    if level and (index := find(level.cells, GOLD)) >= 0 and grid.cells[index] == before:
        grid.put(index, after)
