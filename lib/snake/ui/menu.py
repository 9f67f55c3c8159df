"""A column of rows with a cursor, on a page or in a panel over the field."""

import displayio
from micropython import const

from snake.board.buttons import DOWN, LEFT, RIGHT, UP, A, B
from snake.scenes import Scene
from snake.ui import sheets, sounds
from snake.ui.tiles import ACCENT, CURSOR, ICONS, PAPER, QUIET, TEXT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from snake.options import Option

INDENT = const(17)  # the cursor and the icon
_GAP = const(4)
TWO_BUTTON_HINT = "{ next  } OK"


class Row:
    """A row of a menu. A takes its `route` or calls its `action`; or the row sets an `option`."""

    def __init__(
        self,
        words: str,
        icon: str,
        *route: object,
        action: "Callable[[], None] | None" = None,
        option: "Option | None" = None,
    ) -> None:
        self.words = words
        self.icon = icon
        self.route: tuple = route
        self.action = action
        self.option = option


class Menu(Scene):
    """The cursor is on `rows[row]`. Only the rows in view have layers."""

    rows: "Sequence[Row]" = ()
    row = 0
    middle = 0  # about which a right-to-left language is mirrored, if that is not the screen's

    def icon(self, name: str, x: int, y: int) -> displayio.TileGrid:
        """Return one of the menus' icons, for the caller to add."""
        screen = self.app.screen
        names = screen.icon_names
        number = names.count(b" ", 0, names.index(b" " + name.encode() + b" "))
        picture = sheets.take(screen.common_art, ICONS + number)
        return displayio.TileGrid(picture, pixel_shader=screen.palette, x=x, y=y)

    def picture(self, name: str, x: int, y: int) -> displayio.TileGrid:
        """Return an icon, or a picture from art/portraits.txt, with no paper round it."""
        picture = self.icon(name, x, y)
        picture.pixel_shader = sheets.see_through(self.app.screen.palette, PAPER)
        return picture

    def width_of(self, rows: "Sequence[Row]") -> int:
        """Return the width of a column that has no values."""
        return INDENT + max([self.app.screen.font.measure(row.words) for row in rows])

    def draw_rows(
        self,
        rows: "Sequence[Row]",
        top: int,
        width: int,
        in_view: int,
        left: int = 0,
        pitch: int = 0,
    ) -> None:
        """Add a column of rows, centred unless `left` is given. It scrolls if it must."""
        screen = self.app.screen
        self.rows = rows
        self._top = top
        self._pitch = pitch or screen.font.pitch
        self._left = left or (screen.width - width) // 2
        self._right = self._left + width
        self._in_view = min(in_view, len(rows))
        self._first = -1
        self._layers = displayio.Group()
        self._values: dict = {}  # for a row's number, its value and that value's layer
        screen.overlay.append(self._layers)
        self._cursor = screen.icon(CURSOR, self._left, top)
        if screen.font.is_rtl:
            screen.overlay[-1] = self._cursor = self.icon("cursor", self._left, top)
            self.mirror(screen.overlay)
        self._scroll()

    def mirror(self, group: displayio.Group, first: int = -1) -> None:
        """Move the last layer, or those from `first` on, to where a right-to-left page has them."""
        screen = self.app.screen
        if screen.font.is_rtl:
            first = len(group) - 1 if first < 0 else first
            screen.font.mirror(group, first, 2 * self.middle or screen.width)  # type: ignore[attr-defined]

    def value(self, row: Row) -> "tuple[str, int]":
        """Return the words at the right of a row, and their ink."""
        return "", ACCENT

    def confirm(self) -> None:
        """Act on A."""
        row = self.rows[self.row]
        if row.action:
            row.action()
        elif row.route:
            self.app.go(*row.route)
        else:
            self.adjust(row, 1)

    def adjust(self, row: Row, change: int) -> None:
        """Act on left (-1) or right (1)."""

    def back(self) -> None:
        """Act on B."""

    def press(self, button: int) -> None:
        if button == B:
            self.back()
        elif button == A:
            self.confirm()
        elif not self.rows or button > LEFT:
            return
        elif button in (UP, DOWN):
            self.row = (self.row + (1 if button == DOWN else -1)) % len(self.rows)
            self._scroll()
        else:
            self.adjust(self.rows[self.row], 1 if button == RIGHT else -1)
        self.app.sounds.play(sounds.CHOOSE if button == A else sounds.MOVE)

    def show_values(self) -> None:
        """Bring the values in view up to date."""
        font = self.app.screen.font
        for number in range(self._first, self._first + self._in_view):
            row = self.rows[number]
            value = self.value(row)
            old_value, old_layer = self._values.get(number, (None, None))
            if value == old_value:
                continue
            if old_layer:
                self._layers.remove(old_layer)
            layer = None
            if value[0]:
                label: Any = self._layers[2 * (number - self._first)]
                space = self._right - self._left - INDENT - label.tile_width - _GAP
                is_aside = font.is_translated and value[1] == QUIET  # a long label may crowd it out
                words = font.clip(value[0], self._right if is_aside else space)
                if not is_aside or font.measure(words) <= space:
                    layer = self._add(words, value[1], number)
                    layer.x = self._right - layer.tile_width
                    self.mirror(self._layers)
            self._values[number] = value, layer

    def _add(self, words: str, ink: int, number: int) -> displayio.TileGrid:
        screen = self.app.screen
        y = self._top + (number - self._first) * self._pitch
        layer = screen.font.draw(words, screen.palette[ink] or 0, self._left + INDENT, y)
        self._layers.append(layer)
        return layer

    def _scroll(self) -> None:
        first = max(0, min(self._first, self.row), self.row + 1 - self._in_view)
        if first != self._first:
            self._first = first
            self._values.clear()
            while len(self._layers):
                self._layers.pop()
            for number in range(first, first + self._in_view):
                row = self.rows[number]
                self._add(row.words, TEXT, number)
                y = self._top + (number - first) * self._pitch
                self._layers.append(self.icon(row.icon, self._left + 8, y))
            if self._in_view < len(self.rows):
                height = self._in_view * self._pitch - 2
                y = self._top - self.app.screen.font.rise + height * first // len(self.rows)
                thumb = height * self._in_view // len(self.rows) or 1
                self._layers.append(self.app.screen.box(self._right + 2, y, 1, thumb, QUIET))
            self.mirror(self._layers, 0)
            self.show_values()
        self._cursor.y = self._top + (self.row - first) * self._pitch
