"""The picture on the hardware test: a border, three colours and a lamp for each button."""

import displayio

from snake.ui import page
from snake.ui.screen import Screen
from snake.ui.tiles import QUIET, WHITE


def _paint(colour: int) -> displayio.Palette:
    # The colours are pure ones, not the theme's: a swap of red and blue must be plain to see.
    palette = displayio.Palette(1)
    palette[0] = colour
    return palette


def _rectangle(
    x: int, y: int, width: int, height: int, paint: displayio.Palette
) -> displayio.TileGrid:
    row = displayio.Bitmap(width, 1, 1)
    return displayio.TileGrid(row, pixel_shader=paint, height=height, x=x, y=y)


class TestCard:
    """`names` maps each button to its label. Call `remove` when leaving."""

    def __init__(self, screen: Screen, names: "dict[int, str]", facts: "list[str]") -> None:
        self.screen = screen
        page.open_page(screen)
        width = screen.display.width
        height = screen.display.height
        self.border = displayio.Group()  # outside the overlay, so that it is one real pixel wide
        for x, y, across, down in (
            (0, 0, width, 1),
            (0, height - 1, width, 1),
            (0, 0, 1, height),
            (width - 1, 0, 1, height),
        ):
            self.border.append(_rectangle(x, y, across, down, _paint(0xFFFFFF)))
        screen.root.append(self.border)

        left = (screen.width - 112) // 2
        top = (screen.height - 112) // 2
        for place, name in enumerate(("Red", "Green", "Blue")):
            x = left + 38 * place
            screen.overlay.append(_rectangle(x, top, 36, 9, _paint(0xFF0000 >> 8 * place)))
            screen.text(name, top + 11, x=x + (36 - screen.font.measure(name)) // 2)
        self.lamps = {}
        for place, button in enumerate(sorted(names)):
            x = left + 38 * (place % 3)
            y = top + 24 + 12 * (place // 3)
            self.lamps[button] = _paint(0)
            screen.overlay.append(_rectangle(x, y, 36, 11, self.lamps[button]))
            screen.text(
                names[button], y + 2, WHITE, x + (36 - screen.font.measure(names[button])) // 2
            )
            screen.display.refresh()
        self.light(0)
        for row, fact in enumerate(facts):
            screen.text(fact, top + 74 + 10 * row, QUIET)
            screen.display.refresh()

    def light(self, held: int) -> None:
        """Light the lamps of the buttons in this mask."""
        for button, lamp in self.lamps.items():
            lamp[0] = 0x00A830 if held >> button & 1 else 0x303840
        self.screen.display.refresh()

    def remove(self) -> None:
        """Take the border away."""
        self.screen.root.remove(self.border)
        self.screen.clear()
