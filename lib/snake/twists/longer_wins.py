"""Of the heads that meet in one cell, a strictly longest survives."""

from snake.engine import MEETS
from snake.game.game import Game


def aimed(game: Game) -> None:
    snakes = game.world.snakes
    for snake in snakes:
        if snake.alive and snake.crashes == MEETS:
            snake.crashes = 0
            for other in snakes:
                is_there = other is not snake and other.alive and other.target == snake.target
                if is_there and other.length >= snake.length:
                    snake.crashes = MEETS
