"""From the bytes of a paused round, in any released format, back to the round."""

from micropython import const

from snake.engine import BLOCKED, BONUS, FRUIT, MAX_SNAKES, ROCK, SHRINK, WALL, Grid, Snake
from snake.game.game import MAX_SCORE, MOD_NUMBERS, Game
from snake.game.rules import ADVENTURE, CUSTOM, EXPEDITION, STEP_MS
from snake.save import records
from snake.save.paused import (
    ENDING_LAYOUT,
    HEAD_LAYOUT,
    NUMBERS_LAYOUT,
    PART_LAYOUT,
    SNAKE_LAYOUT,
    VERSION,
)
from snake.save.unpacking import DAMAGED, Reader, check

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from array import array

_MOST_STEPS = const(0x1FFFFFFF)  # most of a year, and well within a small int
_LEVELS = const(60)


def parts_of(data: bytes) -> "dict[int, bytes]":
    """Return the parts that were packed with a round. Raises ValueError."""
    return _read_parts(Reader(data))[2] if data[:1] != b"\1" else {}


def unpack(data: bytes) -> "tuple[Game, int]":
    """Return the round and its record's key, 0 in format 1. Raises ValueError or ModError."""
    if data and data[0] > VERSION:
        raise ValueError("the paused game is from a newer version")
    reader = Reader(data)
    try:
        game, key = (_read_format_1 if data[:1] == b"\1" else _read)(reader)
    except ValueError:  # the words of `int` or of the engine would mean nothing to a player
        raise ValueError(DAMAGED) from None
    world = game.world
    rules = game.rules
    check(reader.place == len(data) and game.score <= MAX_SCORE)
    living = sum([snake.alive for snake in world.snakes])
    if rules.match:
        check(living > 1 and not rules.puzzle)
    else:
        check(living == len(world.snakes) == 1 + bool(rules.rival))
        check(not rules.rival or (rules.level and not rules.puzzle))
    check(1 <= game.speed <= len(STEP_MS) and game.extra_left <= game.extra_steps)
    check(0 < world.random.first < 32363 and 0 < world.random.second < 31727)
    check(max(game.eaten, world.steps) <= _MOST_STEPS)
    world.fruit_wanted = game.fruits()
    check(0 <= world.fruit_missing <= world.fruit_wanted or game.mods)  # which can add apples
    return game, key


def _read_format_1(reader: Reader) -> "tuple[Game, int]":
    from snake.save.paused_format_1 import read

    game, things = read(reader)
    _lay_things(game, things)
    game.world.fruit_missing = game.rules.fruits - things.count(bytes((FRUIT,)))
    return game, 0


def _read_parts(reader: Reader) -> "tuple[int, int, dict[int, bytes]]":
    version, key, score = reader.numbers(HEAD_LAYOUT)
    check(2 <= version <= VERSION)
    parts = {}
    while version > 2 and (part := reader.numbers(PART_LAYOUT))[0]:
        parts[part[0]] = reader.take(part[1])
    return key, score, parts


def _read(reader: Reader) -> "tuple[Game, int]":
    key, score, _ = _read_parts(reader)
    is_format_2 = reader.data[0] == 2
    mode, number = records.settings_of(key)[:2]
    check(0 <= mode <= CUSTOM or mode == EXPEDITION or (mode == ADVENTURE and number < _LEVELS))
    game = Game(reader.rules())
    world = game.world
    seed = int(reader.text())
    if not game.rules.match:
        game.begin(seed)  # as Restart will, when it is too late to refuse the start
    game.clear(seed)
    game.score = score
    # fmt: off
    (
        world.steps, game.eaten, world.random.first, world.random.second,
        game.speed, game.slow_left, game.extra_left,
    ) = reader.numbers(NUMBERS_LAYOUT)
    # fmt: on
    only_snake = reader.numbers(SNAKE_LAYOUT) if is_format_2 else ()
    size = world.grid.size
    # A game with more twists has more counters, and the rules have shown that those are unused.
    own = len(game.counters) - MOD_NUMBERS * len(game.mods)
    _fill(game.counters, reader.counted("H")[:own], size)
    for place in range(own, len(game.counters)):
        game.counters[place] = reader.numbers("<H")[0]
    _keep_what_is_left(reader, game, is_format_2)
    _lay_things(game, reader.cells(size, WALL, len(game.mods)))
    count = 1 if is_format_2 else reader.take(1)[0]
    check(count <= MAX_SNAKES)
    for _ in range(count):
        _lay_snake(reader, game, *only_snake or reader.numbers(SNAKE_LAYOUT))
    for mod in game.mods:
        mod.meet_snakes()
    flags, world.fruit_missing = reader.numbers(ENDING_LAYOUT)
    game.has_gold, game.alarm = bool(flags & 1), bool(flags & 2)
    _fill(game.trail, reader.counted("H"), size)
    count = world.steps if game.rules.puzzle else 0
    moves = reader.take(count if is_format_2 else (count + 3) // 4)
    if not is_format_2:
        moves = bytes(moves[step >> 2] >> 2 * (step & 3) & 3 for step in range(count))
    game.moves = bytearray(moves)
    return game, key


def _keep_what_is_left(reader: Reader, game: Game, only_walls: bool) -> None:
    """Leave only the portals, and those of the level's things that had not gone."""
    grid = game.world.grid
    level = game.rules.level
    gone = reader.cells(grid.size, WALL) if level and not only_walls else None
    for index in range(grid.size):
        kind = level.cells[index] if level else 0
        if gone[index] if gone else kind >= ROCK:
            kind = 0
        if kind != grid.cells[index] and index not in grid.twins:
            grid.put(index, kind)


def _lay_snake(reader: Reader, game: Game, growth: int, tail: int, length: int) -> None:
    world = game.world
    if length:
        reader.snake(world, tail, length).growth = growth
        return
    # It has crashed and left the field. A snake is made with a body, so this one is made elsewhere.
    snake = Snake(Grid(4, 4), len(world.snakes), [1, 0])
    snake.grid = world.grid
    snake.length = 0
    snake.alive = False
    snake.crashes = BLOCKED
    world.snakes.append(snake)


def _fill(numbers: "array[int]", values: "list[int]", size: int) -> None:
    """Any of the values may be taken for a cell + 1."""
    check(len(values) <= len(numbers) and max(values + [0]) <= size)
    for place, value in enumerate(values):
        numbers[place] = value


def _lay_things(game: Game, things: bytearray) -> None:
    world = game.world
    for index in range(len(things)):
        kind = things[index]
        if kind and kind != world.grid.cells[index]:  # the portals are there already
            check(not world.grid.cells[index])
            world.grid.put(index, kind)
            if BONUS <= kind <= SHRINK:
                check(world.extra < 0 and game.extra_left)
                world.extra = index
