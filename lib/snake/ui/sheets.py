"""Loading the parts of the files in snake/data. Each size of cell has one, and size 0 is common."""

import struct

import bitmaptools
import displayio
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import BinaryIO

_FOLDER = __file__.rsplit("/", 2)[0]


def open_file(size: int = 0) -> "BinaryIO":
    """Opening is slow, so whoever wants several parts takes them from one open file."""
    return open(_FOLDER + (f"/data/cells{size}.bin" if size else "/data/common.bin"), "rb")


def _seek(file: "BinaryIO", part: int) -> int:
    """Go to a part, and return its length."""
    file.seek(2 * part)
    bounds = file.read(4)
    if len(bounds) < 4:
        raise EOFError
    start, end = struct.unpack("<HH", bounds)
    file.seek(start)
    return end - start


def take_bytes(file: "BinaryIO", part: int) -> bytes:
    """Return a part that is no picture."""
    return file.read(_seek(file, part))


def read(part: int) -> bytes:
    with open_file() as file:
        return take_bytes(file, part)


def take(file: "BinaryIO", part: int) -> displayio.Bitmap:
    """Return a sheet: one row of tiles."""
    _seek(file, part)
    header = file.read(4)
    if len(header) < 4:
        raise EOFError
    width, height, bits = struct.unpack("<HBB", header)
    bitmap = displayio.Bitmap(width, height, 1 << bits)
    bitmaptools.readinto(bitmap, file, bits, reverse_pixels_in_element=True)
    return bitmap


def load(part: int, size: int = 0) -> displayio.Bitmap:
    with open_file(size) as file:
        return take(file, part)


def sprite(
    sheet: displayio.Bitmap,
    palette: displayio.Palette,
    side: int = 0,
    columns: int = 1,
    rows: int = 1,
) -> displayio.TileGrid:
    """Return a tile grid on a sheet whose tiles are `side` wide, or square."""
    return displayio.TileGrid(
        sheet,
        pixel_shader=palette,
        width=columns,
        height=rows,
        tile_width=side or sheet.height,
        tile_height=sheet.height,
    )


def see_through(palette: displayio.Palette, clear: int = 0) -> displayio.Palette:
    """Return a copy of the palette in which one ink, by default the ground, is transparent."""
    copy = displayio.Palette(len(palette))
    for ink in range(len(palette)):
        copy[ink] = palette[ink] or 0
    copy.make_transparent(clear)
    return copy
