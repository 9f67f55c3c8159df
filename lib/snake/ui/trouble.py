"""The page that says what went wrong. It needs no library, since one may be what is missing."""

import bitmaptools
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
    page = displayio.Bitmap(display.width // zoom + 1, display.height // zoom + 1, 2)
    for row, line in enumerate(lines[: (page.height - 4) // 10]):
        x = 4
        for character in line:
            glyph = font.get_glyph(ord(character))
            left = glyph.tile_index * 5
            bitmaptools.blit(
                page,
                font.sheet,
                x,
                4 + row * 10,
                x1=left,
                y1=0,
                x2=left + 5,
                y2=9,
                skip_source_index=0,
            )
            x += glyph.shift_x
    palette = displayio.Palette(2)
    palette[0] = 0x401010
    palette[1] = 0xFFFFFF
    group = displayio.Group(scale=zoom)
    group.append(displayio.TileGrid(page, pixel_shader=palette))
    display.root_group = group
    display.refresh()
