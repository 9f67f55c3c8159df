"""A match's sudden death: late in a round no tail moves, so the field fills and the round ends.

Gentle snakes cannot die, so there the longest wins when the time is up.
"""

from micropython import const

from snake.game.game import Game

FIRST_STEP = const(400)
_GENTLE_STEPS = const(40)  # of warning


def after_step(game: Game) -> None:
    world = game.world
    if world.steps < FIRST_STEP:
        return
    game.alarm = True
    if not game.rules.gentle:
        for snake in world.snakes:
            snake.growth = 1
    elif world.steps >= FIRST_STEP + _GENTLE_STEPS:
        winner = None
        longest = 0
        for snake in world.snakes:
            if snake.length >= longest:
                winner = snake if snake.length > longest else None
                longest = snake.length
        world.end_with(winner)
