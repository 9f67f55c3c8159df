"""A column of choices with a cursor."""

from micropython import const

from snake.ui.screen import Screen
from snake.ui.tiles import ACCENT, CURSOR

_PITCH = const(10)
_INDENT = const(10)


class Menu:
    """Rows of names, centred in a column `width` wide, each of which may show a value."""

    def __init__(
        self, screen: Screen, names: "list[str] | tuple[str, ...]", y: int, width: int, row: int = 0
    ) -> None:
        self.screen = screen
        self.names = names
        self.left = (screen.width - width) // 2
        self.right = self.left + width
        self.top = y
        self.row = row
        self.values: dict = {}
        for place, name in enumerate(names):
            screen.text(name, y + place * _PITCH, x=self.left + _INDENT)
            screen.display.refresh()
        self.cursor = screen.icon(CURSOR, self.left, y + row * _PITCH)

    def move(self, rows: int) -> None:
        """Move the cursor, round the ends."""
        self.row = (self.row + rows) % len(self.names)
        self.cursor.y = self.top + self.row * _PITCH

    def show_value(self, row: int, text: str, ink: int = ACCENT) -> None:
        """Show a value at the right of a row."""
        screen = self.screen
        room = self.right - self.left - _INDENT - screen.font.measure(self.names[row]) - 4
        if screen.font.measure(text) > room:
            from snake.ui.prose import clip

            text = clip(screen.font, text, room)
        if row in self.values:
            old_text, old = self.values[row]
            if old_text == text:
                return
            screen.overlay.remove(old)
        x = self.right - screen.font.measure(text)
        self.values[row] = text, screen.text(text, self.top + row * _PITCH, ink, x)
        screen.display.refresh()
