"""The score bar: a row of digit and icon tiles, which can be brought up to date one at a time."""

import displayio
from micropython import const

from snake.engine import FRUIT
from snake.game.game import SLOW_STEPS, Game
from snake.ui import sheets
from snake.ui.screen import Screen
from snake.ui.tiles import APPLE, ARROW, BLANK, CUP, FROST, HEART, LENGTH, SIREN, SWATCH, TIME

_FOLD = const(5)


class Bar:
    """Write a line, starting with `blank`, then call `draw_one` until it returns False.

    With no `height` it is at the side, and the line is folded into rows of five tiles.
    """

    def __init__(self, screen: Screen, height: int) -> None:
        self.display = screen.display
        zoom = screen.zoom
        columns, rows = ((screen.width - 4) // 6, 1) if height else (_FOLD, screen.height // 8)
        self.wanted = bytearray(columns * rows)
        self.tiles = sheets.sprite(screen.icons, screen.palette, 6, columns, rows)
        self.group = displayio.Group(scale=zoom)
        if height:
            self.group.x = (screen.width + 1 - 6 * columns) * zoom // 2
            self.group.y = (height - 7 * zoom) // 2
        else:
            self.group.x = screen.width - 6 * columns + 1
            self.group.y = 1
        self.group.append(self.tiles)
        self.text_y = self.group.y // zoom  # for words in place of the tiles
        self.folded = not height
        self.middle = columns // 2 - 3 if height else 2 * _FOLD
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

    def write_first(self, icon: int, value: int) -> None:
        """Write at the start of the line. A BLANK icon takes no room."""
        end = 1
        while 10**end <= value:
            end += 1
        self.pair(icon, value, _FOLD if self.folded else end + (icon != BLANK))

    def pair(self, icon: int, value: int, end: int) -> None:
        column = self.number(value, end) - 1
        if icon != BLANK:
            # In one bit, an icon that touches a number reads as a digit or a minus sign.
            self.wanted[column - (self.folded and column > end - _FOLD)] = icon

    def _timer(self, icon: int, left: int, whole: int) -> None:
        column = self.middle
        self.wanted[column] = icon
        thirds = 1 + (3 * (5 - self.folded) * left - 1) // whole
        while thirds > 0:
            column += 1
            self.wanted[column] = TIME + min(3, thirds) - 1
            thirds -= 3

    def write_score(self, game: Game, best: int, lives: int) -> None:
        """Write the score, a countdown or the length, and the best or what the goal needs."""
        self.blank()
        self.write_first(BLANK, game.score)
        end = len(self.wanted)
        if game.extra_left:
            icon = APPLE + game.world.grid.cells[game.world.extra] - FRUIT
            self._timer(icon, game.extra_left, game.extra_steps)
        elif game.slow_left:
            self._timer(FROST, game.slow_left, SLOW_STEPS)
        elif not lives:  # medals go by length, but for the campaign's
            self.pair(LENGTH, game.world.snakes[0].length, self.middle + _FOLD)
        if lives:
            self.pair(HEART, lives, end)
            end -= 2 * _FOLD if self.folded else 3
        if game.rules.goal:
            self.pair(APPLE, max(0, game.rules.goal - game.eaten), end)
        else:
            self.pair(CUP, max(best, game.score), end)

    def write_way(self, direction: int) -> None:
        """Add the way that a puzzle's next move would go."""
        self.wanted[self.middle + (2 * _FOLD + 2 if self.folded else 3)] = ARROW + direction

    def write_wins(self, wins: bytearray, alarm: bool) -> None:
        """Write each snake's pattern and wins, and an alarm at both ends in sudden death."""
        wanted = self.wanted
        self.blank()
        pitch = _FOLD if self.folded else 4 if 4 * len(wins) + 3 <= len(wanted) else 3
        column = _FOLD + 1 if self.folded else (len(wanted) - pitch * len(wins) + 1) // 2
        for player in range(len(wins)):
            wanted[column] = wanted[column + (pitch > 3)] = SWATCH + player
            wanted[column + 1 + (pitch > 3)] = wins[player]
            column += pitch
        if alarm:
            wanted[0] = wanted[-1] = SIREN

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
