"""A key opens every door of its kind. On a field with no doors, apples are locked instead."""

from micropython import const

from snake.engine import DOOR, EMPTY, FRUIT, KEY, Snake
from snake.game.game import Game
from snake.twists import number_of

COUNTER = number_of("keys")  # the locked apple's cell + 1


_NEAR = const(3)  # a door that appeared this close to a head would be a trap


def ate(game: Game, snake: Snake) -> None:
    if KEY <= snake.ate < DOOR:
        _open(game, snake.ate + DOOR - KEY)
    elif snake.ate == FRUIT and not game.counters[COUNTER] and not _level_has_keys(game):
        _lock_newest(game)


def _level_has_keys(game: Game) -> bool:
    level = game.rules.level
    return level is not None and (level.has(KEY) or level.has(KEY + 1))


def _open(game: Game, door: int) -> None:
    grid = game.world.grid
    while (index := grid.find(door)) >= 0:
        grid.put(index, FRUIT if index + 1 == game.counters[COUNTER] else EMPTY)
    game.counters[COUNTER] = 0


def _lock_newest(game: Game) -> None:
    world = game.world
    grid = world.grid
    index = world.newest
    if index < 0 or world.fruit_missing or grid.cells[index] != FRUIT or not grid.free:
        return
    for snake in world.snakes:
        if snake.alive and grid.distance(snake.head, index) <= _NEAR:
            return
    grid.put(index, DOOR)
    grid.put(world.random_free_cell(), KEY)
    game.counters[COUNTER] = index + 1
