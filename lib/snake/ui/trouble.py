"""The page that says what went wrong. It needs no library, since one may be what is missing."""

import displayio

from snake.ui import layout
from snake.ui.font import Font
from snake.ui.prose import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay


def show(display: "BusDisplay", message: str) -> None:
    """Fill the screen with a message."""
    font = Font()
    zoom = layout.zoom(display.width, display.height)
    text = "Pocket Snake stopped.\n\n" + message
    lines = wrap(font, text, display.width // zoom - 8)
    if zoom > 1 and 10 * len(lines) > display.height // zoom - 4:
        zoom = 1
        lines = wrap(font, text, display.width - 8)
    group = displayio.Group(scale=zoom)
    for row, line in enumerate(lines[: (display.height // zoom - 4) // 10]):
        group.append(font.draw(line, 0xFFFFFF if row else 0xFF7060, 4, 4 + row * 10))
    display.root_group = group
    display.refresh()
