"""A rock falls after every second apple."""

from micropython import const

from snake.engine import FRUIT, ROCK, Snake, World
from snake.game.game import Game
from snake.twists import number_of

COUNTER = number_of("rocks")  # the apples that have counted towards the next rock


APPLES_A_ROCK = const(2)

_NEAR = const(4)


def ate(game: Game, snake: Snake) -> None:
    # Released replays depend on the difference: a match counts from the last rock that fell.
    if game.rules.match:
        game.counters[COUNTER] += snake.ate == FRUIT
    elif snake.ate == FRUIT and not game.eaten % APPLES_A_ROCK:
        game.counters[COUNTER] = APPLES_A_ROCK


def after_step(game: Game) -> None:
    if game.counters[COUNTER] >= APPLES_A_ROCK and try_rock(game.world):
        game.counters[COUNTER] = 0


def try_rock(world: World) -> bool:
    """Draw one cell, put a rock there if that is fair, and return whether it was.

    One try a step keeps the cost flat.
    """
    grid = world.grid
    width = grid.width
    x = 1 + world.random.below(width - 2)
    y = 1 + world.random.below(grid.height - 2)
    cell = y * width + x
    for snake in world.snakes:
        # A head's own row and column are where it is going, or will be after one turn.
        in_line = snake.head % width == x or snake.head // width == y
        if snake.alive and (in_line or grid.distance(snake.head, cell) <= _NEAR):
            return False
    # With all eight cells around it empty, any path through this one has a way round.
    for row in range(y - 1, y + 2):
        for index in range(row * width + x - 1, row * width + x + 2):
            if grid.cells[index]:
                return False
    grid.put(cell, ROCK)
    return True
