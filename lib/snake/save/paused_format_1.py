"""Reading a round that the first release paused."""

from micropython import const

from snake.engine import BONUS, FRUIT, OUTSIDE, ROCK, SHRINK, WALL
from snake.game.game import Game
from snake.game.rules import Level, Rules
from snake.save.unpacking import Reader, check
from snake.twists import extras, rocks, speed_up

_HAS_MAZE = const(16)  # one of the flags


def read(reader: Reader) -> "tuple[Game, bytearray]":
    """Return the round with its walls and its snake, and the cells of all that is still to lay."""
    # fmt: off
    (
        _, width, height, flags, fruits, speed, goal, first, second, steps, score, eaten,
        tail, extra, extra_kind, extra_left, slow_left, burn_left, next_turn, later_turn,
        rocks_owed, growth, length,
    ) = reader.numbers("<6B3H3IHh4B2bBHH")
    # fmt: on
    check(4 <= width <= 64 and 4 <= height <= 64 and flags < 2 * _HAS_MAZE)
    rules = Rules(width=width, height=height, fruits=fruits, speed=speed, goal=goal)
    rules.wrap, rules.rocks, rules.extras, rules.speed_up = (flags >> bit & 1 for bit in range(4))
    check(1 <= fruits <= 5 and 1 <= speed <= 9 and rocks_owed <= rules.rocks)
    seed = int(reader.text())

    things = bytearray(width * height)
    placed = [(FRUIT, reader.counted("H"))]
    if extra != OUTSIDE:
        check(BONUS <= extra_kind <= SHRINK)
        placed.append((extra_kind, [extra]))
    for index in reader.bitmap(len(things)) if rules.rocks else ():
        things[index] = ROCK
    for kind, indexes in placed:
        for index in indexes:
            check(0 <= index < len(things) and not things[index])
            things[index] = kind
    if flags & _HAS_MAZE:
        walls = bytearray(len(things))
        for index in reader.bitmap(len(walls)):
            walls[index] = WALL
        start = reader.counted("H")
        rules.level = Level(reader.text(), walls, start)

    game = Game(rules)
    world = game.world
    game.begin(seed)  # as Restart will, when it is too late to refuse the start
    game.clear(seed)
    world.random.first = first
    world.random.second = second
    world.steps = steps
    game.score = score
    game.eaten = eaten
    game.extra_left = extra_left
    game.slow_left = slow_left
    game.counters[extras.COUNTER] = burn_left
    game.counters[rocks.COUNTER] = rocks_owed * rocks.APPLES_A_ROCK
    snake = world.add_snake(reader.body(world.grid, tail, length))
    snake.growth = growth
    for turn in (next_turn, later_turn):
        check(turn == -1 or (0 <= turn < 4 and snake.turn(turn)))
    if rules.speed_up:
        speed_up.ate(game, snake)
    return game, things
