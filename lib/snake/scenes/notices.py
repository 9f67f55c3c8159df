"""Pages that tell or ask one thing."""

from micropython import const

from snake.board import system
from snake.board.buttons import DOWN, B
from snake.game.rules import MAZES
from snake.save import records
from snake.save.store import (
    BEST_RUNS_KEY,
    BOTS_KEY,
    CAMPAIGN_KEY,
    MODS_KEY,
    OPTIONS_KEY,
    PAUSED_KEY,
)
from snake.ui.menu import Row
from snake.ui.page import Page
from snake.ui.prose import Prose
from snake.ui.tiles import ARROW, TEXT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App


class Notice(Page):
    """A message and perhaps some rows, until A or B leads on to the route `then`."""

    def __init__(self, app: "App", heading: str, message: str, then: str, *rows: Row) -> None:
        self.prose = Prose(app.screen.font)
        super().__init__(app, heading)
        self.parent = (then,)
        self.announcement = "notice " + message.replace("\n", " ").replace("\1", "")
        self.lines = self.screen.font.wrap(message, self.screen.width - 6)
        self.layers = len(self.screen.overlay)
        self._rows_to_come = rows
        self.is_only_read = not rows
        self._show_lines()

    def _show_lines(self) -> None:
        """Show as much as fits of what is still unread, and the rows below the last of it."""
        top = self.top + (0 if self.screen.is_low else 5)
        pitch = self.screen.font.pitch
        count = (self.foot - top) // pitch
        rows = self._rows_to_come
        if rows and len(self.lines) == count:  # no row would fit below them
            count -= 1
        shown, self.lines = self.lines[:count], self.lines[count:]
        self.screen.clear(self.layers)
        if self.lines:
            self.screen.icon(ARROW + DOWN, self.screen.width - 8, self.heading_y + 1)
            self.mirror(self.screen.overlay)
        y = top
        for line in shown:
            self.write(line, y, TEXT)
            y += pitch
        if rows and not self.lines:
            if not self.screen.is_low and y + pitch * (len(rows) + 1) <= self.foot:
                y += pitch
            self.draw_rows(rows, y, self.width_of(rows), max(1, (self.foot - y) // pitch))

    def confirm(self) -> None:
        if self.rows:
            super().confirm()
        else:
            self.back()

    def press(self, button: int) -> None:
        if self.lines and button != B:
            self._show_lines()
        else:
            super().press(button)


class BadMod(Notice):
    """Names a mod that is missing or faulty, on the way to another route."""

    def __init__(self, app: "App", error: Exception, *then: str) -> None:
        super().__init__(app, "Bad mod", str(error), then[0])
        self.parent = then


class Restarted(Notice):
    def __init__(self, app: "App") -> None:
        home = app.home()
        maze = app.screen.font.quote(app.options.maze_file[:18])  # a low screen has one line for it
        is_own_maze = maze and records.settings_of(records.key_of(app.options))[0] == MAZES
        if not system.restarted():  # the watchdog reset the chip
            from snake.board.watchdog import take_name

            name = take_name()
            if name.startswith("/"):
                words = f"{name} never returned, so the game restarted.\nLook for an endless loop."
                super().__init__(app, "Bad mod", words, "title")
                return
            words = f"{name} never chose a move, so the game restarted.\nLook for an endless loop."
            super().__init__(app, "Bad bot", words, "versus")
        elif home[0] == "title":
            message = "Memory ran out, so the game restarted. Your records are safe."
            if is_own_maze:
                message = f"Memory ran out with {maze}. Your records are safe."
            super().__init__(app, "Sorry!", message, "title")
        else:
            message = "Memory ran out, so the game restarted. Your round is saved."
            if is_own_maze:
                message = f"Memory ran out with {maze}. Your round is saved."
            rows = Row("Resume", "play", *home), Row("Menu", "home", "title")
            super().__init__(app, "Sorry!", message, "title", *rows)


class Full(Notice):
    """Says what there was no room for, on the way to another route."""

    def __init__(self, app: "App", then: str = "title", *arguments: object) -> None:
        key, app.store.refused = app.store.refused, 0
        if key >= records.FIRST_KEY:
            what = "A best score was not saved."
        elif key == PAUSED_KEY:
            what = "A paused round was not saved."
        elif key in (OPTIONS_KEY, BOTS_KEY, MODS_KEY):
            what = "The options were not saved."
        else:
            what = "Your progress was not saved."
        advice = "Switch off and on to make room."
        super().__init__(app, "The save is full", what + "\n" + advice, then)
        self.parent = (then,) + arguments


class Foreign(Notice):
    """Asks before saving over another program's NVM. The cursor starts on keeping it."""

    def __init__(self, app: "App") -> None:
        message = "Another program has data here. Switch off and on to copy it to the drive."
        home = app.home()
        rows = Row("Keep it", "no", *home), Row("Erase it", "yes", action=self._take_over)
        super().__init__(app, "Not saving yet", message, home[0], *rows)
        self.parent = home

    def _take_over(self) -> None:
        from snake.save.recovery import take_over

        take_over(self.app.store, system.nvm() or bytearray())
        self.back()


class Erase(Notice):
    """Asks before clearing a key or, with none, the records. The cursor starts on keeping them."""

    def __init__(self, app: "App", key: int = 0) -> None:
        from snake.save import compaction  # noqa: F401 (at the press, the page has taken the heap)

        self.key = key
        if key == CAMPAIGN_KEY:
            question, then = "Start the campaign again from its first maze?", "mode"
        else:
            question, then = "Clear every best score?", "records"
        rows = Row("No, keep", "no", then), Row("Yes, clear", "yes", action=self._erase)
        super().__init__(app, "Are you sure?", question, then, *rows)
        self.announcement = "menu confirm"

    def _erase(self) -> None:
        if self.key:
            self.app.store.put({self.key: b""})
        else:
            from snake.save.compaction import clear_records

            clear_records(self.app.store)
            self.app.store.put({BEST_RUNS_KEY: b""})
        self.back()
