"""The page of the Custom mode's twists, and of the player's mods."""

from micropython import const

from snake import options
from snake.game.rules import CUSTOM, custom_twists
from snake.options import MODE, OFF_ON
from snake.scenes.options import OptionList, row_of
from snake.ui.menu import INDENT, Row
from snake.ui.tiles import ACCENT, QUIET

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App


class TwistsPage(OptionList):
    """Switching any of them chooses Custom. The foot says what the one under the cursor does."""

    def __init__(self, app: "App", for_match: bool) -> None:
        super().__init__(app, "Twists")
        self.parent = "mode", for_match
        rows = [row_of(options.switch_of(twist)) for twist in custom_twists()]
        self.abouts = [twist.about for twist in custom_twists()]
        self.names: dict[Row, str] = {}  # of the mods
        self.find_mods()
        font = self.screen.font
        for offer in self.mods.offers() if self.mods else ():
            if offer.is_twist or offer.name in self.options.mods:
                rows.append(
                    Row(font.clip(font.quote(offer.label), self.column - INDENT - 22), "chip")
                )
                self.names[rows[-1]] = offer.name
                self.abouts.append(font.quote(offer.about) if offer.path else "Its file is gone")
        if self.mods and self.mods.has_more:
            rows.append(Row("More mods", "no"))
            self.abouts.append("Only 24 are listed")
        self.lines = 2 if self.names and not self.screen.is_low else 1
        self.fill(rows, self.lines)
        self._explain()

    def _explain(self) -> None:
        screen = self.screen
        screen.clear(self.layers)
        width = screen.width - 2
        lines = screen.font.wrap(self.abouts[self.row], width)
        last = self.lines - 1
        if len(lines) > self.lines:
            font = screen.font  # one that translates has lines that cannot be joined again
            rest = lines[last] if font.is_translated else font.clip(" ".join(lines[last:]), width)
            lines[last:] = [rest]
        for place, line in enumerate(lines):
            if line:
                screen.text(line, self.foot - screen.font.pitch * (len(lines) - place) - 1, QUIET)

    def press(self, button: int) -> None:
        super().press(button)
        self._explain()

    def value(self, row: Row) -> "tuple[str, int]":
        if row in self.names:
            return OFF_ON[self.names[row] in self.options.mods], ACCENT
        return super().value(row)

    def adjust(self, row: Row, change: int) -> None:
        if self.mods and row in self.names:
            if not self.mods.switch(self.names[row]):
                self.abouts[self.row] = "At most 8 mods at once"
                return
            self.save_soon()
            self.show_values()
        elif not row.option:
            return
        super().adjust(row, change)
        self.options[MODE] = CUSTOM
