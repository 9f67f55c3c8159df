"""The page for the mode, and for all that sets its difficulty."""

from micropython import const

from snake import choices
from snake.choices import CAMPAIGN, CAMPAIGN_KEY, CUSTOM, MAZE, MAZES, MODE, OWN_MAZE, TWISTS
from snake.device import clock
from snake.game.game import Game
from snake.levels import maze_folder
from snake.loader import keep, load
from snake.menus.menu import PITCH
from snake.menus.options import OptionsPage
from snake.menus.thumbnail import WIDTH as PICTURE_WIDTH
from snake.offered import MODES
from snake.save import records
from snake.save.campaign import LEVELS, Progress
from snake.ui import layout
from snake.ui.layout import LEVEL_COLUMNS, LEVEL_ROWS
from snake.ui.tiles import ACCENT, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from snake.app import App

_ROWS = (choices.SPEED, choices.SPEED_UP, choices.FRUITS, choices.SMALL)
_REST_MS = const(150)  # a maze file is read only once the stepping through them has paused


class Mode(OptionsPage):
    """With `for_match` it leads back to Versus."""

    def __init__(self, app: "App", for_match: bool = False) -> None:
        self.for_match = for_match
        if for_match:
            self.parent = ("versus",)
        super().__init__(app, "Mode")
        last = ("Done", "yes", "versus") if for_match else ("Play", "play", "play", "solo")
        twists = "Twists", "portal", "twists", for_match
        rows = self.rows_of((MODE, MAZE, twists) + _ROWS + (last,))
        screen = self.screen
        if screen.is_low:
            width = min(screen.width - PICTURE_WIDTH - 5, self.column)
            self.draw_rows(rows, self.top, width, (self.foot - self.top) // PITCH, 1)
            self.corner = screen.width - PICTURE_WIDTH, self.top + 8
        else:
            top = self.top + 26
            self.draw_rows(rows, top, self.column, (self.foot - top) // PITCH)
            self.corner = (screen.width - self.column) // 2, self.top - 1
        self.layers = len(screen.overlay)
        self._show_blurb()

    def _show_blurb(self) -> None:
        screen = self.screen
        mode = self.values[MODE]
        blurb = "A match plays Classic" if self.for_match and mode == CAMPAIGN else MODES[mode][1]
        screen.clear(self.layers)
        x, y = self.corner
        lines = [] if screen.is_low else screen.font.wrap(blurb, self.column - PICTURE_WIDTH - 5)
        for number, line in enumerate(lines):
            screen.text(line, y + 12 + PITCH * number - 5 * len(lines), x=x + PICTURE_WIDTH + 5)
        self.draw_at: int | None = clock.after(clock.now(), _REST_MS)

    def tick(self, now: int) -> int:
        if self.draw_at is not None and clock.between(self.draw_at, now) >= 0:
            self.draw_at = None
            self.screen.overlay.append(self._thumbnail())
            self.screen.send()
        return super().tick(now)

    def _thumbnail(self) -> "TileGrid":
        app = self.app
        mode = self.values[MODE]
        size = LEVEL_COLUMNS, LEVEL_ROWS
        if mode == MAZES and self.values[MAZE] == OWN_MAZE:
            display = self.screen.display
            size = layout.field_size(display.width, display.height, self.values[choices.SMALL] > 0)
        try:
            rules = load("levels.chosen").rules_of(app.choices, *size)
        except ValueError:  # Play will say what is wrong with the file
            return self.icon("no", self.corner[0] + 13, self.corner[1] + 7)
        if mode == CAMPAIGN and not self.for_match:
            rules.level = load("levels.mazes").built_in(self._progress().level, *size)
        game = Game(rules)
        game.begin(1)
        for _ in range(24 if rules.rocks else 0):
            load("game.twists.rocks").try_rock(game.world)
        return load("menus.thumbnail").draw(self.screen, rules, game.world.grid.cells, *self.corner)

    def rescue(self) -> None:
        keep("menus", False)  # a full save needs the room that reading a maze took
        super().rescue()

    def _progress(self) -> Progress:
        return Progress(self.app.store.get(CAMPAIGN_KEY))

    def value(self, row: tuple) -> "tuple[str, int]":
        app = self.app
        if row[2] == "play":
            return f"best {records.best(app.store, records.key_of(app.choices))}", QUIET
        if row[2] == "twists":
            count = sum(self.values[TWISTS : choices.AFTER_TWISTS])
            return f"{count} on" if self.values[MODE] == CUSTOM else "-", ACCENT
        if row[2] == MAZE:
            if self.values[MODE] == CAMPAIGN:
                return f"{self._progress().level + 1} of {LEVELS}", ACCENT
            if self.values[MODE] != MAZES:
                return "-", ACCENT
            if self.values[MAZE] == OWN_MAZE:
                return maze_folder.title(app.choices.maze_file), ACCENT
        return super().value(row)

    def change(self, place: int, change: int) -> None:
        mode = self.values[MODE]
        if place != MAZE:
            super().change(place, change)
        elif mode == MAZES:
            self._change_maze(change)
        elif mode != CAMPAIGN:
            self.values[MODE] = MAZES
        elif self.app.store.get(CAMPAIGN_KEY) and not self.for_match:
            self.app.go("erase", CAMPAIGN_KEY)
        if place in (MODE, MAZE, choices.FRUITS, choices.SMALL):
            self._show_blurb()

    def _change_maze(self, change: int) -> None:
        """The files come between the last built-in maze and the first."""
        chosen = self.app.choices
        number = self.values[MAZE]
        if number != OWN_MAZE:
            chosen.maze_file = ""
            number = (number + change) % (OWN_MAZE + 1)
        if number == OWN_MAZE:
            chosen.maze_file = maze_folder.beside(chosen.maze_file, change)
            if not chosen.maze_file:
                number = (number + change) % (OWN_MAZE + 1)
        self.values[MAZE] = number
