"""The bitmaptools that the game uses. Blinka's clip where the firmware's raise, and are slow."""

from typing import Any

import numpy as np

from snake_desktop.sim.machine import check_range

# `Any` below is a layers.Bitmap, whose private names the stubs do not know.


def _region(bitmap: Any, x1: int, y1: int, x2: int | None, y2: int | None) -> np.ndarray:
    def span(first: int, end: int | None, size: int, axis: str) -> slice:
        check_range(first, 0, size, axis + "1")
        return slice(first, size if end is None else check_range(end, first, size, axis + "2"))

    columns = span(x1, x2, bitmap.width, "x")
    return bitmap._pixels[span(y1, y2, bitmap.height, "y"), columns]


def fill_region(dest_bitmap: Any, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    if not 0 <= value <= dest_bitmap._bitmask:
        raise ValueError("out of range of target")
    _region(dest_bitmap, x1, y1, x2, y2)[:] = value
    dest_bitmap.dirty(x1, y1, x2, y2)


def blit(
    dest_bitmap: Any,
    source_bitmap: Any,
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    skip_source_index: int | None = None,
    skip_dest_index: int | None = None,
) -> None:
    check_range(x, 0, dest_bitmap.width, "x")
    check_range(y, 0, dest_bitmap.height, "y")
    source = _region(source_bitmap, x1, y1, x2, y2)
    if dest_bitmap.bits_per_value < source_bitmap.bits_per_value:
        raise ValueError("source palette too large")
    target = dest_bitmap._pixels[y : y + source.shape[0], x : x + source.shape[1]]
    height, width = target.shape
    source = source[:height, :width]
    copied = np.not_equal(source, -1 if skip_source_index is None else skip_source_index)
    copied &= np.not_equal(target, -1 if skip_dest_index is None else skip_dest_index)
    target[:] = np.where(copied, source, target)
    dest_bitmap.dirty(x, y, x + width, y + height)


def readinto(
    bitmap: Any,
    file: Any,
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
    swap_bytes_in_element: bool = False,
    reverse_rows: bool = False,
) -> None:
    """Do what bitmaptools.readinto does, a whole sheet at a time."""
    if element_size not in (1, 2, 4):
        raise ValueError(f"invalid element_size {element_size}, must be, 1, 2, or 4")
    if bits_per_pixel not in (1, 2, 4, 8, 16, 32):
        raise ValueError(f"invalid bits_per_pixel {bits_per_pixel}")
    row_size = -(-bitmap.width * bits_per_pixel // (element_size * 8)) * element_size
    data = file.read(row_size * bitmap.height)
    if len(data) < row_size * bitmap.height:
        raise EOFError
    elements = np.frombuffer(data, f"<u{element_size}").reshape(bitmap.height, -1)
    rows = (elements.byteswap() if swap_bytes_in_element else elements).view(np.uint8)
    if bits_per_pixel < 8:
        shifts = np.arange(0, 8, bits_per_pixel)[:: -1 if reverse_pixels_in_element else 1]
        values = (rows[..., None] >> shifts & (1 << bits_per_pixel) - 1).reshape(len(rows), -1)
    else:
        values = rows.view(f"<u{bits_per_pixel // 8}").astype(np.int64)
    bitmap._pixels[:] = values[:: -1 if reverse_rows else 1, : bitmap.width] & bitmap._bitmask
    bitmap.dirty()
