"""For small children: a snake waits at an obstacle, and cannot die.

With no way on, it shrinks until there is one, and at the very last it turns round.
"""

from snake.engine import COLLISIONS, Grid, Snake
from snake.game.game import Game


def aimed(game: Game) -> None:
    grid = game.world.grid
    snakes = game.world.snakes
    for snake in snakes:
        snake.waits = False
        if snake.length == 2 and _is_boxed_in(grid, snake):
            snake.forget_turns()
            snake.next_turn = snake.heading ^ 2
            game.world.aim()
    for snake in snakes:
        if snake.crashes and snake.alive:  # a bot can still forfeit
            _hold(grid, snake)
    # A waiting snake keeps its tail's cell, which another may have been counting on.
    for _ in range(1, len(snakes)):
        for snake in snakes:
            for other in snakes:
                if other.waits and not other.frees_tail and snake.target == other.tail:
                    _hold(grid, snake)


def _hold(grid: Grid, snake: Snake) -> None:
    snake.crashes = 0
    snake.waits = True
    snake.later_turn = -1  # it was meant to follow a turn that is not made
    snake.frees_tail = snake.length > 2 and _is_boxed_in(grid, snake)


def _is_boxed_in(grid: Grid, snake: Snake) -> bool:
    for direction in range(4):
        cell = grid.neighbour(snake.head, direction)
        if cell >= 0 and COLLISIONS[grid.cells[cell]]:
            return False
    return True
