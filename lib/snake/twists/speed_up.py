"""One speed faster every five apples."""

from micropython import const

from snake.engine import Snake
from snake.game.game import Game
from snake.game.rules import STEP_MS

_APPLES_A_SPEED = const(5)


def ate(game: Game, snake: Snake) -> None:
    game.speed = min(len(STEP_MS), game.rules.speed + game.eaten // _APPLES_A_SPEED)
