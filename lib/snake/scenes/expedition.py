"""The pages round an expedition: where it begins, where a code is typed, and its end."""

import displayio
from micropython import const

from snake import codes
from snake.board.buttons import DOWN, LEFT, RIGHT, UP, A
from snake.game.expedition import Run, best_runs, saved_run
from snake.save.store import PAUSED_KEY, RUN_KEY
from snake.ui import sounds
from snake.ui.menu import TWO_BUTTON_HINT, Row
from snake.ui.page import Page
from snake.ui.tiles import ACCENT, ALERT, QUIET, TEXT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App

_COLUMNS = const(8)  # of the keyboard
_KEY_WIDTH = const(13)


class Camp(Page):
    """The way to a new run, a friend's run, or the one that is under way."""

    announcement = "menu expedition"

    def __init__(self, app: "App") -> None:
        super().__init__(app, "Expedition", "" if app.has_pad else TWO_BUTTON_HINT)
        self.run = run = saved_run(app.store)
        rows = [Row("New run", "compass", "embark"), Row("Enter a code", "key", "code")]
        if run:
            rows.insert(0, Row("Continue", "play", "embark", run.code))
        y = self.top
        font = self.screen.font
        best = best_runs(app.store)[:1]
        about = "Room after room, and your tail comes too. How far can you go?"
        lines = font.wrap(about, self.screen.width - 6)
        spare = self.foot - y - 1 - (len(lines) + len(rows) + len(best)) * font.pitch
        if spare >= 0 and not self.screen.is_low:
            for line in lines:
                self.write(line, y, TEXT)
                y += font.pitch
            y += min(spare, font.pitch)
        self.draw_rows(rows, y, 112 if font.is_translated else 104, 3)
        for score, room, _ in best:
            y = max(y + len(rows) * font.pitch + 1, self.foot - font.pitch - 5)
            self.paragraph(f"Best: {score} in room {room}", y, QUIET)

    def value(self, row: Row) -> "tuple[str, int]":
        return f"room {self.run.room}" if self.run and row is self.rows[0] else "", ACCENT


class Embark(Page):
    """Leads to the run with a code, or to a new one. It shows only to ask before ending a game."""

    announcement = "menu confirm"

    def __init__(self, app: "App", code: "int | None" = None) -> None:
        super().__init__(app)
        store = app.store
        self.old = old = saved_run(store)
        self.code = app.seed() & 0x3FFFFFFF if code is None else code
        is_paused = bool(store.get(PAUSED_KEY))
        if old and old.code == code:
            if old.paused and not is_paused:
                paused, old.paused = old.paused, b""
                store.put({RUN_KEY: old.pack(), PAUSED_KEY: paused})
            app.go(*("play", "resume") if store.get(PAUSED_KEY) else ("offer",))
        elif is_paused or (old and old.room > 1):
            self.parent = app.home() if is_paused else ("expedition",)
            question = "A new run ends the game that you have not finished."
            screen = self.screen
            font = screen.font
            y = self.paragraph(question, max(font.rise, screen.height // 2 - 32), ACCENT) + 4
            rows = Row("Keep it", "play", *self.parent), Row("End it", "no", action=self._begin)
            self.draw_rows(rows, y, self.width_of(rows), _rows_below(self, y))
        else:
            self._begin()

    def _begin(self) -> None:
        store = self.app.store
        changes = self.old.ending(store) if self.old else {}
        changes[RUN_KEY] = Run(self.code).pack()
        changes[PAUSED_KEY] = b""
        store.put(changes)
        self.app.go("offer")


class CodePage(Page):
    """A keyboard. With too few buttons to move about it, a row is chosen and then a sign in it."""

    announcement = "menu code"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        screen = self.screen
        self.typed = ""
        self.key = 0
        self.by_rows = self.wants_row = app.yes != A or not app.has_pad
        self.pitch = 11 if screen.is_low else 15
        self.left = (screen.width - _COLUMNS * _KEY_WIDTH) // 2
        self.top = 18 if screen.is_low else screen.height // 2 - 17
        if not screen.is_low:
            screen.text("Enter a code", self.top - 39, ACCENT)
            back = self.button_name(app.no)
            screen.text(
                f"{back} deletes" if app.has_pad else f"hold {back} to delete", self.foot, QUIET
            )
        screen.overlay.insert(0, displayio.Group())  # the frame's place, under the signs
        for key, sign in enumerate(codes.SIGNS):
            x, y = self._place(key)
            screen.text(sign, y + 2, TEXT, x + 4)
        self.layers = len(screen.overlay)
        self._draw()

    def _place(self, key: int) -> "tuple[int, int]":
        return self.left + key % _COLUMNS * _KEY_WIDTH, self.top + key // _COLUMNS * self.pitch

    def _draw(self) -> None:
        screen = self.screen
        screen.clear(self.layers)
        x, y = self._place(self.key)
        width = _KEY_WIDTH * (_COLUMNS if self.wants_row else 1)
        screen.overlay[0] = screen.box(x, y, width, 11, ACCENT)
        _draw_code(self, self.typed, 0 if screen.is_low else self.top - 23)

    def press(self, button: int) -> None:
        if button > LEFT:
            super().press(button)
        else:
            change = 1 if button in (RIGHT, DOWN) else -1
            if self.wants_row or (button in (UP, DOWN) and not self.by_rows):
                self.key = (self.key + change * _COLUMNS) % len(codes.SIGNS)
            else:
                self.key += (self.key + change) % _COLUMNS - self.key % _COLUMNS
            self.app.sounds.play(sounds.MOVE)
        self._draw()

    def confirm(self) -> None:
        if self.wants_row:
            self.wants_row = False
            return
        self.typed += codes.SIGNS[self.key]
        self._next_sign()
        if len(self.typed) == 6:
            self.app.go("embark", codes.from_text(self.typed))

    def _next_sign(self) -> None:
        if self.by_rows:
            self.wants_row = True
            self.key = 0

    def back(self) -> None:
        if self.wants_row == self.by_rows:
            if not self.typed:
                self.app.go("expedition")
            self.typed = self.typed[:-1]
        self._next_sign()


class Summary(Page):
    """How far a run came, and its code. `best` is the best score before it."""

    def __init__(self, app: "App", run: Run, best: int) -> None:
        super().__init__(app)
        screen = self.screen
        code = codes.to_text(run.code)
        self.announcement = f"run over room={run.room} score={run.score} code={code}"
        is_best = run.score > best
        heading = f"New best {run.score}!" if is_best else f"Score {run.score}"
        font = screen.font
        if screen.is_low:
            screen.text(f"Room {run.room}", font.rise, TEXT, 2)
            screen.text(heading, font.rise, ACCENT, screen.width - 2 - font.measure(heading))
            self.mirror(screen.overlay, 0)
            y = max(13, font.pitch)
        else:
            y = (screen.height - 112) // 2
            screen.text(f"The run ends in room {run.room}", y, ALERT)
            screen.text(heading, y + max(12, font.pitch), ACCENT if is_best else TEXT)
            screen.text("Challenge a friend:", y + 32, QUIET)
            y += 44
        _draw_code(self, code, y)
        rows = (
            Row("New run", "compass", "embark"),
            Row("Same code", "again", "embark", run.code),
            Row("Menu", "home", "title"),
        )
        y += 21 if screen.is_low else 26
        has_hint = not (app.has_pad or screen.is_low)
        self.draw_rows(rows, y, self.width_of(rows), _rows_below(self, y + font.pitch * has_hint))
        if has_hint:
            screen.text(TWO_BUTTON_HINT, self.foot, QUIET)
        app.sounds.play(sounds.VICTORY if is_best else sounds.DEFEAT)


def _rows_below(page: Page, y: int) -> int:
    """Return how many rows fit from y to the edge of the screen."""
    font = page.screen.font
    return (page.screen.height + font.rise + 1 - y) // font.pitch


def _draw_code(page: Page, text: str, y: int) -> None:
    """Add a code in large signs, with a dash for each that is missing."""
    screen = page.screen
    large = displayio.Group(scale=2, x=screen.width // 2 - 40, y=y)
    for place, sign in enumerate((text + "------")[:6]):
        large.append(screen.font.draw(sign, screen.palette[ACCENT] or 0, 7 * place, 0))
    screen.overlay.append(large)
