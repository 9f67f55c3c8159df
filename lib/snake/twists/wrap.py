"""A snake that leaves by one edge comes back by the other."""

from snake.game.game import Game


def lay(game: Game) -> None:
    game.world.grid.wrap = True
