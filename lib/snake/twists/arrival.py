"""A snake that brings its length from another room. It starts short, and the rest follows it in.

For its first second it goes slowly, and waits at an obstacle in place of crashing. Once it is long,
only every second apple makes it longer, or a run would fill its rooms within minutes.
"""

from micropython import const

from snake.engine import BLOCKED, FRUIT, Snake, World
from snake.game.game import ARRIVAL, Game

COUNTER = ARRIVAL  # the apples that the first snake has eaten

SAFE_STEPS = const(6)
_SAFE_SPEED = const(3)
_LONG = const(16)


def lay(game: Game) -> None:
    game.speed = min(game.speed, _SAFE_SPEED)


def aimed(game: Game) -> None:
    world = game.world
    snake = world.snakes[0]
    if not world.steps and snake.length + snake.growth < game.rules.arrival:
        snake.growth = game.rules.arrival - snake.length
        game.aim()
    elif not game.rules.gentle:
        snake.waits = False
        if snake.crashes and world.steps < SAFE_STEPS:
            hold(world)


def ate(game: Game, snake: Snake) -> None:
    if snake.ate == FRUIT and snake is game.world.snakes[0]:
        game.counters[COUNTER] += 1
        if game.counters[COUNTER] & 1 and snake.length + snake.growth > _LONG:
            shed(snake)


def after_step(game: Game) -> None:
    if game.world.steps == SAFE_STEPS:
        game.speed = game.rules.speed


def hold(world: World) -> None:
    """Make the first snake wait in place of crashing. With no way on, it gives up a cell."""
    snake = world.snakes[0]
    snake.crashes = 0
    snake.waits = True
    snake.later_turn = -1  # it was meant to follow a turn that is not made
    snake.frees_tail = snake.length > 2
    for way in range(4):
        if world.is_safe(world.grid.neighbour(snake.head, way)):
            snake.frees_tail = False
    rival = world.snakes[-1]
    if rival.target == snake.tail and not (rival.waits or snake.frees_tail):
        snake.frees_tail = snake.length > 2  # it was counting on that cell
        rival.crashes |= 0 if snake.frees_tail else BLOCKED


def shed(snake: Snake) -> None:
    """Take a cell off a snake, or off what is still to follow it in."""
    if snake.growth:
        snake.growth -= 1
    elif snake.length > 3:
        snake.free_tail()
