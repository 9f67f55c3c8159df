"""Writes an emulator's steps by playing in the simulator, so that rows are found by their words."""

from pathlib import Path

from snake_desktop.sim import script
from snake_desktop.sim.device import Device
from support.languages import unmarked

_GUARD_MS = 350  # a panel ignores its first presses
_MOST_PRESSES = 30


class Guide(Device):
    """`steps` gathers each press, and an `until` for every line that the game prints.

    Firmware is slower than the simulator, so do nothing whose outcome hangs on its timing.
    """

    def __init__(self, board, **options):
        super().__init__(board, **options)
        self.steps = []
        self.rest_ms = 0  # before A is pressed on a row, for firmware to finish scrolling to it
        self._told = 0  # console lines that have their `until`
        self._pressed_at = 0  # console lines before the last press

    @property
    def menu(self):
        """The page, or the panel over the field."""
        scene = self.find("App").scene
        return getattr(scene, "panel", scene)

    @property
    def rows(self):
        """The English of each row, whatever the language."""
        return [unmarked(row.words) for row in self.menu.rows]

    def has_row(self, words):
        return words in self.rows

    def do(self, steps):
        """Take steps, with semicolons between them."""
        for step in steps.split(";"):
            script.parse(step, self, Path())[0]()
            self.steps.append(step.strip())
        self.settle()
        self._catch_up()

    def take(self, step):
        """Take one step of a script whose timing matters, and so is not to be disturbed."""
        if step.startswith("until "):
            self.until(lambda: any(step[6:] in line for line in self.console[self._told :]))
            self._catch_up()
        else:
            script.parse(step, self, Path())[0]()
            self.steps.append(step)

    def taps(self, buttons):
        for button in buttons.split():
            self._pressed_at = len(self.console)
            self.do(f"tap {button}; wait 60")

    def expect(self, words):
        """Wait until a line with these words has been printed since the last press."""
        self.until(lambda: any(words in line for line in self.console[self._pressed_at :]))
        self._catch_up()
        if getattr(self.menu, "guarded", False):
            self.do(f"wait {_GUARD_MS}")

    def point_at(self, words):
        """Move the cursor to a row, the shorter way round."""
        names = self.rows
        below = (names.index(words) - self.menu.row) % len(names)
        way = "down" if 2 * below <= len(names) else "up"
        self._tap_until(way, lambda: self.rows[self.menu.row] == words, words)

    def choose(self, words, then=""):
        """Press A on a row, and wait for a console line."""
        self.point_at(words)
        if self.rest_ms:
            self.do(f"wait {self.rest_ms}")
        self.taps("a")
        if then:
            self.expect(then)

    def set(self, words, value, way="right"):
        """Step a row's value until it reads so."""

        def is_set():
            self.point_at(words)  # a new theme opens the page afresh
            return unmarked(self.menu.value(self.menu.rows[self.menu.row])[0]) == value

        self._tap_until(way, is_set, f"{words}: {value}")

    def back(self, then):
        self.taps("b")
        self.expect(then)

    def _tap_until(self, button, done, what):
        for _ in range(_MOST_PRESSES):
            if done():
                return
            self.taps(button)
        raise LookupError(f"pressing {button} never comes to {what}")

    def _catch_up(self):
        for line in self.console[self._told :]:
            if line.startswith("snake: "):
                self.steps.append("until " + line.partition("=")[0])  # scores may differ
        self._told = len(self.console)
