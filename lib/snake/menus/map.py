"""The adventure's map: one world at a time, with its six levels along a path."""

import bitmaptools
import displayio
from micropython import const

from snake.device.buttons import DOWN, LEFT, RIGHT
from snake.looks import WORLDS
from snake.menus import thumbnail
from snake.menus.menu import TWO_BUTTON_HINT
from snake.menus.page import Page
from snake.save.feats import A_WORLD, LEVELS, Feats
from snake.save.packing import Reader
from snake.ui import layout, sheets, sounds
from snake.ui.tiles import ACCENT, FIRST_LEVEL, PAPER, QUIET, SCENERY, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.app import App

_STOP = const(11)  # a level's square
_PUZZLE = const(4)  # its place in a world; the duel is last
_INKS = (0, PAPER, QUIET, ACCENT)  # of the road's picture
_STAR = ((2, 0, 3, 1), (0, 1, 5, 2), (1, 2, 4, 4), (0, 4, 2, 5), (3, 4, 5, 5))


class Map(Page):
    """It opens on a level, or else on the one after the furthest that has been cleared."""

    announcement = "menu adventure"

    def __init__(self, app: "App", level: int = -1) -> None:
        self.app = app
        self.feats = feats = Feats(app.store)
        if level < 0:
            level = min(len(bytes(feats.stars).rstrip(b"\0")), LEVELS - 1)
        self.level = level
        self.world = world = level // A_WORLD
        app.screen.tint(world + 1)
        hint = self.button_name(app.yes) + " play" if app.has_pad else TWO_BUTTON_HINT
        if app.has_pad and app.no == LEFT:  # left and right are taken, though the road runs across
            hint = "Down next  " + hint
        super().__init__(app, WORLDS[world][0], hint)
        screen = self.screen
        count = screen.text(str(feats.star_count()), self.heading_y, TEXT)
        count.x = screen.width - 4 - count.tile_width
        screen.overlay.append(self.icon("star", count.x - 9, self.heading_y))
        screen.text(f"{world + 1}/{len(WORLDS)}", self.heading_y, QUIET, 4)
        self.band = self.heading_y + 11
        self.card = self.foot - (10 if screen.is_low else 27)
        self.road_height = min(self.card - self.band - 1, 40)
        self.road = (self.band + self.card - self.road_height) // 2
        self._draw_land()
        self._draw_path()
        self.layers = len(screen.overlay)
        self._draw_level()

    def _stop(self, place: int) -> "tuple[int, int]":
        """Return the top left of a level's square."""
        x = self.screen.width * (place + 1) // (A_WORLD + 1) - _STOP // 2 + 2 * place - 5
        return x, self.road + 2 + (0 if place & 1 else self.road_height - _STOP - 9)

    def _draw_land(self) -> None:
        """Add a row of the world's plants on each side of the road."""
        screen = self.screen
        width = screen.display.width
        cell = layout.cell_sizes(width, screen.display.height)[1]
        if (self.road - self.band) * screen.zoom < cell:
            return
        sheet = sheets.load(SCENERY + self.world, screen.art(cell))
        ground = self.new_ground()
        for y in (self.road * screen.zoom - cell, (self.road + self.road_height) * screen.zoom):
            land = sheets.sprite(sheet, screen.palette, cell, (width + cell - 1) // cell)
            land.y = y
            for index in range(land.width):
                land[index] = 1 + ((index + y) * index % 7 % 3 > 0)
            ground.append(land)

    def _draw_path(self) -> None:
        screen = self.screen
        picture = displayio.Bitmap(screen.width, self.road_height, 4)
        palette = displayio.Palette(4)
        for place, ink in enumerate(_INKS):
            palette[place] = screen.palette[ink] or 0
        screen.overlay.append(displayio.TileGrid(picture, pixel_shader=palette, y=self.road))
        won = displayio.Bitmap(5, 5, 4)
        for part in _STAR:
            bitmaptools.fill_region(won, part[0], part[1], part[2], part[3], 3)

        def fill(left: int, top: int, right: int, bottom: int, ink: int) -> None:
            bitmaptools.fill_region(picture, left, top - self.road, right, bottom - self.road, ink)

        for place in range(A_WORLD):
            level = self.world * A_WORLD + place
            stars = self.feats.stars[level]
            x, y = self._stop(place)
            next_x, next_y = self._stop(place + 1)
            for dot in range(2, 7 if place < A_WORLD - 1 else 0):
                left, top = x + 5 + (next_x - x) * dot // 8, y + 4 + (next_y - y) * dot // 8
                fill(left, top, left + 1 + (not screen.one_bit), top + 2, 3 if stars else 2)
            fill(x, y, x + _STOP, y + _STOP, 3 if stars else 2)
            fill(x + 1, y + 1, x + _STOP - 1, y + _STOP - 1, 1)
            for star in range(3):
                left, top = x - 3 + 6 * star, y + _STOP + 1
                if stars >> star & 1:
                    bitmaptools.blit(picture, won, left, top - self.road, skip_source_index=0)
                else:
                    fill(left + 2, top + 2, left + 3, top + 3, 2)
            if not self.feats.is_open(level):
                screen.overlay.append(self.icon("lock", x + 2, y + 2))
            elif place >= _PUZZLE:
                name = "puzzle" if place == _PUZZLE else "versus"
                screen.overlay.append(self.icon(name, x + 2, y + 2))
            else:
                screen.icon(place + 1, x + 3, y + 2)

    def _draw_level(self) -> None:
        """Put the snake's face on the level, and say what the level is or what it needs."""
        screen = self.screen
        feats = self.feats
        while len(screen.overlay) > self.layers:
            screen.overlay.pop()
            if not screen.stale and len(screen.overlay) == self.layers + 2:
                screen.send()  # layers removed together are redrawn as one rectangle
        x, y = self._stop(self.level % A_WORLD)
        screen.overlay.append(screen.box(x - 1, y - 1, _STOP + 2, _STOP + 2, TEXT))
        screen.overlay.append(self.icon("play", x + 2, y + 2))
        if not feats.is_open(self.level):
            screen.text(self._need(), (self.card + self.foot) // 2 - 4, QUIET)
            return
        rules = Reader(sheets.take_bytes(self.art(), FIRST_LEVEL + self.level)).rules()
        assert rules.level
        if screen.is_low:
            screen.text(rules.level.name, self.card + 1)
            return
        left = (screen.width - self.column) // 2
        screen.overlay.append(thumbnail.draw(screen, rules, rules.level.cells, left, self.card + 1))
        left += 39
        screen.text(screen.font.clip(rules.level.name, self.column - 39), self.card + 3, TEXT, left)
        for star, (name, offset) in enumerate((("flag", 0), ("clock", 18), ("gold", 54))):
            is_won = feats.stars[self.level] >> star & 1
            screen.overlay.append(self.icon(name, left + offset, self.card + 14))
            if is_won:
                screen.overlay.append(self.icon("yes", left + offset + 8, self.card + 14))
            elif name == "clock":
                screen.text(str(rules.par), self.card + 14, QUIET, left + offset + 9)

    def _need(self) -> str:
        first = self.world * A_WORLD
        if self.feats.is_open(first):
            return "Clear the levels before"
        if not self.feats.stars[first - 1]:
            return f"Beat {WORLDS[self.world - 1][1]} first"
        return f"Needs {WORLDS[self.world][2]} stars"

    def press(self, button: int) -> None:
        if button > LEFT:
            super().press(button)
            return
        if self.app.has_pad or self.feats.is_open(self.level):
            self.level = (self.level + (1 if button in (RIGHT, DOWN) else -1)) % LEVELS
        else:  # two buttons go only onwards, and all the rest are shut too
            self.level = 0
        if self.level // A_WORLD == self.world:
            self._draw_level()
        else:
            self.app.go("map", self.level)
        self.app.sounds.play(sounds.MOVE)

    def choose(self, row: tuple) -> None:
        if self.feats.is_open(self.level):
            self.app.go("play", "adventure", self.level)
