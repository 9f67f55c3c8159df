"""How much of a board's stack a call of each function takes, read from its compiled file.

The format is that of py/persistentcode.c and py/bc.h in CircuitPython.
"""

import io
from collections.abc import Callable

_FRAME_HEAD, _WORD, _HANDLER, _ALIGN = 20, 4, 12, 8  # bytes
_TEXT, _BYTES, _TUPLE = 5, 6, 10  # kinds of constant; those between are numbers, written as text


class _Reader(io.BytesIO):
    def byte(self) -> int:
        return self.read(1)[0]

    def number(self) -> int:
        value = 0
        while (byte := self.byte()) & 128:
            value = (value | byte & 127) << 7
        return value | byte

    def name(self) -> str:
        """Return a name, or "" for one that the firmware knows by a number, such as <lambda>."""
        size = self.number()
        return "" if size & 1 else self.read(size // 2 + 1)[:-1].decode(errors="replace")

    def skip_constant(self) -> None:
        kind = self.byte()
        if kind == _TUPLE:
            for _ in range(self.number()):
                self.skip_constant()
        elif kind >= _TEXT:
            self.read(self.number() + (kind <= _BYTES))

    def signature(self) -> tuple[int, int]:
        """Return a function's words of locals and working values, and its exception handlers."""
        byte = self.byte()
        words, handlers = byte >> 3 & 15, byte >> 2 & 1
        extra = 0
        while byte & 128:
            byte = self.byte()
            words |= (byte & 48) << 2 * extra
            handlers |= (byte & 2) << extra
            extra += 1
        return words + 1, handlers


def frame_bytes(compiled: bytes, pick: Callable[[int, int], int] = min) -> dict[str, int]:
    """Return the size of each function's frame by its name. `pick` decides between namesakes."""
    file = _Reader(compiled[4:])
    name_count, constant_count = file.number(), file.number()
    names = [file.name() for _ in range(name_count)]
    for _ in range(constant_count):
        file.skip_constant()
    sizes: dict[str, int] = {}
    waiting = 1
    while waiting:
        head = file.number()
        code = _Reader(file.read(head >> 3))
        waiting += (file.number() if head & 4 else 0) - 1  # the functions inside this one
        words, handlers = code.signature()
        code.number()  # the sizes of the rest of its prelude
        name = names[code.number()]
        size = -(-(_FRAME_HEAD + words * _WORD + handlers * _HANDLER) // _ALIGN) * _ALIGN
        sizes[name] = pick(size, sizes.get(name, size))
    return sizes
