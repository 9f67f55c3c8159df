"""The lesson's bots, and bots that go wrong in each way that a beginner's does."""

import re

from snake.options import SEATS
from snake.save.store import BOTS_KEY, Store
from snake_desktop.paths import game_root
from support.game_drive import nvm_with

PAGE = (game_root() / "docs/bots.md").read_text("utf-8")
_BLOCKS = re.findall(r"```python\n(.*?)```", PAGE, re.S)
LESSON = ["\n\n".join(_BLOCKS[: count + 1]) for count in range(len(_BLOCKS))]


def choosing(*lines):
    """Return a bot whose `choose` is on line 2, and has these lines from line 3."""
    return "import sys, time\ndef choose(world, me):\n" + "".join(f"    {one}\n" for one in lines)


# Each with its line, and words of its fault. A board and a PC agree on these.
FAULTY = {
    "raises": (choosing("x = 1", "return x // 0"), 4, "ZeroDivisionError"),
    "deep": ("def f():\n    raise KeyError('k')\ndef choose(w, m):\n    f()\n", 2, "KeyError"),
    "at_import": ("x = 1\nimport no_such_thing\n", 2, "no_such_thing"),
    "syntax": ("x = 1\n\ndef choose(world, me)\n    return 0\n", 3, "SyntaxError"),
    "empty": ("", 1, "needs a function choose"),
    "arguments": ("\n\ndef choose(world):\n    return 0\n", 3, "TypeError"),
    "none": (choosing("pass"), 2, "returned None"),
    "six": (choosing("return 6"), 2, "returned 6"),
    "word": (choosing("return 'UP'"), 2, "returned 'UP'"),
    "truth": (choosing("return True"), 2, "returned True"),
    "exits": (choosing("sys.exit()"), 3, "SystemExit"),
    "exits_at_import": ("import sys\nsys.exit(3)\n", 2, "SystemExit"),
    "recurses": (choosing("return choose(world, me)"), None, "Error"),
    "turns": (choosing("world.snakes[0].turn(0)"), 3, "turn"),
    "steps": (choosing("world.step()"), 3, "step"),
}


def nvm_with_bots(files, options=None):
    """Return NVM in which these files have the seats from snake 2 on. "" leaves a seat alone."""
    seats = {SEATS[seat]: 0 for seat, file in enumerate(files) if file}
    nvm = nvm_with(seats | (options or {}))
    Store(nvm).put({BOTS_KEY: "/".join([*files, "", "", ""][:4]).encode()})
    return nvm


def _nested(depth):
    body = "    return depth and down(world, depth - 1)\n"
    return "def down(world, depth):\n" + body + choosing(f"down(world, {depth})", "return 0")


def _counting(times):
    return choosing(f"for n in range({times}): world.is_safe(n % 9)", "return 0")


DEEP_FILL = """def fill(world, cell, seen):
    if len(seen) < 24 and cell not in seen and world.is_safe(cell):
        seen.add(cell)
        for way in range(4):
            fill(world, world.neighbour(cell, way), seen)
def choose(world, me):
    fill(world, world.neighbour(me.head, 0), set())
    return 0
"""
_IF_MAIN = 'if __name__ == "__main__":\n    demo()\n'
_DEQUE = "from collections import deque"

# These play on a PC and fail on a board: each with its line, and words of the PC's verdict.
ONLY_FOR_A_PC = {
    "deep_fill": (DEEP_FILL, 2, "too deep"),
    "nested": (_nested(40), 1, "too deep"),
    "deque": (choosing(_DEQUE, "return deque([0]).pop()"), 4, "deque([], 100)"),
    "rotate": (choosing(_DEQUE, "deque([0], 4).rotate()", "return 0"), 4, "rotate"),
    "shuffle": (choosing("import random", "random.shuffle([])", "return 0"), 4, "no shuffle"),
    "heap": (choosing("import heapq", "return 0"), 3, "heapq"),
    "inf": (choosing("from math import inf", "return 0"), 3, "no inf"),
    "default": (choosing("return next(iter([]), 0)"), 3, "no default"),
    "star": (choosing("return [*[0], 1][0]"), 3, "SyntaxError"),
    "stride": (choosing("return (0, 1)[::-1][0]"), 3, "with a step"),
    "zfill": (choosing("return int('0'.zfill(2))"), 3, "no zfill"),
    "counts": (_counting(20_000), 2, "Too slow"),
    "table": ("x = [0] * 50000\ndef choose(world, me):\n    return 0\n", 1, "memory"),
}
# The last lesson, counting every cell twice. Once takes a Pico too near the limit to be a test.
EVERY_CELL_TWICE = (
    LESSON[2]
    .replace("ENOUGH = 24", "ENOUGH = 400")
    .replace("else room(", "else room(world, cell, theirs) and room(")
)
# These come close to a board's limits, and keep within them.
FIT_FOR_A_BOARD = {
    "shallow": _nested(24),
    "quick": _counting(6000),
    "bounded": choosing(_DEQUE, "return deque([0], 4).popleft()"),
    "guarded": choosing(
        "try:", "    import heapq", "except ImportError:", "    return 0", "return 0"
    ),
    "pc_only": choosing("return 0") + "def demo():\n    import heapq\n" + _IF_MAIN,
    "hardware": choosing("import os", "os.listdir()", "return 0"),
    "engine": choosing("import snake.engine", "return snake.engine.UP"),
    "generators": choosing("def ways():", "    yield 0", "return min(way for way in ways())"),
}
