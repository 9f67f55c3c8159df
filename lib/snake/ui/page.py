"""Whole-screen pages of text, and the pictures on them."""

import displayio

from snake.ui import sheets
from snake.ui.prose import clip, wrap
from snake.ui.screen import Screen
from snake.ui.tiles import ACCENT, PAPER, QUIET, STONE, TEXT


def open_page(screen: Screen, title: str = "", hint: str = "") -> None:
    """Cover the field with paper, with a heading at the top and a hint at the foot."""
    if screen.covered:
        screen.clear(1)
        screen.display.refresh()
    else:
        screen.clear()
        # One unit more than the screen, which may not be a whole number of units.
        screen.overlay.append(screen.box(0, 0, screen.width + 1, screen.height + 1, PAPER))
        screen.covered = True
        screen.repaint()
    if title:
        screen.text(title, 4, ACCENT)
        screen.overlay.append(screen.box(4, 14, screen.width - 8, 1, STONE))
    if hint:
        screen.text(hint, screen.height - 10, QUIET)
    screen.display.refresh()


def paragraph(screen: Screen, text: str, y: int, ink: int = TEXT) -> int:
    """Add centred lines, as many as fit above the hint, and return the y below them."""
    for line in wrap(screen.font, text, screen.width - 6):
        if y > screen.height - 20:
            break
        screen.text(line, y, ink)
        # Each glyph is a layer that every later refresh has to pass, so draw as we go.
        screen.display.refresh()
        y += 10
    return y


def pair(
    screen: Screen, name: str, value: str, y: int, x: int, right: int, ink: int = TEXT
) -> None:
    """Add a name at x, cut short if need be, and a value that ends at `right`."""
    start = right - screen.font.measure(value)
    screen.text(clip(screen.font, name, start - x - 4), y, ink, x)
    screen.text(value, y, ACCENT, start)


def icon(screen: Screen, tile: int, x: int, y: int, count: int = 1) -> displayio.TileGrid:
    """Add one of the score bar's icons, or a row of the same one."""
    icons = sheets.sprite(screen.icons, screen.palette, 6, count)
    for place in range(count):
        icons[place] = tile
    icons.x = x
    icons.y = y
    screen.overlay.append(icons)
    return icons


def logo(screen: Screen, y: int) -> None:
    """Add the logo, centred."""
    picture = sheets.load("logo")
    x = (screen.width - picture.width) // 2
    screen.overlay.append(displayio.TileGrid(picture, pixel_shader=screen.palette, x=x, y=y))
