"""Plays a bot for a few rounds with only what a board gives it: modules, stack, time and memory."""

import __future__

import ast
import math
import random
import re
import sys
import traceback
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any

from snake import engine
from snake.game.match import Match
from snake.game.rules import Rules
from snake.players.bot import LIMIT_MS, Bot
from snake.players.rival import NORMAL, Rivals
from snake_desktop import catalog
from snake_desktop.errors import UserError
from snake_desktop.install import compiling
from snake_desktop.on_board import costs, language
from snake_desktop.on_board.frames import frame_bytes
from snake_desktop.on_board.reading import module_uses

_ROUNDS = 12
_ENOUGH_STEPS = 400
_ENOUGH_US = 8e6  # of thinking, after which no round is begun
_WATCHDOG_US = 8e6

# What the game's own functions take: microseconds, and bytes of stack.
_NEIGHBOUR = 85, 120
_IS_SAFE = 25, 64
_FRUIT_US_A_CELL, _FRUIT_STACK = 38, 128
_BODY_US_A_CELL, _BODY_STACK = 60, 128

# What gc and sys have on a board, but not here.
_NOT_MODELLED = """
    argv byteorder implementation isenabled mem_alloc mem_free modules path platform stderr stdin
    stdout version version_info
"""


@dataclass(frozen=True)
class Verdict:
    line: int
    reason: str

    def place(self, path: object) -> str:
        return f"{path}, line {self.line}" if self.line else str(path)

    def about(self, path: object) -> str:
        return f"{self.place(path)}: would fail on a board: {self.reason}"


def verdict(
    path: Path,
    rules: Rules | None = None,
    source: str | None = None,
    has_library: Callable[[str], bool] = lambda name: False,
) -> Verdict | None:
    """Return the first fault of a bot in rounds against Normal, if there is one.

    `source` is played in place of the file. `has_library` says what else the drive can import.
    The bot gets no files and no hardware, and one that reaches for them is not judged further.
    """
    match = Match(rules or Rules(longer_wins=1), 2, 1)
    world = match.game.world
    bot = _BotOnTrial(world, path, source, has_library)
    players = bot, Rivals(world, [0, NORMAL], 1, 1)
    steps = 0
    try:
        for _ in range(_ROUNDS):
            match.begin_round()
            for player in players:
                player.restart()
            while not (world.result or bot.fault) and bot.costs.micros < 2 * _ENOUGH_US:
                for player in players:
                    player.steer()
                match.game.step()
            if bot.fault:
                return Verdict(bot.fault_line, bot.fault)
            if _bytes_in(bot.variables) > costs.MOST_BYTES:
                return Verdict(bot.line, "its variables need more memory than a Pico has free")
            steps += world.steps
            if steps > _ENOUGH_STEPS or bot.costs.micros > _ENOUGH_US:
                break
    except costs.Stop as stop:
        frames = traceback.extract_tb(stop.__traceback__)
        lines = [frame.lineno or 0 for frame in frames if frame.filename == bot.path]
        if stop.args:
            return Verdict(lines[-1], str(stop))
    return bot.unreached_fault()


def _bytes_in(value: object) -> int:
    """Return the least that a board needs for this data."""
    total, rim, seen = 0, [value], set()
    for each in rim:
        if id(each) not in seen:
            seen.add(id(each))
            if isinstance(each, str | bytes | bytearray):
                total += len(each)
            elif isinstance(each, dict | list | tuple | set):
                items = [*each, *each.values()] if isinstance(each, dict) else each
                total += 16 + 4 * len(items)
                rim += items if total <= costs.MOST_BYTES else ()
    return total


def _unjudged(*_: object, **__: object) -> Any:
    raise costs.Stop


def _module(name: str, members: language.Members, missing: Callable[[str], Any]) -> ModuleType:
    module = ModuleType(name)
    vars(module).update(members, __getattr__=missing)
    return module


class _BotOnTrial(Bot):
    def __init__(
        self,
        world: engine.World,
        path: Path,
        source: str | None,
        has_library: Callable[[str], bool],
    ) -> None:
        self.costs = counter = costs.Costs()
        clock = SimpleNamespace(
            now=lambda: int(counter.micros / 1000),
            between=lambda began, ended: ended - began,
            JUMP_MS=math.inf,  # this clock never leaps
        )
        super().__init__(world, 0, path.as_posix(), path.stem, clock, nullcontext())
        self._given = source
        self._has_library = has_library
        self._modules = language.modules(random.Random(1)) | {
            "gc": dict.fromkeys(("collect", "enable", "disable"), lambda: None),
            "snake.engine": {name: each for name, each in vars(engine).items() if name[0] != "_"},
            "sys": {"exit": sys.exit, "maxsize": 2**31 - 1},
            "time": {
                "sleep": lambda seconds: counter.spend(seconds * 1e6),
                "monotonic": lambda: counter.micros / 1e6,
                "monotonic_ns": lambda: int(counter.micros * 1000),
                "time": lambda: int(counter.micros / 1e6),
            }
            | dict.fromkeys(("localtime", "mktime", "struct_time"), _unjudged),
        }

    def source(self) -> str:
        return super().source() if self._given is None else self._given

    def compile(self, source: str) -> CodeType:
        tree = ast.parse(source, self.path)
        self._uses = module_uses(tree)
        frames = {}
        if compiling.is_available():
            try:
                frames = frame_bytes(compiling.compile_file("bot.py", source.encode()))
            except UserError as error:
                found = re.search(r"line (\d+)", str(error))
                place = self.path, int(found[1]) if found else self.line, 0, ""
                raise SyntaxError("a board's Python cannot read this line", place) from None
        flags = __future__.annotations.compiler_flag
        return compile(costs.counted(tree, frames), self.path, "exec", flags, dont_inherit=True)

    def fresh_variables(self) -> dict[str, Any]:
        names = language.built_in_names() | {
            **dict.fromkeys(("open", "input", "compile", "eval", "exec"), _unjudged),
            "__import__": self._import,
            "print": lambda *_, **__: None,
            costs.NAME: self.costs,
        }
        return super().fresh_variables() | {"__builtins__": names}

    def restart(self) -> None:
        counter, world = self.costs, self.world
        counter.deadline = counter.micros + _WATCHDOG_US
        super().restart()
        fruit_us = _FRUIT_US_A_CELL * world.grid.size
        self.view.neighbour = counter.priced(world.neighbour, *_NEIGHBOUR)
        self.view.is_safe = counter.priced(world.is_safe, *_IS_SAFE)
        self.view.fruit = counter.priced(world.fruit, fruit_us, _FRUIT_STACK)

    def think(self) -> bool:
        for view, snake in zip(self.snakes, self.world.snakes, strict=True):
            view.body = self.costs.priced(snake.body, _BODY_US_A_CELL * snake.length, _BODY_STACK)
        self.costs.deadline = self.costs.micros + 4000 * LIMIT_MS
        return super().think()

    def unreached_fault(self) -> Verdict | None:
        for line, module, member in self._uses:
            try:
                found = self._import(module, None, None, [member])
                if member:
                    getattr(found, member)
            except ImportError as error:
                return Verdict(line, str(error))
            except costs.Stop:
                pass
        return None

    def report(self) -> None:
        """The caller has the verdict."""

    def _import(self, name: str, *rest: Any) -> ModuleType:
        wanted = rest[2] if len(rest) > 2 else None
        package = name.partition(".")[0]
        if name in self._modules or name == "snake":
            if package == "snake" and not (wanted and name in self._modules):
                engine_only = {"engine": self._import("snake.engine", None, None, ["*"])}
                return _module("snake", engine_only, _unjudged)
            return self._listed(name, wanted or ())
        has_it = any(board.build.has(package) for board in catalog.HANDHELDS.values())
        if has_it or package == "snake" or self._has_library(package):
            return _module(name, {}, _unjudged)
        raise ImportError(f"no module named '{name}'")

    def _listed(self, name: str, wanted: tuple[str, ...]) -> ModuleType:
        members = self._modules[name]

        def missing(member: str) -> Any:
            if name in ("gc", "sys") and member in _NOT_MODELLED.split():
                raise costs.Stop
            kind = ImportError if member in wanted else AttributeError
            raise kind(f"a board's {name} has no {member}")

        return _module(name, members, missing)
