"""Each apple adds more than one cell, so the snake's own body soon gets in its way."""

from snake.engine import FRUIT, Snake
from snake.game.game import Game


def ate(game: Game, snake: Snake) -> None:
    if snake.ate == FRUIT:
        snake.growth += game.rules.growth
