"""A user's bot: a file with `choose(world, me)`. Whatever it does wrong costs it the round."""

import gc
import os
import traceback

from micropython import const

from snake.engine import BLOCKED, OUTSIDE, Snake, World
from snake.players.player import Player

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

LIMIT_MS = const(500)  # for one choice. It is judged afterwards
_WAYS = "UP RIGHT DOWN LEFT"
_LONGEST_FAULT = const(120)
_FAULTS = Exception, SystemExit  # made now: an `except` clause may find the heap full


def forfeit(snake: Snake) -> None:
    """Have a snake crash where it lies. Call it just before a step."""
    snake.alive = snake.frees_tail = False
    snake.crashes = BLOCKED
    snake.target = OUTSIDE


class View:
    """The parts of a world or a snake that a bot is shown, so that no slip can change the game."""

    def copy(self, thing: object, names: "tuple[str, ...]") -> "Any":
        for name in names:
            setattr(self, name, getattr(thing, name))
        return self

    def __repr__(self) -> str:
        parts = []
        for name, value in sorted(self.__dict__.items()):
            if name in ("body", "fruit"):
                parts.append(f"{name}()={value()}")
            elif not callable(value):
                parts.append(f"{name}={_WAYS.split()[value] if name == 'heading' else value}")
        return "<" + " ".join(parts) + ">"


class Bot(Player):
    """The file is compiled once, and run afresh for each round. It is never imported, so that its
    name cannot matter. `clock` is `board.clock`, or None if the caller keeps its own limit.
    `watchdog` is a context manager that ends an endless loop.
    """

    def __init__(
        self, world: World, seat: int, path: str, name: str, clock: "Any", watchdog: "Any"
    ) -> None:
        self.world = world
        self.seat = seat
        self.path = path
        self.name = name
        self.clock = clock
        self.watchdog = watchdog
        self.line = 0  # of `def choose`, for the faults that have no traceback
        self.place = ""  # the file and line of this round's `fault`
        self.fault_line = 0
        self._code = None
        self.variables: dict = {}

    def compile(self, source: str) -> "Any":
        return compile(source, self.path, "exec")

    def fresh_variables(self) -> dict:
        return {"__name__": "bot", "__file__": self.path}

    def restart(self) -> None:
        world = self.world
        self.fault = ""
        self._step = -1
        self._way = 0
        self.view = View().copy(world, ("width", "height", "fruit", "neighbour", "is_safe"))
        self.snakes = [View().copy(snake, ("body",)) for snake in world.snakes]
        self.view.snakes = None
        self.variables = self.fresh_variables()
        try:
            if not self._code:
                text = self.source()
                place = max(text.rfind("\ndef choose("), text.rfind("\nchoose ="))
                self.line = text.count("\n", 0, place + 1) + 1
                self._code = self.compile(text)
                del text
            with self.watchdog:
                exec(self._code, self.variables)
            if not callable(self.variables.get("choose")):
                self.fail("It needs a function choose(world, me)", self.line or 1)
        except _FAULTS as error:
            self._fail_with(error)

    def think(self) -> bool:
        world = self.world
        if self.fault or self._step == world.steps or not world.snakes[self.seat].alive:
            return True
        self._step = world.steps
        for seat in range(len(self.snakes)):
            self.snakes[seat].copy(world.snakes[seat], ("alive", "head", "heading", "length"))
        clock = self.clock
        try:
            if self.view.snakes != self.snakes:  # `world.snakes.remove(me)` is easily written
                self.view.snakes = list(self.snakes)
            with self.watchdog:
                began = clock and clock.now()
                way = self.variables["choose"](self.view, self.snakes[self.seat])
                took = clock and clock.between(began, clock.now())
            if took and LIMIT_MS < took < clock.JUMP_MS:
                self.fail(f"Too slow: choose took {took} ms, and may take {LIMIT_MS}", self.line)
            elif isinstance(way, bool) or way not in (0, 1, 2, 3):
                self.fail(f"choose returned {repr(way)[:30]}, not a direction", self.line)
            else:
                self._way = int(way)
        except _FAULTS as error:
            self._fail_with(error)
        return False

    def steer(self) -> None:
        self.think()
        snake = self.world.snakes[self.seat]
        if snake.alive and self.fault:
            forfeit(snake)
        elif snake.alive:
            snake.turn(self._way)

    def complaint(self) -> str:
        """Return the fault's place and its words. The font would draw braces as arrows."""
        return f"{self.place}\n{self.fault}".replace("{", "(").replace("}", ")")

    def fitted(self, font: "Any", width: int, most: int) -> "tuple[str, list[str]]":
        """Return the fault's place, and at most so many lines of its words, for a screen."""
        place, words = self.complaint().rsplit("\n", 1)
        file, comma, line = place.rpartition(", line ")
        if comma:
            place = font.clip(file, width - font.measure(comma + line) - 1) + comma + line
        lines = font.wrap(words, width)
        if len(lines) > most:
            lines[most - 1 :] = [font.clip(" ".join(lines[most - 1 :]), width)]
        return font.clip(place, width), lines

    def source(self) -> str:
        from snake.user_files import lines  # here, so that it is not held in play

        gc.collect()  # so that the lines fill small holes, and leave a large one for the whole
        with open(self.path, "rb") as file:
            return "\n".join(list(lines(file)))

    def _fail_with(self, error: BaseException) -> None:
        self.variables.clear()  # they may be what has filled the heap
        gc.collect()
        # A board's exceptions tell their line only in words. The last mention is the innermost.
        try:
            text = "".join(traceback.format_exception(error))
        except MemoryError:  # a crowded match can go on without the exact line
            text = ""
        _, found, rest = text.rpartition(f'File "{self.path}", line ')
        line = int(rest.split()[0].rstrip(",")) if found else self.line
        words = str(error.args[0] if isinstance(error, SyntaxError) and error.args else error)
        if isinstance(error, OSError) and not line:
            self.fail("The file is missing, or cannot be read", 0)
        elif isinstance(error, ImportError) and self._is_beside(words):
            self.fail("A bot is one file: copy what it imports into it", line)
        elif type(error).__name__ == "WatchDogTimeout":
            self.fail("Too slow: it never returned", line)
        else:
            self.fail(type(error).__name__ + (": " + words if words else ""), line)

    def _is_beside(self, complaint: str) -> bool:
        """Return whether the module that is quoted in an ImportError lies beside the bot."""
        folder = self.path[: self.path.rfind("/") + 1]
        try:
            return bool(os.stat(folder + complaint.split("'")[-2] + ".py"))
        except (OSError, IndexError):
            return False

    def fail(self, words: str, line: int) -> None:
        self.variables.clear()
        self.fault = " ".join(words[:_LONGEST_FAULT].split())
        self.fault_line = line
        self.place = self.path.rpartition("/")[2] + (f", line {line}" if line else "")
        self.report()

    def report(self) -> None:
        print(f"snake: bot {self.place}: {self.fault}")
