"""Rules, cells and snakes as bytes, for a paused round and a link's terms.

docs/formats.md gives the layout. unpacking.py reads them.
"""

import struct
from array import array

from micropython import const

from snake.engine import (
    KINDS,
    SNAKE,
    WALL,
    Snake,
    find,
)
from snake.game.rules import Rules, settings
from snake.save import EVERY_CELL, HAS_MODS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

_FEWEST_SETTINGS = 21


def find_all(cells: bytearray, kind: int) -> "Iterator[int]":
    index = -1
    while (index := find(cells, kind, index + 1)) >= 0:
        yield index


class Writer:
    """Adds the parts to `data` in order."""

    def __init__(self) -> None:
        self.data = bytearray()

    def numbers(self, layout: str, *values: int) -> None:
        self.data.extend(struct.pack(layout, *values))

    def counted(self, code: str, values: "Sequence[int]") -> None:
        self.data.append(len(values))
        self.data.extend(bytes(array(code, values)))

    def text(self, text: str) -> None:
        self.counted("B", text[:63].encode())

    def cells(self, cells: bytearray, first_kind: int) -> None:
        """Add where each kind from this one on is, as a list or a bitmap, whichever is shorter."""
        for kind in range(first_kind, SNAKE):
            count = cells.count(bytes((kind,)))
            if count > min(255, len(cells) // 16):
                bits = bytearray((len(cells) + 7) // 8)
                for index in find_all(cells, kind):
                    bits[index >> 3] |= 1 << (index & 7)
                self.data.append(kind | 128)
                self.data.extend(bits)
            elif count:
                self.data.append(kind)
                self.counted("H", list(find_all(cells, kind)))
        self.data.append(0)

    def crowded_cells(self, cells: bytearray) -> None:
        """Add every kind as `cells` does or, if that is longer, five bits for each cell."""
        most = (len(cells) + 7) // 8
        sizes = [min(most, 2 * cells.count(bytes((kind,)))) for kind in range(WALL, KINDS)]
        if sum(sizes) <= 5 * most:
            self.cells(cells, WALL)
            return
        self.data.append(EVERY_CELL)
        bits = count = 0
        for kind in cells:
            bits |= kind << count
            count += 5
            if count >= 8:
                self.data.append(bits & 255)
                bits >>= 8
                count -= 8
        if count:
            self.data.append(bits)

    def rules(self, rules: Rules, may_be_crowded: bool = False) -> None:
        chosen = [setting for setting in settings() if getattr(rules, setting.name)]
        # Unused twists at the end are left out, so that a new one changes nothing that is stored.
        values = [0] * max(_FEWEST_SETTINGS, chosen[-1].number + 1)
        for setting in chosen:
            values[setting.number] = getattr(rules, setting.name)
        self.counted("H", values)
        self.data.append(bool(rules.level) | HAS_MODS * bool(rules.mods))
        if rules.mods:
            self.data.append(len(rules.mods))
            for name in rules.mods:
                self.text(name)
        if rules.level:
            self.text(rules.level.name)
            self.counted("H", rules.level.body)
            if may_be_crowded:
                self.crowded_cells(rules.level.cells)
            else:
                self.cells(rules.level.cells, WALL)

    def moves(self, snake: Snake) -> None:
        """Add the way from the tail to the head, four moves to a byte."""
        grid = snake.grid
        moves = bytearray((snake.length + 2) // 4)
        index = snake.tail
        for move in range(snake.length - 1):
            direction = grid.cells[index] & 3
            moves[move >> 2] |= direction << (move & 3) * 2
            index = grid.neighbour(index, direction)
        self.data.extend(moves)
