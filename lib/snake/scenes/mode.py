"""The page for the mode, and for all that sets its difficulty."""

from micropython import const

from snake import memory, options
from snake.board import clock
from snake.engine import SNAKE
from snake.game.game import Game
from snake.game.rules import CAMPAIGN, CAMPAIGN_MAZES, CUSTOM, MAZES
from snake.options import MAZE, MODE, MODES, Option
from snake.save import records
from snake.save.records import OWN_MAZE
from snake.save.store import CAMPAIGN_KEY
from snake.scenes.options import OptionList
from snake.ui import layout
from snake.ui.layout import LEVEL_COLUMNS, LEVEL_ROWS, THUMBNAIL_WIDTH
from snake.ui.menu import Row
from snake.ui.tiles import ACCENT, QUIET

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from displayio import TileGrid

    from snake.app import App
    from snake.save.campaign import Campaign

_REST_MS = const(150)  # a maze file is read only once the stepping through them has paused


class ModePage(OptionList):
    """With `for_match` it leads back to Versus."""

    draw_at: "int | None" = None

    def __init__(self, app: "App", for_match: bool = False) -> None:
        self.for_match = for_match
        if for_match:
            self.parent = ("versus",)
        super().__init__(app, "Mode")
        self.twists_row = Row("Twists", "portal", "twists", for_match)
        self.play_row = Row("Play", "play", "play", "solo")
        rows = [Row("Done", "yes", "versus") if for_match else self.play_row] + self.option_rows()
        rows.insert(3, self.twists_row)
        self.row = 1  # the way on is in view above it, however few rows fit
        screen = self.screen
        pitch = screen.font.pitch
        # Beside the picture, a low screen has room for English rows only.
        self.has_picture = not (screen.is_low and screen.font.is_translated)
        if not self.has_picture:
            self.fill(rows)
        elif screen.is_low:
            width = min(screen.width - THUMBNAIL_WIDTH - 5, self.column)
            self.draw_rows(rows, self.top, width, (self.foot - self.top) // pitch, 1)
            self.corner = screen.width - THUMBNAIL_WIDTH, self.top + 8
        else:
            top = self.top + max(26, 2 * pitch)
            self.draw_rows(rows, top, self.column, (self.foot - top) // pitch)
            self.corner = (screen.width - self.column) // 2, self.top - 1
        self.layers = len(screen.overlay)
        self._show_blurb()

    def _show_blurb(self) -> None:
        if not self.has_picture:
            return
        screen = self.screen
        pitch = screen.font.pitch
        mode = self.options[MODE]
        blurb = "A match plays Classic" if self.for_match and mode == CAMPAIGN else MODES[mode][1]
        screen.clear(self.layers)
        x = self.corner[0] + THUMBNAIL_WIDTH + 5
        lines = [] if screen.is_low else screen.font.wrap(blurb, self.column - THUMBNAIL_WIDTH - 5)
        y = self.top + (max(22, 2 * pitch) - pitch * len(lines)) // 2
        for number, line in enumerate(lines):
            screen.text(line, y + pitch * number, x=x)
        self.mirror(screen.overlay, self.layers)
        self.draw_at = clock.after(clock.now(), _REST_MS)

    def tick(self, now: int) -> int:
        if self.draw_at is not None and clock.between(self.draw_at, now) >= 0:
            self.draw_at = None
            try:
                picture = self._thumbnail()
            except (ValueError, MemoryError) as error:  # Play will say what is wrong with the file
                if isinstance(error, MemoryError):  # even unloading needs a little
                    memory.give_up_all()
                picture = self.icon("no", self.corner[0] + 13, self.corner[1] + 7)
            memory.after_layout()
            self.screen.overlay.append(picture)
            self.mirror(self.screen.overlay)
            self.screen.send()
        return super().tick(now)

    def _thumbnail(self) -> "TileGrid":
        from snake.game.mazes import built_in
        from snake.game.modes import rules_of
        from snake.ui import thumbnail

        app = self.app
        mode = self.options[MODE]
        is_own = mode == MAZES and self.options[MAZE] == OWN_MAZE
        size = LEVEL_COLUMNS, LEVEL_ROWS
        if is_own:
            display = self.screen.display
            size = layout.field_size(display.width, display.height, self.options[options.SMALL] > 0)
        rules = rules_of(app.options, *size)
        if is_own and (level := rules.level):
            # As it is drawn: a game of it would need a second field, and its twists' code.
            for index in level.body:
                level.cells[index] = SNAKE
                if rules.rival:
                    level.cells[-1 - index] = 2 * SNAKE
            return thumbnail.draw(self.screen, rules, level.cells, *self.corner)
        if mode == CAMPAIGN and not self.for_match:
            rules.level = built_in(self._campaign().maze, *size)
        rules.mods = ()  # a mod runs only in a round
        game = Game(rules)
        game.begin(1)
        if rules.rocks:
            from snake.twists.rocks import try_rock

            for _ in range(24):
                try_rock(game.world)
        return thumbnail.draw(self.screen, rules, game.world.grid.cells, *self.corner)

    def _campaign(self) -> "Campaign":
        from snake.save.campaign import Campaign

        return Campaign(self.app.store.get(CAMPAIGN_KEY))

    def value(self, row: Row) -> "tuple[str, int]":
        app = self.app
        if row is self.play_row:
            key, name = records.key_of(app.options), records.name_of(app.options)
            is_pack = name.endswith("/")  # which has stars, and no score
            return "" if is_pack else f"best {records.best(app.store, key, name)}", QUIET
        if row is self.twists_row:
            count = bin(self.options.switches()).count("1") + len(self.options.mods)
            return f"{count} on" if self.options[MODE] == CUSTOM else "-", ACCENT
        if row.option == MAZE:
            if self.options[MODE] == CAMPAIGN:
                return f"{self._campaign().maze + 1} of {CAMPAIGN_MAZES}", ACCENT
            if self.options[MODE] != MAZES:
                return "-", ACCENT
            if self.options[MAZE] == OWN_MAZE:
                from snake.user_files import title

                return self.screen.font.quote(title(app.options.maze_file)), ACCENT
        return super().value(row)

    def change(self, option: Option, change: int) -> None:
        mode = self.options[MODE]
        if option != MAZE:
            super().change(option, change)
        elif mode == MAZES:
            self._change_maze(change)
        elif mode != CAMPAIGN:
            self.options[MODE] = MAZES
        elif self.app.store.get(CAMPAIGN_KEY) and not self.for_match:
            self.app.go("erase", CAMPAIGN_KEY)
        if option in (MODE, MAZE, options.FRUITS, options.SMALL):
            self._show_blurb()

    def _change_maze(self, change: int) -> None:
        """The files come between the last built-in maze and the first."""
        chosen = self.app.options
        number = self.options[MAZE]
        if number != OWN_MAZE:
            chosen.maze_file = ""
            number = (number + change) % (OWN_MAZE + 1)
        if number == OWN_MAZE:
            from snake.user_files import beside

            chosen.maze_file = beside(chosen.maze_file, change)
            if not chosen.maze_file:
                number = (number + change) % (OWN_MAZE + 1)
        self.options[MAZE] = number
