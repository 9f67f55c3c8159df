"""Runs on the board: presses the game's buttons at random, and watches the heap.

It stands in for `Buttons.next_press`, so that it can see what is on the screen and wander well.
"""

import gc
import random
import time

import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_UP, _RIGHT, _DOWN, _LEFT, _A, _B = range(6)
_NONE = -1
_FAVOURITES = ("Versus", "Start", "Resume", "Next round")  # or matches would seldom end
_BLOCK_CAP = 32768
_TICKS = 0x1FFFFFFF
_JUMP_MS = 20000  # a reading of the clock that is this far on is wrong


class Monkey:
    def __init__(self, seed: int, ms: int) -> None:
        self.ms = ms
        self.ticks = supervisor.ticks_ms()
        # The game draws its own seeds from here too. The time tells one restart from another.
        random.seed(seed + self.ticks)
        self.now = self.due = int(time.monotonic() * 1000)  # which goes on through a restart
        self.app: Any = None
        self.is_new = False  # the screen: modules are unloaded before each one
        self.since = 0
        self.row = -1  # where the cursor is going
        self.free = 1 << 20
        self.block = _BLOCK_CAP

    def run(self) -> None:
        from snake import memory
        from snake.start import Program

        unload = memory.unload

        def sample_and_unload(kept: "tuple[str, ...]" = ()) -> None:
            self.sample("unloading")
            self.is_new = True
            unload(kept)

        memory.unload = sample_and_unload
        program = Program()
        while (wait_ms := program.run_once()) is not None:
            if program.app and not self.app:
                self.app = program.app
                self.app.buttons.next_press = self.next_press
            time.sleep(wait_ms / 1000)

    def sample(self, moment: str) -> None:
        """Print any new low. A block is only tried at the lowest size so far, and below."""
        gc.collect()
        free = gc.mem_free()  # type: ignore[attr-defined]
        block = self.block
        while block > 16:
            try:
                bytearray(block)
                break
            except MemoryError:
                block -= block // 16
        gc.collect()
        if free < self.free or block < self.block:
            self.free = min(free, self.free)
            self.block = block
            print("monkey low", free, block, moment)

    def next_press(self) -> int:
        ticks = supervisor.ticks_ms()
        passed = ticks - self.ticks & _TICKS
        self.ticks = ticks
        self.now = now = self.now + (passed if passed < _JUMP_MS else 0)
        scene = self.app.scene
        menu = getattr(scene, "panel", scene)
        if self.is_new:
            self.is_new = False
            self.sample("built")
            self.app.buttons.held = 0
            self.since = now
            self.row = -1
            waits_for_demo = scene.announcement == "title" and not random.randrange(30)
            self.due = now + (11000 if waits_for_demo else random.choice((50, 350, 350)))
        if now < self.due:
            return _NONE
        self.due = now + random.randrange(30, 120)
        self.app.buttons.pressed_at = ticks
        if scene.announcement == "hardware test" and now - self.since > 500:
            self.app.buttons.held = 1 << _A
            self.due += 2000
            return _A
        if scene.steers:
            return self._steer(now)
        if scene.announcement == "menu confirm" and now < self.ms * 4 // 5:
            return _B  # the save stays full for most of the run
        return self._browse(menu)

    def _steer(self, now: int) -> int:
        self.due += random.randrange(300)
        # The longer a round has lasted, the sooner it is paused.
        return _A if random.randrange(25 if now - self.since < 8000 else 4) == 0 else _way()

    def _browse(self, menu: "Any") -> int:
        rows = getattr(menu, "rows", ())
        if not rows:
            return random.choice((_way(), _way(), _A, _B))
        if self.row < 0:
            self.row = random.randrange(len(rows))
            if not random.randrange(3):
                for number in range(len(rows)):
                    if rows[number].words in _FAVOURITES:
                        self.row = number
        if self.row != menu.row and self.row < len(rows):
            return _DOWN if 2 * ((self.row - menu.row) % len(rows)) <= len(rows) else _UP
        self.row = -1
        return random.choice((_A, _A, _A, _A, _A, _LEFT, _LEFT, _RIGHT, _B))


def _way() -> int:
    return random.randrange(4)
