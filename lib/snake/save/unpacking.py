"""Reading what packing.py writes. Whatever cannot be read raises ValueError."""

import struct

from micropython import const

from snake.engine import (
    BONUS,
    CREATURE,
    GOLD,
    HEAD,
    KINDS,
    OUTSIDE,
    PORTAL,
    SNAKE,
    WALL,
    Grid,
    Snake,
    World,
    find,
)
from snake.game.rules import Level, Rules, settings
from snake.save import EVERY_CELL, HAS_MODS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

DAMAGED = "the paused game is damaged"


def check(condition: object) -> None:
    if not condition:
        raise ValueError(DAMAGED)


class Reader:
    """Takes the parts in the order that they were added."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.place = 0

    def take(self, count: int) -> bytes:
        self.place += count
        check(self.place <= len(self.data))
        return self.data[self.place - count : self.place]

    def numbers(self, layout: str) -> "tuple[int, ...]":
        return struct.unpack(layout, self.take(struct.calcsize(layout)))

    def counted(self, code: str) -> "list[int]":
        return list(self.numbers(f"<{self.take(1)[0]}{code}"))

    def text(self) -> str:
        return str(self.take(self.take(1)[0]), "utf-8")

    def bitmap(self, size: int) -> "Iterator[int]":
        index = 0
        for bits in self.take((size + 7) // 8):
            for bit in range(8 if bits else 0):
                if bits >> bit & 1:
                    check(index + bit < size)
                    yield index + bit
            index += 8

    def cells(self, size: int, first_kind: int, mods: int = 0) -> bytearray:
        cells = bytearray(size)
        while True:
            kind = self.take(1)[0]
            if not kind:
                return cells
            if kind == EVERY_CELL:
                data = bytes(self.take((5 * size + 7) // 8)) + b"\0"
                for index in range(size):
                    place = 5 * index >> 3
                    cells[index] = (data[place] | data[place + 1] << 8) >> (5 * index & 7) & 31
                check(max(cells) < KINDS)
                return cells
            check(first_kind <= kind & 127 < KINDS or SNAKE - mods <= kind & 127 < SNAKE)
            for index in self.bitmap(size) if kind & 128 else self.counted("H"):
                check(index < size)
                cells[index] = kind & 127

    def rules(self) -> Rules:
        rules = Rules()
        values = self.counted("H")
        for setting in settings():
            if setting.number < len(values):
                check(setting.least <= values[setting.number] <= setting.most)
                setattr(rules, setting.name, values[setting.number])
                values[setting.number] = 0
        check(not any(values))  # or they need a twist that this game does not have
        flags = self.take(1)[0]
        if flags & HAS_MODS:
            rules.mods = tuple([self.text() for _ in range(self.take(1)[0])])
            check(len(rules.mods) <= SNAKE - KINDS)
        if flags & 1:
            name = self.text()
            body = self.counted("H")
            cells = self.cells(rules.width * rules.height, WALL)
            for kind in range(BONUS, GOLD):  # a game keeps count of these, so a level lays none
                check(find(cells, kind) < 0)
            for kind in range(PORTAL, CREATURE):
                check(cells.count(bytes((kind,))) in (0, 2))
            rules.level = Level(name, cells, body)
        return rules

    def body(self, grid: Grid, tail: int, length: int) -> "list[int]":
        """Return the cells, head first, of the snake whose moves come next."""
        check(2 <= length <= grid.size and tail < grid.size and tail not in grid.twins)
        moves = self.take((length + 2) // 4)
        body = [tail] * length
        for move in range(length - 1):
            tail = grid.neighbour(tail, moves[move >> 2] >> (move & 3) * 2 & 3)
            check(tail != OUTSIDE)
            body[length - 2 - move] = tail
        return body

    def snake(self, world: World, tail: int, length: int) -> Snake:
        """Lay that snake. Its cells alone do not tell which portals it went through."""
        grid = world.grid
        start = self.place
        snake = world.add_snake(self.body(grid, tail, length))
        if grid.twins:
            back = self.data[start] & 3
            for move in range(length - 1):
                snake.heading = way = self.data[start + (move >> 2)] >> (move & 3) * 2 & 3
                grid.put(tail, snake.mark | back << 2 | way)
                tail = grid.neighbour(tail, way)
                back = way ^ 2
            grid.put(tail, snake.mark | HEAD | back << 2 | snake.heading)
        return snake
