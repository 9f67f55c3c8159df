"""The adventure's map: one region at a time, by day or by night, with six levels along a path."""

import bitmaptools
import displayio
from micropython import const

from snake.board.buttons import DOWN, LEFT, RIGHT, B
from snake.game.rules import FIRST_NIGHT
from snake.save.progress import LEVELS, REGION_LEVELS, Journey, region_of_level
from snake.save.unpacking import Reader
from snake.ui import layout, sheets, sounds, thumbnail
from snake.ui.menu import TWO_BUTTON_HINT
from snake.ui.page import Page
from snake.ui.themes import REGIONS
from snake.ui.tiles import ACCENT, FIRST_LEVEL, PAPER, QUIET, SCENERY, TEXT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App

_STOP = const(11)  # a level's square
_PITCH = const(19)
# After the levels come three signs, for units that have no buttons to spare for where they lead.
_ONWARD = const(6)
_SKY = const(7)  # from day to night, and back
_BACK = const(8)
# For each region, how low each level lies, from 0 to 4. Then the level after which its landmark
# stands, and whether that is above the path (0) or below.
_PATHS = b"13442020 42002421 44321000 01234440 20041411"
_INKS = (0, PAPER, QUIET, ACCENT)  # of the road's picture
_STAR = ((2, 0, 3, 1), (0, 1, 5, 2), (1, 2, 4, 4), (0, 4, 2, 5), (3, 4, 5, 5))


class Map(Page):
    """It opens on the level with this `number`, or else on the next to play; or on a `sign`."""

    announcement = "menu adventure"

    def __init__(self, app: "App", number: int = -1, sign: int = 0) -> None:
        self.app = app
        self.journey = journey = Journey(app.store)
        if number < 0:
            number = journey.next_level()
        self.first = number - number % REGION_LEVELS
        self.place = sign or number - self.first
        self.region = region_of_level(number)
        self.is_night = number >= FIRST_NIGHT
        self.has_signs = not (app.has_pad and app.no == B)
        app.screen.tint(self.region + 1, self.is_night)
        hint = f"{self.button_name(app.yes)} play"
        if self.has_signs:
            hint = f"Down next  {hint}" if app.has_pad else TWO_BUTTON_HINT
        else:
            hint = f"Up day   {hint}" if self.is_night else f"Up night   {hint}"
        super().__init__(app, REGIONS[self.region][0], hint)
        screen = self.screen
        self.heading_y += screen.is_low  # so that a sign's frame is on the screen
        count = screen.text(str(journey.star_count()), self.heading_y, TEXT)
        count.x = screen.width - 4 - count.tile_width
        self._put("star", count.x - 9, self.heading_y)
        self._put("moon" if self.is_night else "sun", self._sign(_SKY), self.heading_y)
        screen.text("{", self.heading_y, QUIET, self._sign(_BACK) + 1)
        screen.text("}", self.heading_y, QUIET, self._sign(_ONWARD) + 2)
        font = screen.font
        self.band = self.rule + 1
        self.card = self.foot - (font.pitch if screen.is_low else max(27, 2 * font.pitch + 3))
        self.road_height = min(self.card - font.rise - self.band - 1, 48)
        self.road = (self.band + self.card - font.rise - self.road_height) // 2
        self._draw_land()
        self._draw_path()
        self.layers = len(screen.overlay)
        self._draw_choice()

    @property
    def number(self) -> int:
        """The level under the cursor, or the one that its sign leads to."""
        if self.place == _SKY:
            return (self.first + FIRST_NIGHT) % LEVELS
        return self._along(-1 if self.place == _BACK else self.place)

    def _along(self, place: int) -> int:
        """The days are one ring, and the nights another."""
        return (self.first + place) % FIRST_NIGHT + FIRST_NIGHT * self.is_night

    def _put(self, name: str, x: int, y: int) -> None:
        self.screen.overlay.append(self.icon(name, x, y))

    def _sign(self, place: int) -> int:
        return 5 if place == _SKY else self.screen.width // 2 + (20 if place == _ONWARD else -28)

    def _path(self, place: int) -> int:
        return _PATHS[9 * self.region + place] - 48  # the digit's value

    def _stop(self, place: int) -> "tuple[int, int]":
        """Return the top left of a level's square."""
        width = self.screen.width
        x = (width + max(_PITCH, width // 7) * (2 * place - 5) - _STOP) // 2
        return x, self.road + 1 + (self.road_height - _STOP - 7) * self._path(place) // 4

    def _draw_land(self) -> None:
        """Add a row of the region's plants on each side of the road."""
        screen = self.screen
        width = screen.display.width
        cell = layout.cell_sizes(width, screen.display.height)[1]
        if (self.road - self.band) * screen.zoom < cell:
            return
        sheet = sheets.load(SCENERY + self.region, screen.art(cell))
        ground = self.new_ground()
        for y in (self.road * screen.zoom - cell, (self.road + self.road_height) * screen.zoom):
            land = sheets.sprite(sheet, screen.palette, cell, (width + cell - 1) // cell)
            land.y = y
            for index in range(land.width):
                land[index] = 1 + ((index + y) * index % 7 % 3 > 0)
            ground.append(land)

    def _draw_path(self) -> None:
        screen = self.screen
        journey = self.journey
        picture = displayio.Bitmap(screen.width, self.road_height, 4)
        palette = displayio.Palette(4)
        for place, ink in enumerate(_INKS):
            palette[place] = screen.palette[ink] or 0
        screen.overlay.append(displayio.TileGrid(picture, pixel_shader=palette, y=self.road))
        after = self._path(6)
        x = (self._stop(after)[0] + self._stop(after + 1)[0] - 21) // 2
        y = (
            self.road + self.road_height - 15
            if self._path(7)
            else self.road + 5 * (not screen.is_low)
        )
        screen.overlay.append(self.picture(f"land{self.region + 1}", x, y))

        def fill(left: int, top: int, right: int, bottom: int, ink: int) -> None:
            bitmaptools.fill_region(picture, left, top - self.road, right, bottom - self.road, ink)

        for star in range(14 * self.is_night * (not screen.one_bit)):
            x, y = star * 47 % screen.width, self.road + star * star * 7 % self.road_height
            fill(x, y, x + 1, y + 1, 2)
        for place in range(REGION_LEVELS):
            number = self.first + place
            stars = journey.stars[number]
            x, y = self._stop(place)
            next_x, next_y = self._stop(min(place + 1, REGION_LEVELS - 1))
            for dot in range(1, 8):
                left, top = x + 5 + (next_x - x) * dot // 8, y + 5 + (next_y - y) * dot // 8
                fill(left, top, left + 1, top + 1, 3 if stars else 2)
            fill(x, y, x + _STOP, y + _STOP, 3 if stars else 2)
            fill(x + 1, y + 1, x + _STOP - 1, y + _STOP - 1, 1)
            for star in range(3):
                left, top = x - 3 + 6 * star, y + _STOP + 1
                if stars >> star & 1:
                    for part in _STAR:
                        fill(left + part[0], top + part[1], left + part[2], top + part[3], 3)
                else:
                    fill(left + 2, top + 2, left + 3, top + 3, 2)
            if not journey.is_open(number):
                self._put("lock", x + 2, y + 2)
            elif journey.has_crown(number):
                self._put("crown", x + 2, y + 2)
            elif number == self.region * REGION_LEVELS + REGION_LEVELS - 1:
                self._put("versus", x + 2, y + 2)
            else:
                screen.icon(place + 1, x + 3, y + 2)

    def _draw_choice(self) -> None:
        """Put the cursor on a level or a sign, and say what that is or what it needs."""
        screen = self.screen
        while len(screen.overlay) > self.layers:
            screen.overlay.pop()
            if not screen.stale and len(screen.overlay) == self.layers + 2:
                screen.send()  # layers removed together are redrawn as one rectangle
        if self.place < REGION_LEVELS:
            x, y = self._stop(self.place)
            screen.overlay.append(screen.box(x - 1, y - 1, _STOP + 2, _STOP + 2, TEXT))
            self._put("play", x + 2, y + 2)
            if self.journey.is_open(self.number):
                self._draw_level(self.number)
                return
            words = self._need()
        else:
            x, y = self._sign(self.place), self.heading_y
            screen.overlay.append(screen.box(x - 2, y - 1, _STOP, _STOP - 1, TEXT))
            name = REGIONS[region_of_level(self.number)][0]
            if self.place == _SKY:
                self._put("sun" if self.is_night else "moon", x, y)
                words = "To the day levels" if self.is_night else "To the night levels"
            else:
                screen.text("{" if self.place == _BACK else "}", y, ACCENT, x + 2)
                words = f"Back to {name}" if self.place == _BACK else f"On to {name}"
        screen.text(words, (self.card + self.foot - screen.font.pitch) // 2 + 1)

    def _draw_level(self, number: int) -> None:
        screen = self.screen
        rules = Reader(sheets.take_bytes(screen.common_art, FIRST_LEVEL + number)).rules()
        assert rules.level
        best = self.journey.best(number)
        first = len(screen.overlay)
        left = (screen.width - self.column) // 2
        right = left + self.column
        y = self.card + 1
        if screen.is_low:
            steps = screen.text(f"{best}/{rules.par}" if best else f"par {rules.par}", y, QUIET)
            steps.x = right = right - steps.tile_width
        else:
            if rules.rival:
                self._put(f"boss{self.region + 1}", left + 5, y)
            else:
                screen.overlay.append(thumbnail.draw(screen, rules, rules.level.cells, left, y))
            left += 37
            y += 2
            words = f"Puzzle, par {rules.par}" if rules.puzzle else f"Par {rules.par}"
            words = f"Best {best}, par {rules.par}" if best else words
            screen.text(words, y + max(11, screen.font.pitch), QUIET, left)
        if self.journey.has_crown(number):
            self._put("crown", left, y)
            left += 9
        screen.text(screen.font.clip(rules.level.name, right - left - 2 * screen.is_low), y, x=left)
        self.mirror(screen.overlay, first)

    def _need(self) -> str:
        if self.journey.is_open(self.first):
            return "Clear an earlier level"
        if self.is_night or not self.journey.stars[self.first - 1]:
            return f"Beat {REGIONS[self.region - (not self.is_night)][1]} first"
        return f"Needs {REGIONS[self.region][2]} stars"

    def press(self, button: int) -> None:
        if button > LEFT:
            super().press(button)
            return
        self.app.sounds.play(sounds.MOVE)
        place = self.place + (1 if button in (RIGHT, DOWN) else -1)
        if self.has_signs:
            self.place = place % (_BACK + 1)
        elif button not in (LEFT, RIGHT):
            self.app.go("map", (self.number + FIRST_NIGHT) % LEVELS)
            return
        elif 0 <= place < REGION_LEVELS:
            self.place = place
        else:
            self.app.go("map", self._along(place))
            return
        self._draw_choice()

    def confirm(self) -> None:
        if self.place >= REGION_LEVELS:  # going back stays on its sign, so that it can be repeated
            self.app.go("map", self.number, _BACK * (self.place == _BACK))
        elif self.journey.is_open(self.number):
            self.app.go("cards", self.number)
