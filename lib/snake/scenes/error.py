"""What follows an error: where it was, its cause and what to do, on the console and the screen."""

import traceback

import displayio
from micropython import const

from snake import Problem
from snake.ui import layout
from snake.ui.text import Font

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay

    from snake.board.handheld import Handheld

_REINSTALL = "Plug into a computer and run: pocket-snake install"
_NO_SUCH_FILE = const(2)
_LONGEST_CAUSE = const(80)
_TURN_MS = const(6000)
_OLED_TURNS = const(30)


def advice(error: Exception) -> str:
    """Return a few lines on what happened and what to do."""
    if isinstance(error, Problem):
        return str(error)
    words = str(error.args[0] if isinstance(error, SyntaxError) and error.args else error)
    cause = type(error).__name__ + (": " + words[:_LONGEST_CAUSE] if words else "")
    if isinstance(error, MemoryError):
        remedy = "The board ran out of memory. Switch it off and on again."
    elif "adafruit_" in words or ".mpy" in words:
        remedy = "A library is missing or damaged. " + _REINSTALL
    elif isinstance(error, EOFError) or getattr(error, "errno", 0) == _NO_SUCH_FILE:
        remedy = "A file of the game is missing or damaged. " + _REINSTALL
    else:  # installing again would take the owner's edit away
        remedy = "If you changed that file, correct it. If not, run: pocket-snake doctor"
    # The font would draw braces as arrows.
    return f"{_place(error)}{cause}\n{remedy}".replace("{", "(").replace("}", ")")


def _place(error: Exception) -> str:
    """Return a line with the innermost file and line. A board tells them only in words."""
    _, found, rest = "".join(traceback.format_exception(error)).rpartition('  File "')
    path, _, rest = rest.partition('", line ')
    if not (found and rest):
        return ""
    return f"{path.rpartition('snake/')[2]}, line {rest.split()[0].rstrip(',')}\n"


class ErrorPage:
    """It stands alone, since the app, the themes or the text library may be what has failed."""

    def __init__(self, error: Exception, handheld: "Handheld | None") -> None:
        message = advice(error)
        print("snake: error " + message.replace("\n", " "))
        self.display: BusDisplay = handheld.display if handheld else getattr(error, "display", None)  # type: ignore[assignment]
        self.leaves: list[list[str]] = []
        self.turns = 0
        if self.display:
            try:
                self.font = Font()
                self.draw = _text_setter(self.font)
            except Exception:
                return  # the firmware now puts its console on the screen, with the advice last
            self._lay_out(message)

    def run_once(self) -> "int | None":
        """Show the next leaf. Return the milliseconds to wait, or None if nothing can be shown."""
        if not self.leaves:
            return None
        display = self.display
        if self.turns > _OLED_TURNS and display.height <= 64:
            self._show([])  # a still picture would burn into an OLED
        elif len(self.leaves) > 1 or not self.turns:
            self._show(self.leaves[self.turns % len(self.leaves)])
        try:
            display.brightness = 1.0
        except RuntimeError:
            pass  # the backlight is not wired to a pin
        self.turns += 1
        return _TURN_MS

    def _lay_out(self, message: str) -> None:
        width, height = self.display.width, self.display.height
        text = "Pocket Snake stopped.\n" + ("" if layout.is_low(height) else "\n") + message
        self.zoom = layout.zoom(width, height)
        lines = self.font.wrap(text, width // self.zoom - 8)
        if 10 * len(lines) > height // self.zoom - 4:
            self.zoom = 1
            lines = self.font.wrap(text, width - 8)
        rows = (height // self.zoom - 4) // 10
        self.leaves = [lines[first : first + rows] for first in range(0, len(lines), rows)]

    def _show(self, lines: "list[str]") -> None:
        self.display.root_group = leaf = displayio.Group(scale=self.zoom)
        for row, line in enumerate(lines):
            is_heading = lines is self.leaves[0] and not row
            leaf.append(self.draw(line, 0xFF9080 if is_heading else 0xFFFFFF, 4, 4 + row * 10))
        self.display.refresh()


def _text_setter(font: Font) -> "Callable":
    """Return what draws a line: the text library, unless that is missing or does not fit."""
    try:
        from snake.ui.prose import Prose

        return Prose(font).draw
    except Exception:
        return font.draw
