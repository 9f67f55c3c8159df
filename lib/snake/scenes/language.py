"""The languages on the drive, each in its own name."""

import displayio
from micropython import const

from snake.ui import language_packs, sheets
from snake.ui.menu import TWO_BUTTON_HINT, Row
from snake.ui.page import Page

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App

# Those of the tallest script, to which every pack draws its name.
_PITCH = const(15)
_RISE = const(3)


class LanguagePage(Page):
    """A row's words are its language's code, and it is drawn as the picture from that pack."""

    announcement = "menu language"
    parent = ("options",)

    def __init__(self, app: "App") -> None:
        super().__init__(app, "Language", "" if app.has_pad else TWO_BUTTON_HINT)
        self.names = {
            code: sheets.take(file, language_packs.NAME)
            for code, file in language_packs.installed()
        }
        codes = [language_packs.ENGLISH] + sorted(self.names)
        code = language_packs.chosen(app)
        code = code if code in codes else app.handheld.language
        self.row = codes.index(code) if code in codes else 0
        rows = [Row(code, "yes" if code == codes[self.row] else "globe") for code in codes]
        space = self.foot - self.top
        self.draw_rows(rows, self.top + 2, 84, (space + 1) // _PITCH, pitch=_PITCH)

    def _add(self, words: str, ink: int, number: int) -> displayio.TileGrid:
        line = super()._add(self.screen.font.quote("English"), ink, number)
        if words in self.names:
            y = self._top + (number - self._first) * _PITCH - _RISE
            line = displayio.TileGrid(
                self.names[words], pixel_shader=line.pixel_shader, x=line.x, y=y
            )
            self._layers[-1] = line
        return line

    def confirm(self) -> None:
        language_packs.choose(self.app, self.rows[self.row].words)
        self.back()
