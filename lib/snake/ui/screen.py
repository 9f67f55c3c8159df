"""The display's two layers (the field, and text above it), the palette, boxes and labels."""

import bitmaptools
import displayio

from snake.ui.tiles import PAPER, QUIET, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

    from snake.ui.font import Font

__all__ = ("Screen",)


class Screen:
    """Positions here are in units of text: a pixel on small screens, two on large ones."""

    def __init__(self, display: "BusDisplay") -> None:
        from snake.ui import layout, sheets

        self.display = display
        self.zoom = layout.zoom(display.width, display.height)
        self.width = display.width // self.zoom
        self.height = display.height // self.zoom
        self.palette = displayio.Palette(16)
        self.loaded_font: Font | None = None
        self.icons = sheets.load("bar")
        self.overlay = displayio.Group(scale=self.zoom)
        self.covered = False  # a page hides the whole field
        self.root = displayio.Group()
        self.root.append(displayio.Group())  # the field's place
        self.root.append(self.overlay)

    @property
    def font(self) -> "Font":
        """The font. A moving game shows no words, so it is loaded when next needed."""
        if not self.loaded_font:
            from snake.ui.font import Font

            self.loaded_font = Font()
        return self.loaded_font

    def set_theme(self, theme: int) -> None:
        """Load a theme's colours. Labels keep their old ones until they are made again."""
        from snake.ui import sheets

        colours = sheets.read("themes")
        for ink in range(16):
            start = (theme * 16 + ink) * 3
            self.palette[ink] = int.from_bytes(colours[start : start + 3], "big")

    def drop_field(self) -> None:
        """Let go of the field's layers, so that a new field can have their heap."""
        self.root[0] = displayio.Group()

    def repaint(self) -> None:
        """Send the whole screen once, where a refresh would send overlapping changes twice."""
        self.display.root_group = None  # type: ignore[assignment]
        self.display.root_group = self.root
        self.display.refresh()

    def clear(self, keep: int = 0) -> None:
        """Remove what is above the field, but for the lowest `keep` layers."""
        while len(self.overlay) > keep:
            self.overlay.pop()
        if not keep:
            self.covered = self.root[0].hidden = False

    def box(self, x: int, y: int, width: int, height: int, edge: int) -> displayio.TileGrid:
        """Return a rectangle of paper with a border. It keeps two rows of pixels, not all."""
        rows = displayio.Bitmap(width, 2, 16)
        rows.fill(edge)
        bitmaptools.fill_region(rows, 1, 0, width - 1, 1, PAPER)
        box = displayio.TileGrid(
            rows, pixel_shader=self.palette, height=height, tile_height=1, x=x, y=y
        )
        box[0] = box[height - 1] = 1
        return box

    def panel(self, width: int, height: int, avoid: int) -> int:
        """Add a centred box on the half of the field away from pixel row `avoid`; return its y."""
        middle = (self.height + 12) // 2
        y = middle + 6 if avoid < middle * self.zoom else middle - 6 - height
        y = max(12, min(y, self.height - height))
        self.overlay.append(self.box((self.width - width) // 2, y, width, height, QUIET))
        return y

    def icon(self, tile: int, x: int, y: int) -> displayio.TileGrid:
        """Add one of the score bar's icons."""
        from snake.ui import sheets

        icon = sheets.sprite(self.icons, self.palette, 6)
        icon[0] = tile
        icon.x = x
        icon.y = y
        self.overlay.append(icon)
        return icon

    def text(
        self, text: str, y: int, ink: int = TEXT, x: "int | None" = None
    ) -> "displayio.Group | displayio.TileGrid":
        """Add a line of text with its top at y, centred unless x is given."""
        if x is None:
            x = (self.width - self.font.measure(text)) // 2
        colour = self.palette[ink] or 0
        if self.covered:
            # The library keeps 8 KB, so it is dropped during a round. The few words that a round
            # shows over the field cannot wait half a second for it to be compiled again.
            from adafruit_display_text.label import Label

            line = Label(self.font, text=text, color=colour, x=x, y=y + 7, base_alignment=True)
        else:
            line = self.font.draw(text, colour, x, y)
        self.overlay.append(line)
        return line
