"""The score bar: a row of digit and icon tiles, which can be brought up to date one at a time."""

import displayio

from snake.ui.screen import Screen
from snake.ui.tiles import BLANK

__all__ = ("Bar",)


class Bar:
    """Write into `wanted`, starting with `blank`, then call `draw_one` until it returns False."""

    def __init__(self, screen: Screen, height: int) -> None:
        from snake.ui import sheets

        self.display = screen.display
        self.wanted = bytearray((screen.width - 4) // 6)
        self.tiles = sheets.sprite(screen.icons, screen.palette, 6, len(self.wanted))
        self.group = displayio.Group(
            scale=screen.zoom,
            x=(screen.width + 1 - 6 * len(self.wanted)) * screen.zoom // 2,
            y=(height - 7 * screen.zoom) // 2,
        )
        self.group.append(self.tiles)
        self.blank()

    def blank(self) -> None:
        """Start a new line."""
        for column in range(len(self.wanted)):
            self.wanted[column] = BLANK
        self.drawn = 0  # columns known to be up to date

    def number(self, value: int, end: int) -> int:
        """Write a number that ends before column `end`, and return its first column."""
        while True:
            end -= 1
            self.wanted[end] = value % 10
            value //= 10
            if not value:
                return end

    def draw_one(self, refresh: bool = True) -> bool:
        """Send the next tile that differs, and return whether there was one."""
        for column in range(self.drawn, len(self.wanted)):
            if self.tiles[column] != self.wanted[column]:
                self.tiles[column] = self.wanted[column]
                self.drawn = column + 1
                if refresh:
                    self.display.refresh()
                return True
        self.drawn = len(self.wanted)
        return False
