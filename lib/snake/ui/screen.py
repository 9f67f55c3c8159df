"""The display's two layers (the ground, and text above it), the palette, boxes and lines."""

import bitmaptools
import displayio
from micropython import const

from snake.ui import layout, sheets
from snake.ui.text import Font
from snake.ui.tiles import BAR, ICON_NAMES, ONE_BIT, PAPER, TEXT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import BinaryIO

    from busdisplay import BusDisplay


class Screen:
    """Positions here are in units of text: a pixel on small screens, two on large ones."""

    def __init__(self, display: "BusDisplay", theme: int, one_bit: bool = False) -> None:
        self.display = display
        self.one_bit = one_bit
        self.is_low = layout.is_low(display.height)
        self.zoom = layout.zoom(display.width, display.height)
        self.width = display.width // self.zoom
        self.height = display.height // self.zoom
        self.palette = displayio.Palette(16)
        self.theme = theme
        self.inks: dict[int, int] = {}  # the colours of a mod's theme, laid over that one
        self.tinted = -1
        self.tint(0)
        self.plain = Font()
        self._font: Font | None = None
        self.pack: BinaryIO | None = None  # of the chosen language
        # It stays open: opening is slow, and needs a block that a crowded round may not leave.
        self.common_art = sheets.open_file()
        self.icon_names = sheets.take_bytes(self.common_art, ICON_NAMES)
        self.icons = sheets.take(self.common_art, BAR + one_bit)
        self.overlay = displayio.Group(scale=self.zoom)
        self.root = displayio.Group()
        self._no_ground = displayio.Group()
        self.root.append(self._no_ground)
        self.root.append(self.overlay)
        self.stale = True  # all of it has to be sent again

    @property
    def font(self) -> Font:
        """The chosen language's font, or else the plain one."""
        if self.pack and not self._font:
            from snake.ui.language import Language

            self._font = Language(self.plain, self.pack)
        return self._font or self.plain

    def release_font(self) -> None:
        """Let go of a language's font, whose code takes 3 KB, until text is next drawn."""
        self._font = None

    def tint(self, region: int, is_night: bool = False) -> None:
        """Load the colours of the theme or, with the first theme, of a region from 1 up.

        Text keeps its old ones until it is made again.
        """
        self.is_night = is_night
        if (tint := self.theme << 4 | is_night << 3 | region) != self.tinted:
            from snake.ui import themes

            self.tinted = tint
            for ink, colour in enumerate(
                themes.colours(self.theme, region, self.one_bit, is_night)
            ):
                self.palette[ink] = self.inks.get(ink, colour)

    def art(self, cell: int) -> int:
        """Return the size in the name of the file that has this screen's cells."""
        return ONE_BIT if self.one_bit and cell == 6 else cell

    def reset(self) -> None:
        """Let go of every layer. The old picture stays on the display until `send`."""
        self.clear()
        if self.root[0] is not self._no_ground:
            self.root[0] = self._no_ground
        self.stale = True

    def clear(self, keep: int = 0) -> None:
        """Remove what is above the ground, but for the lowest `keep` layers."""
        while len(self.overlay) > keep:
            self.overlay.pop()

    def send(self) -> None:
        """Bring the display up to date."""
        if self.stale:
            # A new root is sent once, where a refresh would send overlapping changes twice.
            self.stale = False
            self.display.root_group = None  # type: ignore[assignment]
            self.display.root_group = self.root
        self.display.refresh()

    def box(self, x: int, y: int, width: int, height: int, edge: int) -> displayio.TileGrid:
        """Return a rectangle of paper with a border. It keeps two rows of pixels, not all."""
        rows = displayio.Bitmap(width, 2, 16)
        rows.fill(edge)
        bitmaptools.fill_region(rows, 1, 0, max(1, width - 1), 1, PAPER)
        box = displayio.TileGrid(
            rows, pixel_shader=self.palette, height=height, tile_height=1, x=x, y=y
        )
        box[0] = box[height - 1] = 1
        return box

    def icon(self, tile: int, x: int, y: int, count: int = 1) -> displayio.TileGrid:
        """Add a row of one of the score bar's icons."""
        icons = sheets.sprite(self.icons, self.palette, 6, count)
        for place in range(count):
            icons[place] = tile
        icons.x = x
        icons.y = y
        self.overlay.append(icons)
        return icons

    def text(
        self, text: str, y: int, ink: int = TEXT, x: "int | None" = None
    ) -> displayio.TileGrid:
        """Add a line of text with its top at y, centred unless x is given."""
        line = self.font.draw(text, self.palette[ink] or 0, x or 0, y)
        if x is None:
            line.x = (self.width - line.tile_width) // 2
        self.overlay.append(line)
        return line
