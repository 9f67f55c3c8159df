"""Whole-screen pages of text, and the pictures on them."""

import displayio

from snake.ui import sheets
from snake.ui.screen import Screen
from snake.ui.tiles import ACCENT, PAPER, QUIET, STONE, TEXT


def open_page(screen: Screen, title: str = "", hint: str = "") -> None:
    """Cover the field with paper, with a heading at the top and a hint at the foot."""
    if screen.covered:
        screen.clear(1)
        screen.display.refresh()
    else:
        screen.clear()
        screen.root[0].hidden = True
        if screen.palette[PAPER]:
            # One unit more than the screen, which may not be a whole number of units.
            screen.overlay.append(screen.box(0, 0, screen.width + 1, screen.height + 1, PAPER))
        else:
            # Where no layer lies the display is black, and is painted several times faster.
            screen.overlay.append(displayio.Group())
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
    from snake.ui.prose import wrap

    for line in wrap(screen.font, text, screen.width - 6):
        if y > screen.height - 20:
            break
        screen.text(line, y, ink)
        # Each glyph is a layer that every later refresh has to pass, so draw as we go.
        screen.display.refresh()
        y += 10
    return y


def icon(screen: Screen, tile: int, x: int, y: int, count: int = 1) -> None:
    """Add a row of one of the score bar's icons."""
    for place in range(count):
        screen.icon(tile, x + 6 * place, y)


def logo(screen: Screen, y: int) -> None:
    """Add the logo, centred."""
    picture = sheets.load("logo")
    x = (screen.width - picture.width) // 2
    screen.overlay.append(displayio.TileGrid(picture, pixel_shader=screen.palette, x=x, y=y))
