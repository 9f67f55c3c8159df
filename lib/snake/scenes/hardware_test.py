"""The hardware test: is the screen set up right, and does every button and the speaker work?"""

import displayio
from micropython import const

from snake import VERSION, memory
from snake.board import clock, system
from snake.board.buttons import LEFT, NAMES
from snake.ui.page import Page
from snake.ui.tiles import QUIET, TEXT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App

_LEAVE_MS = const(1500)
_BEEP = (1000, 80)
_LAMPS = {3: 38, 4: 31}  # their pitch, by how many make a row


def _patch(x: int, y: int, width: int, height: int, colour: int) -> displayio.TileGrid:
    # The colours are pure ones, not the theme's: a swap of red and blue must be plain to see.
    palette = displayio.Palette(1)
    palette[0] = colour
    row = displayio.Bitmap(width, 1, 1)
    return displayio.TileGrid(row, pixel_shader=palette, height=height, x=x, y=y)


class HardwareTest(Page):
    """Every button is under test, so the way out, to the route `then`, is to hold one."""

    steers = True
    announcement = "hardware test"

    def __init__(self, app: "App", then: tuple) -> None:
        super().__init__(app)
        self.parent = then
        self.lamps: dict = {}
        self.needles: list = []  # for each of a stick's axes, a layer and its x at rest
        self._draw_border()
        self._draw_card()
        self.lit = 0
        self._light()
        # Only a button pressed here counts, not one that is stuck or still held from power-on.
        self.holding = 0
        self._beep()

    def _draw_border(self) -> None:
        """It is part of the ground, so that it is one real pixel wide."""
        screen = self.screen
        width = screen.display.width
        height = screen.display.height
        ground = self.new_ground()
        for side in (0, 1):
            ground.append(_patch(0, side * (height - 1), width, 1, 0xFFFFFF))
            ground.append(_patch(side * (width - 1), 0, 1, height, 0xFFFFFF))

    def _draw_card(self) -> None:
        screen = self.screen
        buttons = self.app.buttons
        font = screen.font
        firmware, free = system.firmware_version(), memory.free() // 1024
        facts = [font.quote("Pocket Snake " + VERSION), font.quote("CircuitPython " + firmware)]
        facts.append(f"{free} KiB free")
        if screen.is_low or font.pitch > 10:
            facts = [f"{font.quote(VERSION)} on {font.quote(firmware)}, {free} KiB"]
        facts.append("Hold a button to leave")
        self.per_row = 3
        self.top = 2 if screen.is_low else (screen.height - 112) // 2
        if not screen.one_bit:
            for place, name in enumerate(("Red", "Green", "Blue")):
                ink = 0 if place == 1 else 0xFFFFFF
                self._add_lamp(place, name, 0xFF0000 >> 8 * place, ink, font.pitch + 1)
            self.top += font.pitch + 5
        self.per_row += screen.is_low
        present = [button for button in range(len(NAMES)) if buttons.present >> button & 1]
        present.sort(key=lambda button: -1 if button == LEFT else button)  # Left on the left
        for place, button in enumerate(present):
            name = buttons.name(button)
            name = font.quote(name[0] + name[1:].lower())
            if button <= LEFT and font.is_translated:  # a lamp is too low for most scripts
                name = "^}v{"[button]
            self.lamps[button] = self._add_lamp(place, name, 0, 0)
        for axis in range(2 if buttons.has_stick else 0):
            x, y = self._corner(len(present) + axis)
            screen.text("XY"[axis], y + 2, TEXT, x + 1)
            screen.overlay.append(_patch(x + 8, y + 5, 21, 1, 0xC0C0C0))
            self.needles.append((_patch(x + 17, y + 2, 3, 7, 0xFFFFFF), x + 17))
            screen.overlay.append(self.needles[-1][0])
        foot = screen.height - (2 if screen.is_low else (screen.height - 116) // 2)
        for row, fact in enumerate(facts):
            screen.text(fact, foot + font.rise - font.pitch * (len(facts) - row), QUIET)

    def _corner(self, place: int) -> "tuple[int, int]":
        across = place % self.per_row * 2 - self.per_row
        x = (self.screen.width + across * _LAMPS[self.per_row] + 1) // 2
        return x, self.top + 12 * (place // self.per_row)

    def _add_lamp(self, place: int, words: str, colour: int, ink: int, height: int = 11) -> tuple:
        """Add a patch with words on it, and return the palettes of the two."""
        x, y = self._corner(place)
        width = _LAMPS[self.per_row] - 1
        lamp = _patch(x, y, width, height, colour)
        font = self.screen.font
        line = font.draw(font.clip(words, width), ink, x, y + (height - 7) // 2)
        line.x += (width - line.tile_width) // 2
        self.screen.overlay.append(lamp)
        self.screen.overlay.append(line)
        return lamp.pixel_shader, line.pixel_shader

    def _light(self) -> None:
        for button, (lamp, words) in self.lamps.items():
            lamp[0], words[1] = (0x50F070, 0) if self.lit >> button & 1 else (0x303840, 0xFFFFFF)

    def _beep(self) -> None:
        """Beep even when muted: silence would look like a fault."""
        self.app.sounds.hush()
        self.app.sounds.tune = _BEEP

    def press(self, button: int) -> None:
        self.holding = 1 << button
        self._beep()

    def tick(self, now: int) -> int:
        buttons = self.app.buttons
        if buttons.held != self.lit:
            self.lit = buttons.held
            self._light()
        for (needle, middle), lean in zip(self.needles, (buttons.stick_x, buttons.stick_y)):
            needle.x = middle + round(lean / 11)
        self.screen.send()
        if buttons.held & self.holding and clock.between(buttons.pressed_at, now) >= _LEAVE_MS:
            self.back()
        return 8
