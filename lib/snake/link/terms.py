"""What a lobby agrees on, to and from 7-bit bytes."""

from micropython import const

from snake.engine.grid import WALL
from snake.engine.world import MAX_SNAKES
from snake.link.packets import get_number, put_number
from snake.modes.rules import STEP_MS, Maze, Rules

_SEED = const(9)
_DELAY = const(12)
_WALLS = const(15)
_HARDEST = const(3)
_MOST_FRUIT = const(5)


class Terms:
    """The devices take the first seats, in ring order; `rivals` of one `level` take the rest."""

    def __init__(self, rules: Rules, seed: int, rivals: int = 0, level: int = 1) -> None:
        self.rules = rules
        self.seed = seed
        self.rivals = rivals
        self.level = level
        # The lobby fills these in from what it has measured.
        self.devices = self.width = self.height = self.delay_ms = 0

    def pack(self) -> bytearray:
        """Return the bytes that `unpack` reads. The seed is cut to 21 bits."""
        rules = self.rules
        data = bytearray(
            (
                self.devices,
                self.width,
                self.height,
                self.rivals,
                self.level,
                rules.speed,
                rules.fruits,
                rules.wrap,
                rules.rocks,
            )
        )
        walls = rules.maze.walls if rules.maze else b""
        data.extend(bytes(_WALLS - _SEED + (len(walls) + 6) // 7))
        put_number(data, _SEED, self.seed)
        put_number(data, _DELAY, self.delay_ms)
        for index in range(len(walls)):
            if walls[index]:
                data[_WALLS + index // 7] |= 1 << index % 7
        return data


def unpack(data: bytearray, most_width: int, most_height: int) -> "Terms | None":
    """Return the terms, or None unless a screen with this field can play them."""
    if len(data) < _WALLS:
        return None
    devices, width, height, rivals, level, speed, fruits, wrap, rocks = data[:_SEED]
    if not (
        2 <= devices <= MAX_SNAKES - rivals
        and 4 <= width <= most_width
        and 4 <= height <= most_height
        and 1 <= level <= _HARDEST
        and 1 <= speed <= len(STEP_MS)
        and 1 <= fruits <= _MOST_FRUIT
    ):
        return None
    rules = Rules()
    rules.speed = speed
    rules.fruits = fruits
    rules.wrap = bool(wrap)
    rules.rocks = bool(rocks)
    if any(data[_WALLS:]):
        walls = bytearray(width * height)
        for index in range(min(len(walls), 7 * (len(data) - _WALLS))):
            if data[_WALLS + index // 7] >> index % 7 & 1:
                walls[index] = WALL
        rules.maze = Maze("", walls, [])
    terms = Terms(rules, get_number(data, _SEED), rivals, level)
    terms.devices = devices
    terms.width = width
    terms.height = height
    terms.delay_ms = get_number(data, _DELAY)
    return terms
