"""Pages of options: what they share, and then Options and Versus."""

import os

from micropython import const

from snake import options
from snake.board.buttons import B
from snake.game.rules import CAMPAIGN, CLASSIC, SKILLS
from snake.options import MODE, MODES, SEATS, SKIN, THEME, Option
from snake.save import AREA_SIZE
from snake.save.store import BOTS_KEY, MODS_KEY
from snake.ui import layout, sheets, tiles
from snake.ui.menu import TWO_BUTTON_HINT, Row
from snake.ui.page import Page
from snake.ui.themes import SKINS
from snake.ui.tiles import ACCENT, QUIET

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App
    from snake.scenes.mod_choices import ModChoices

_HARD = const(3)
_SNAKE = (7, 1, 1, 11)  # a skin's tail, body and head, all facing right


def row_of(option: Option) -> Row:
    return Row(option.name, option.icon, option=option)


def _has_files(folder: str) -> bool:
    try:
        return bool(os.listdir(folder))
    except OSError:
        return False


class OptionList(Page):
    """A page whose rows set options."""

    mods: "ModChoices | None" = None

    def __init__(self, app: "App", heading: str) -> None:
        hint = "{ } change" if app.no == B else "} change"
        super().__init__(app, heading, hint if app.has_pad else TWO_BUTTON_HINT)
        self.announcement = "menu " + app.route
        self.options = app.options

    def find_mods(self) -> None:
        """Load the code for choosing mods, if there can be any to choose."""
        if _has_files("/mods") or self.app.store.get(MODS_KEY):
            from snake.scenes.mod_choices import ModChoices

            self.mods = ModChoices(self.app)

    def changes(self) -> "dict[int, bytes]":
        changes = super().changes()
        if self.mods:
            changes[MODS_KEY] = self.mods.pack()
        return changes

    def option_rows(self) -> "list[Row]":
        """Return a row for each option that is declared for this page and of use on this unit."""
        app = self.app
        display = self.screen.display
        _, large, small = layout.cell_sizes(display.width, display.height)
        is_of_use = {
            options.SMALL: large != small,
            options.TURNS: app.has_pad,
            THEME: not self.screen.one_bit,
            options.SOUND: app.handheld.speaker.present,
            options.VOLUME: app.handheld.speaker.has_volume,
        }
        own = [option for option in options.OPTIONS if option.page == app.route]
        return [row_of(option) for option in own if is_of_use.get(option, True)]

    def fill(self, rows: "list[Row]", spare_lines: int = 0) -> None:
        """Draw the rows down the page."""
        lines = (self.foot - self.top) // self.screen.font.pitch
        self.draw_rows(rows, self.top, self.column, lines - spare_lines)
        self.layers = len(self.screen.overlay)

    def value(self, row: Row) -> "tuple[str, int]":
        return row.option.labels[self.options[row.option]] if row.option else "", ACCENT

    def adjust(self, row: Row, change: int) -> None:
        if row.option:
            self.save_soon()
            self.change(row.option, change)
            self.show_values()

    def change(self, option: Option, change: int) -> None:
        self.options[option] = (self.options[option] + change) % len(option.labels)


class OptionsPage(OptionList):
    """How the game looks and sounds. A change takes effect at once."""

    def __init__(self, app: "App") -> None:
        super().__init__(app, "Options")
        if app.screen.inks:  # else not until the theme is changed, since its names stay in the heap
            self.find_mods()
        self.own_theme = self.screen.font.quote(self.mods.theme_label()) if self.mods else ""
        rows = self.option_rows() + [Row("Hardware test", "chip", "test", ("options",))]
        if _has_files("/languages"):  # in view on every screen, for whoever cannot read the rest
            rows.insert(1, Row("Language", "globe", "language"))
        self.fill(rows, 1)

    def value(self, row: Row) -> "tuple[str, int]":
        is_own = self.own_theme and row.option == THEME
        return (self.own_theme, ACCENT) if is_own else super().value(row)

    def press(self, button: int) -> None:
        """The snake is on show while the cursor is on its row."""
        super().press(button)
        if self.rows[self.row].option != SKIN:
            self.screen.clear(self.layers)
        elif len(self.screen.overlay) == self.layers:
            self._show_skin()

    def change(self, option: Option, change: int) -> None:
        if option == SKIN:
            self._show_skin(change)
            return
        if option == THEME:
            self.find_mods()
        mods = self.mods if option == THEME else None
        if mods:
            mods.step_theme(change)
        else:
            super().change(option, change)
        self.app.apply_options()
        if option == THEME:
            self.app.go("theme" if mods else "options")

    def _show_skin(self, change: int = 0) -> None:
        """Step through those that are unlocked, and show a snake beside what the next one costs."""
        from snake.save.progress import Progress

        screen = self.screen
        stars = Progress(self.app.store).star_count()
        unlocked = sum([cost <= stars for _, cost in SKINS])
        if change:
            self.options[SKIN] = (self.options[SKIN] + change) % unlocked
        screen.clear(self.layers)
        cell = layout.cell_sizes(screen.display.width, screen.display.height)[2]
        sheet = sheets.load(tiles.SKINS + 2 * self.options[SKIN], screen.art(cell))
        snake = sheets.sprite(sheet, sheets.see_through(screen.palette), cell, len(_SNAKE))
        for place, tile in enumerate(_SNAKE):
            snake[place] = tile
        y = self.foot - screen.font.pitch - (0 if screen.is_low or screen.font.rise else 2)
        snake.x = (screen.width - self.column) // 2
        snake.y = y + (8 - cell) // 2
        screen.overlay.append(snake)
        if unlocked < len(SKINS):
            line = screen.text(f"Next at {SKINS[unlocked][1]} stars", y, QUIET)
            line.x = snake.x + self.column - line.tile_width
        self.mirror(screen.overlay, self.layers)


class VersusPage(OptionList):
    """Snake 1 is the d-pad's. Snake 2 may be a friend's, on the face buttons.

    A bot's seat has the value 0, so a link, which takes only the values, leaves it out.
    """

    def __init__(self, app: "App") -> None:
        super().__init__(app, "Versus")
        self.bots = options.bot_files(app.store.get(BOTS_KEY))
        self.mode_row = Row("Mode", "mode", "mode", True)
        self.start_row = Row("Start", "play", "play", "versus")
        link = Row("Link", "link", "lobby")
        self.fill([self.start_row] + self.option_rows() + [self.mode_row, link])

    def confirm(self) -> None:
        super().confirm()
        # A match holds no block in which to rewrite the save, so its pauses get their room now.
        store = self.app.store
        if self.rows[self.row] is self.start_row and store.end > AREA_SIZE // 2:
            from snake.save.compaction import rewrite

            rewrite(store, store.memory, store.end, {})

    def value(self, row: Row) -> "tuple[str, int]":
        if row is self.mode_row:
            mode = self.options[MODE]
            return MODES[CLASSIC if mode == CAMPAIGN else mode][0], ACCENT
        if row.option in SEATS and not self.options[row.option]:
            if file := self.bots[SEATS.index(row.option)]:
                from snake.user_files import title

                return self.screen.font.quote(title(file)), ACCENT
            if row.option == SEATS[0] and not self.app.can_share:
                return SKILLS[1], ACCENT
        return super().value(row)

    def change(self, option: Option, change: int) -> None:
        before = self.value(self.rows[self.row])
        self._step(option, change)
        # With no buttons for a friend, Snake 2's first two values are both Easy.
        if option == SEATS[0] and self.value(self.rows[self.row]) == before:
            self._step(option, change)

    def _step(self, option: Option, change: int) -> None:
        """The bots come between Hard and the first value."""
        if option in SEATS:
            seat = SEATS.index(option)
            skill = self.options[option]
            name = "" if skill else self.bots[seat]
            if name or skill == (_HARD if change > 0 else 0):
                from snake.user_files import BOTS, beside

                self.bots[seat] = name = beside(name, change, BOTS)
                self.options[option] = 0 if name or change > 0 else _HARD
                return
            self.bots[seat] = ""
        super().change(option, change)

    def changes(self) -> "dict[int, bytes]":
        changes = super().changes()
        changes[BOTS_KEY] = "/".join(self.bots).encode() if any(self.bots) else b""
        return changes
