"""A mod in a round, and all that it is given. docs/public.md lists that.

A mod has a twist's hooks, but sees the game only through `GameView` and `SnakeView`. They check
every number, so a slip is reported at the mod's own line, and cannot reach a save.
"""

import gc

from micropython import const

from snake.engine import EMPTY, FRUIT, ROCK, SNAKE, WALL, Snake
from snake.game.game import MAX_SCORE, MOD_NUMBERS, Game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_FAULTS = Exception, SystemExit  # made now: an `except` clause may find the heap full
_WHOLE = int, bool  # on a board, a bool is no int
_NAMES = {EMPTY: "", WALL: "wall", ROCK: "rock", FRUIT: "apple"}
_SHORTEST = const(3)
_TOO_NEAR = const(2)  # cells from a head, for a rock to appear
_TRIES = const(8)


def _whole(number: "Any", least: int, most: int) -> int:
    if not (isinstance(number, _WHOLE) and least <= number <= most):
        raise ValueError(f"{number!r} is not a whole number from {least} to {most}")
    return int(number)


def _read_only(owner: str, name: str) -> property:
    return property(lambda view: getattr(getattr(view, owner), name))


class Mod:
    """The mod at this place in the rules. Making it, and each hook, can raise ModError."""

    def __init__(self, game: Game, place: int, path: str, code: object, watchdog: "Any") -> None:
        self.game = game
        self.kind = SNAKE - 1 - place  # of its fruit. It is stored, and the game's grow from below
        self.path = path
        self._code = code
        self._watchdog = watchdog
        self.memory = Memory(game, len(game.counters) - MOD_NUMBERS * (place + 1))
        self._view = GameView(self)
        self.snakes: tuple[SnakeView, ...] = ()
        self.lay(game)
        self.fruit: str | None = self.variables.get("FRUIT")

    def lay(self, game: Game) -> None:
        """Run the file afresh, so that nothing of the last round is left in its variables."""
        self.variables: dict = {"__name__": "mod", "__file__": self.path}
        self._call("", exec, self._code, self.variables)

    def meet_snakes(self) -> None:
        self.snakes = tuple([SnakeView(self, snake) for snake in self.game.world.snakes])

    def begin(self, game: Game) -> None:
        self.meet_snakes()
        self._hook("begin")

    def ate(self, game: Game, snake: Snake) -> None:
        self._hook("ate", self.snakes[snake.mark // SNAKE - 1])

    def after_step(self, game: Game) -> None:
        self._hook("after_step")

    def name_of(self, kind: int) -> "str | None":
        if kind == self.kind:
            return self.fruit
        return "snake" if kind >= SNAKE else _NAMES.get(kind, "other")

    def kind_of(self, thing: object) -> int:
        if thing and thing == self.fruit:
            return self.kind
        if thing not in ("apple", "rock"):
            raise ValueError('a thing is FRUIT, "apple" or "rock"')
        return FRUIT if thing == "apple" else ROCK

    def _hook(self, name: str, snake: "SnakeView | None" = None) -> None:
        if name in self.variables:
            self._call(name, self.variables[name], self._view, snake)

    def _call(self, name: str, function: "Any", first: object, second: object) -> None:
        watchdog = self._watchdog
        try:
            try:
                if watchdog:
                    watchdog.__enter__()
                if second is None:
                    function(first)
                else:
                    function(first, second)
            finally:
                if watchdog:
                    watchdog.__exit__(None, None, None)
        except _FAULTS as error:
            self.variables.clear()  # they may be what has filled the heap
            gc.collect()
            from snake.mods.faults import fault

            raise fault(self.path, error, name) from None


class Memory:
    """A mod's numbers. They lie among the game's counters, so a pause and an undo keep them."""

    def __init__(self, game: Game, first: int) -> None:
        self._game = game
        self._first = first

    def __getitem__(self, place: int) -> int:
        stored = self._game.counters[self._first + _whole(place, 0, MOD_NUMBERS - 1)]
        return (stored ^ 0x8000) - 0x8000

    def __setitem__(self, place: int, number: int) -> None:
        stored = _whole(number, -32768, 32767) & 0xFFFF
        self._game.counters[self._first + _whole(place, 0, MOD_NUMBERS - 1)] = stored


class GameView:
    def __init__(self, mod: Mod) -> None:
        self._mod = mod
        self._world = mod.game.world
        self._game = mod.game

    steps = _read_only("_world", "steps")
    width = _read_only("_world", "width")
    height = _read_only("_world", "height")
    score = _read_only("_game", "score")
    snakes = _read_only("_mod", "snakes")
    memory = _read_only("_mod", "memory")

    def add_points(self, points: int) -> None:
        game = self._game
        game.add_points(max(_whole(points, -MAX_SCORE, MAX_SCORE), -game.score))

    def random(self, limit: int) -> int:
        return self._world.random.below(_whole(limit, 1, 1000000))

    def at(self, cell: int) -> "str | None":
        grid = self._world.grid
        is_inside = isinstance(cell, _WHOLE) and 0 <= cell < grid.size
        return self._mod.name_of(grid.cells[cell] if is_inside else WALL)

    def find(self, thing: str) -> int:
        return self._world.grid.find(self._mod.kind_of(thing))

    def place(self, thing: str, cell: "int | None" = None) -> int:
        kind = self._mod.kind_of(thing)
        if cell is None:
            cell = self._free_cell(_TOO_NEAR if kind == ROCK else 0)
        if self.at(_whole(cell, -9999, 9999)) != "":
            return -1
        self._world.grid.put(cell, kind)
        return cell

    def remove(self, cell: int) -> None:
        thing = self.at(_whole(cell, -9999, 9999))
        if thing in ("apple", "rock") or thing == self._mod.fruit:
            self._world.grid.put(cell, EMPTY)
            self._world.refill()

    def _free_cell(self, too_near: int) -> int:
        world = self._world
        for _ in range(_TRIES if world.grid.free else 0):
            cell = world.random_free_cell()
            for snake in world.snakes:
                if snake.alive and world.grid.distance(snake.head, cell) <= too_near:
                    break
            else:
                return cell
        return -1


class SnakeView:
    def __init__(self, mod: Mod, snake: Snake) -> None:
        self._mod = mod
        self._snake = snake

    alive = _read_only("_snake", "alive")
    head = _read_only("_snake", "head")
    heading = _read_only("_snake", "heading")
    length = _read_only("_snake", "length")
    ate = property(lambda self: self._mod.name_of(self._snake.ate))

    def grow(self, cells: int) -> None:
        snake = self._snake
        snake.growth = min(snake.growth + _whole(cells, 0, 9999), snake.grid.size)

    def shrink(self, cells: int) -> None:
        snake = self._snake
        for _ in range(min(_whole(cells, 0, 9999), snake.length - _SHORTEST)):
            snake.free_tail()
        self._mod.game.world.refill()
