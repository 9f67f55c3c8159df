"""The title: one press from a game."""

import displayio
from micropython import const

from snake.board import clock
from snake.board.buttons import DOWN, B
from snake.options import MODE, MODES
from snake.save import FOREIGN, NEWER, NO_NVM, records
from snake.save.store import STARS_KEY
from snake.ui import sheets
from snake.ui.menu import TWO_BUTTON_HINT, Row
from snake.ui.page import Page
from snake.ui.tiles import ACCENT, ALERT, ARROW, LOGO, QUIET

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App

_DEMO_AFTER_MS = const(10000)
_PLAY = Row("Play", "play", "play", "solo")
_MODE = Row("Mode", "mode", "mode")
_RECORDS = Row("Records", "cup", "records")
_ROWS = (
    _PLAY,
    _MODE,
    Row("Expedition", "compass", "expedition"),
    Row("Adventure", "flag", "map"),
    Row("Versus", "versus", "versus"),
    Row("Options", "options", "options"),
    _RECORDS,
    Row("Help", "help", "help"),
)
_NOTICES = {
    NO_NVM: "This board cannot save",
    NEWER: "Newer save: not saving",
    FOREIGN: "Other data: not saving",
}
_TUNE = (523, 70, 659, 70, 784, 70, 1047, 110, 880, 70, 1047, 70, 1319, 220)
_SMALL_LOGO = const(31)  # their heights
_LARGE_LOGO = const(42)
_LAST_LEVEL = const(29)
_ROW = const(87)  # the space for its words and its value
_FRAME_MS = const(70)
# For each frame, how far the apple has hopped from its place.
_HOPS = b"\x00\x02\x04\x06\x08\x0a\x0c\x0e\x10\x12\x12\x12\x10\x0e\x0c\x0a\x08\x06\x04\x02\0\0\0\0"
_TONGUE_FRAMES = (2, 3, 5, 6, 14, 15)


class Title(Page):
    """The cursor always starts on Play. Left and right change the mode."""

    announcement = "title"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        screen = self.screen
        notice = _NOTICES.get(app.store.status)
        hint = notice or ("" if app.has_pad else TWO_BUTTON_HINT)
        font = screen.font
        foot = self.foot if hint else screen.height + font.rise + 1
        spare = foot - 4 - font.pitch * len(_ROWS)  # for the logo, if every row is in view
        is_small = screen.is_low or _SMALL_LOGO <= spare < _LARGE_LOGO
        top = max(0, (spare - (_SMALL_LOGO if is_small else _LARGE_LOGO)) // 2)
        below = top + self._add_logo(top, is_small) + max(font.rise, 2 if screen.is_low else 4)
        in_view = (foot - below) // font.pitch
        if in_view < len(_ROWS):  # the rows go round, so there are always more below
            left = (screen.width - 120) // 2 + 1
            self.draw_rows(_ROWS, below, 108, in_view, left)
            screen.icon(ARROW + DOWN, left + 113, below + font.pitch * (in_view - 1))
            self.mirror(screen.overlay)
        else:
            self.draw_rows(_ROWS, below, 112, in_view)
        if hint:
            screen.text(hint, foot, ALERT if notice else QUIET)
        # At power-on, and not after each demo.
        if not (app.was_used or app.idle_ms):
            app.sounds.play(_TUNE)
        self.wake()

    def _add_logo(self, y: int, is_small: bool) -> int:
        screen = self.screen
        logo = sheets.take(screen.common_art, LOGO + is_small)
        x = (screen.width - logo.width) // 2
        screen.overlay.append(displayio.TileGrid(logo, pixel_shader=screen.palette, x=x, y=y))
        self.apple = self.icon("apple", x + 89, y + 1)
        self.rest = x + 89, y + 1
        self.tongue = screen.box(x + 25, y + 12, 3, 2, ALERT)
        screen.overlay.append(self.apple)
        screen.overlay.append(self.tongue)
        if any(self.app.store.get(STARS_KEY)[_LAST_LEVEL : _LAST_LEVEL + 1]):  # Nova is beaten
            screen.overlay.append(self.icon("crown", x + 17, y + 1))
        self.frame = -1
        return logo.height

    def value(self, row: Row) -> "tuple[str, int]":
        app = self.app
        if row is _PLAY:
            return f"press {self.button_name(app.yes)}", QUIET
        if row is _RECORDS:
            key, name = records.key_of(app.options), records.name_of(app.options)
            is_pack = name.endswith("/")  # which has stars, and no score
            return "" if is_pack else f"best {records.best(app.store, key, name)}", QUIET
        if row is not _MODE:
            return "", ACCENT
        name = MODES[app.options[MODE]][0]
        font = self.screen.font
        arrowed = "{ " + font.term(name) + " }"
        is_wide = font.is_translated and font.measure(row.words) + font.measure(arrowed) > _ROW
        return arrowed if app.has_pad and app.no == B and not is_wide else name, ACCENT

    def adjust(self, row: Row, change: int) -> None:
        options = self.app.options
        options[MODE] = (options[MODE] + change) % len(MODES)
        self.save_soon()
        self.show_values()

    def wake(self) -> None:
        self.demo_at = clock.after(clock.now(), _DEMO_AFTER_MS)

    def press(self, button: int) -> None:
        self.wake()
        super().press(button)

    def back(self) -> None:
        if self.app.has_pad and self.app.no != B:  # it was left that was pressed
            self.adjust(_MODE, -1)

    def tick(self, now: int) -> int:
        if 0 <= clock.between(self.demo_at, now) < clock.JUMP_MS:
            self.app.go("play", "demo")
        frame = now // _FRAME_MS % len(_HOPS)
        if frame != self.frame and not self.app.sounds.tune:  # drawing would stretch a note
            self.frame = frame
            self.apple.x = self.rest[0] + _HOPS[frame]
            self.apple.y = self.rest[1] - (_HOPS[frame] % 6 > 0)
            if self.tongue.hidden == (frame in _TONGUE_FRAMES):
                self.tongue.hidden = not self.tongue.hidden
            self.screen.send()
        return super().tick(now)
