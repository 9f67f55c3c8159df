"""A folder of a user's levels, in order, with their stars."""

from micropython import const

from snake import user_files
from snake.save import packs
from snake.save.store import PACKS_KEY
from snake.ui.menu import TWO_BUTTON_HINT, Row
from snake.ui.page import Page

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from snake.app import App


class Pack(Page):
    """`path` is a pack's, or one of its levels'. `goes_on` starts the level after that one."""

    announcement = "menu pack"

    def __init__(self, app: "App", path: str = "", goes_on: bool = False) -> None:
        self.app = app
        path = path or app.options.maze_file
        pack = path[: path.find("/") + 1]
        screen = app.screen
        heading = screen.font.clip(screen.font.quote(user_files.title(pack)), screen.width - 8)
        hint = f"{self.button_name(app.yes)} play" if app.has_pad else TWO_BUTTON_HINT
        super().__init__(app, heading, hint)
        try:
            self.paths = paths = user_files.levels_of(pack)
        except ValueError as error:
            app.go("notice", "Bad pack", str(error), "mode")
            return
        stored = app.store.get(PACKS_KEY)
        self.stars = [packs.stars(stored, each) for each in paths]
        if path in paths:
            self.row = paths.index(path)
        elif 0 in self.stars:
            self.row = self.stars.index(0)
        if goes_on and path in paths[:-1]:
            app.go("play", "solo", paths[self.row + 1])
        else:
            rows: Any = self
            self.draw_rows(rows, self.top, self.column, (self.foot - self.top) // screen.font.pitch)

    def __len__(self) -> int:
        return len(self.paths)

    def __getitem__(self, number: int) -> Row:
        """The page is its own list of rows, since sixty of them would take 10 KB."""
        name = user_files.title(self.paths[number].partition("/")[2])
        font = self.screen.font
        return Row(font.clip(font.quote(name), self.column - 42), "flag")

    def show_values(self) -> None:
        for place in range(3 * self._in_view):
            row, star = divmod(place, 3)
            name = "star" if self.stars[self._first + row] >> star & 1 else "nostar"
            x = self._right - 23 + 8 * star
            self._layers.append(self.icon(name, x, self._top + row * self._pitch))
            self.mirror(self._layers)

    def confirm(self) -> None:
        self.app.go("play", "solo", self.paths[self.row])
