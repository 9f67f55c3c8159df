"""The end of the adventure: the way home through every region, where each boss falls in behind."""

import bitmaptools
import displayio
from micropython import const

from snake.board import clock
from snake.board.buttons import A, B
from snake.save.progress import LEVELS, Progress
from snake.ui import layout, sheets, sounds
from snake.ui.page import Page
from snake.ui.prose import Prose
from snake.ui.themes import REGIONS
from snake.ui.tiles import ACCENT, QUIET, SCENERY, SKINS, TEXT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App

_SNAKE = (7, 1, 11)  # a skin's tiles, from the tail to the head
_CHEERS = (
    "Wait for me!",
    "I shall carry the gold.",
    "Cool. Very cool.",
    "Three cheers, matey!",
    "Lead on, champion.",
)
_ACT_MS = const(2600)
_MOVE_MS = const(800)  # of an act, in which the parade crawls or the crown falls
_TWINKLE_MS = const(250)
# fmt: off
_FANFARE = (
    784, 120, 784, 120, 1047, 240, 1319, 240, 1175, 120, 1047, 120, 1175, 240, 1568, 360,
    1397, 120, 1319, 120, 1175, 240, 1319, 120, 1568, 120, 2093, 600,
)
# fmt: on


class Ending(Page):
    """An act for each region, and then the crowning, to which a press skips."""

    announcement = "ending"
    is_only_read = True

    def __init__(self, app: "App", is_night: bool = False) -> None:
        super().__init__(app)
        self.prose = Prose(app.screen.font)
        self.is_night = is_night
        self.stars = Progress(app.store).star_count()
        screen = self.screen
        self.cell = cell = layout.cell_sizes(screen.display.width, screen.display.height)[1]
        self.pitch = len(_SNAKE) * cell
        strip = displayio.Bitmap(self.pitch * (len(REGIONS) + 1), cell, 16)
        with sheets.open_file(screen.art(cell)) as file:
            for skin in range(len(REGIONS) + 1):
                sheet = sheets.take(file, SKINS + 2 * skin)
                for place, tile in enumerate(_SNAKE):
                    x = self.pitch * (len(REGIONS) - skin) + place * cell
                    start = tile * cell
                    bitmaptools.blit(strip, sheet, x, 0, x1=start, y1=0, x2=start + cell, y2=cell)
        self.strip = strip
        self._begin_act(0)

    def _begin_act(self, act: int) -> None:
        screen = self.screen
        self.act = act
        screen.reset()
        screen.tint(min(act + 1, len(REGIONS)), self.is_night)
        super().__init__(self.app)
        ground = self.new_ground()
        rows = screen.display.height // self.cell
        road = rows if screen.is_low else rows - 3  # the row below the parade
        if not screen.is_low:
            ground.append(self._land(min(act, len(REGIONS) - 1), road))
        road *= self.cell
        middle = screen.width // 2
        # The words stand in the middle of the sky, above the landmark.
        top = max(0, (road // screen.zoom - (70 if act < len(REGIONS) else 50)) // 2)
        top *= not screen.is_low
        if act < len(REGIONS):
            portrait = displayio.Group(scale=2 - screen.is_low, y=top)
            portrait.x = middle - 26 * portrait.scale
            portrait.append(self.picture(f"boss{act + 1}", 0, 0))
            screen.overlay.append(portrait)
            screen.text(REGIONS[act][1], top + 10 * portrait.scale, ACCENT, middle + 4)
            self.paragraph(_CHEERS[act], top + 3 + 24 * portrait.scale)
            y = road // screen.zoom - 14
            screen.overlay.append(self.picture(f"land{act + 1}", screen.width - 33, y))
            self.app.sounds.play(sounds.ROUND_WON, act)
        else:
            top += max(2, screen.font.rise)
            pitch = screen.font.pitch + 1
            reach = max(24, screen.text("The End", top, ACCENT).tile_width // 2 + 6)
            words = "The night is yours!" if self.is_night else "The crown is yours!"
            self.write(words, top + pitch + 1, TEXT)
            words = f"{self.stars} of {3 * LEVELS} stars"
            words = "Every star, too." if self.stars == 3 * LEVELS else words
            self.write(words, top + 2 * pitch + 1, QUIET)
            self.sparks = [
                self.picture("star", middle - 4 + side * (reach + 12 * step), top - step % 2 * 2)
                for step in range(3)
                for side in (-1, 1)
            ]
            self.crown = self.picture("bigcrown", 0, 0)
            for layer in self.sparks + [self.crown]:
                screen.overlay.append(layer)
            self.app.sounds.play(_FANFARE)
        self.parade = displayio.TileGrid(
            self.strip,
            pixel_shader=sheets.see_through(screen.palette),
            y=road - self.cell,
        )
        ground.append(self.parade)
        self.began_at = clock.now()
        self._move(0)

    def _land(self, region: int, road: int) -> displayio.TileGrid:
        """Return the region's ground, with its plants below the road."""
        screen, cell = self.screen, self.cell
        sheet = sheets.load(SCENERY + region, screen.art(cell))
        columns = (screen.display.width + cell - 1) // cell
        land = sheets.sprite(sheet, screen.palette, cell, columns, road + 4)
        for index in range(road * columns, (road + 4) * columns):
            land[index] = index * index % 7 % 3
        return land

    def _move(self, ms: int) -> None:
        screen = self.screen
        length = self.strip.width
        done = min(ms, _MOVE_MS)
        if self.act < len(REGIONS):
            self.parade.x = self.pitch * (self.act + 1) + self.pitch * done // _MOVE_MS - length
            return
        self.parade.x = (screen.display.width - length) // 2
        self.crown.x = (self.parade.x + length - self.cell // 2) // screen.zoom - 7
        self.crown.y = (self.parade.y // screen.zoom + 1) * done // _MOVE_MS - 11
        for place, spark in enumerate(self.sparks):
            is_dark = (ms // _TWINKLE_MS - place // 2) % 3 == 0
            if spark.hidden != is_dark:
                spark.hidden = is_dark

    def tick(self, now: int) -> int:
        ms = max(0, clock.between(self.began_at, now))
        if ms >= _ACT_MS and self.act < len(REGIONS):
            self._begin_act(self.act + 1)
        else:
            self._move(ms)
        self.screen.send()
        return 16

    def press(self, button: int) -> None:
        if self.act < len(REGIONS):
            self._begin_act(len(REGIONS))
        elif button in (A, B):
            self.back()
