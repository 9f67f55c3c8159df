"""Special fruit: every fourth apple brings one, which stays for a while."""

from micropython import const

from snake.engine import BONUS, EMPTY, FRUIT, OUTSIDE, SHRINK, SLOW, Snake
from snake.game.game import SLOW_STEPS, Game
from snake.twists import number_of

COUNTER = number_of("extras")  # the cells still to be burnt off the tail


_APPLES_AN_EXTRA = const(4)
_BURNT_CELLS = const(6)
_SHORTEST = const(3)
_ORDER = (SHRINK, BONUS, SLOW, BONUS)


def moved(game: Game) -> None:
    if game.slow_left:
        game.slow_left -= 1
    if game.extra_left and game.world.extra >= 0:
        game.extra_left -= 1
        if not game.extra_left:
            _remove(game)


def ate(game: Game, snake: Snake) -> None:
    if snake.ate == FRUIT and not game.eaten % _APPLES_AN_EXTRA and game.world.grid.free:
        _place(game)
    if not BONUS <= snake.ate <= SHRINK:
        return
    if snake.ate == BONUS:
        game.add_points(game.speed * (1 + 8 * game.extra_left // game.extra_steps))
    elif snake.ate == SLOW:
        game.slow_left = SLOW_STEPS
    else:
        game.counters[COUNTER] = _BURNT_CELLS
    game.extra_left = 0


def after_step(game: Game) -> None:
    if game.counters[COUNTER]:
        game.counters[COUNTER] -= 1
        snake = game.world.snakes[0]
        if snake.length > _SHORTEST:
            snake.free_tail()
            game.world.refill()


def _place(game: Game) -> None:
    world = game.world
    if world.extra >= 0:
        _remove(game)
    world.extra = world.random_free_cell()
    world.grid.put(world.extra, _ORDER[game.eaten // _APPLES_AN_EXTRA % len(_ORDER)])
    game.extra_left = game.extra_steps


def _remove(game: Game) -> None:
    world = game.world
    world.grid.put(world.extra, EMPTY)
    world.extra = OUTSIDE
    world.refill()
