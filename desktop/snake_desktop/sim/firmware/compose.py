"""Paints an area of a Blinka layer tree with numpy, far faster than Blinka's pixel loop."""

from typing import Any

import displayio
import numpy as np

from snake_desktop.sim.firmware.layers import Bitmap, Palette, TileGrid


def compose(group: Any, area: Any) -> np.ndarray | None:
    """Return the area's RGB565 rows, or None if it holds a layer that only Blinka can paint."""
    canvas = np.zeros((area.y2 - area.y1, area.x2 - area.x1), np.uint16)
    return canvas if group is None or _paint_group(group, area, canvas) else None


def _paint_group(group: Any, area: Any, canvas: np.ndarray) -> bool:
    if group._hidden_group:
        return True
    for layer in group._layers:
        if isinstance(layer, TileGrid):
            if not _paint_grid(layer, area, canvas):
                return False
        elif not (isinstance(layer, displayio.Group) and _paint_group(layer, area, canvas)):
            return False
    return True


def _paint_grid(grid: Any, area: Any, canvas: np.ndarray) -> bool:
    place = grid._current_area
    if place.x1 >= area.x2 or place.x2 <= area.x1 or place.y1 >= area.y2 or place.y2 <= area.y1:
        return True
    if grid._hidden_tilegrid or grid._hidden_by_parent or not grid._tiles:
        return True
    palette: Any = grid._pixel_shader
    if not (isinstance(grid._bitmap, Bitmap) and isinstance(palette, Palette)) or palette.dither:
        return False

    transform = grid._absolute_transform
    turned = grid._transpose_xy != transform.transpose_xy
    flip_x, flip_y = (grid._flip_y, grid._flip_x) if turned else (grid._flip_x, grid._flip_y)
    flip_x, flip_y = flip_x != (transform.dx < 0), flip_y != (transform.dy < 0)
    x1, x2 = max(area.x1, place.x1), min(area.x2, place.x2)
    y1, y2 = max(area.y1, place.y1), min(area.y2, place.y2)
    across = (place.x2 - x2, place.x2 - x1) if flip_x else (x1 - place.x1, x2 - place.x1)
    down = (place.y2 - y2, place.y2 - y1) if flip_y else (y1 - place.y1, y2 - place.y1)
    if turned:
        values = _crop(grid, transform.scale, down, across).T
    else:
        values = _crop(grid, transform.scale, across, down)
    values = values[:: -1 if flip_y else 1, :: -1 if flip_x else 1]

    colours, opaque = palette._tables()
    target = canvas[y1 - area.y1 : y2 - area.y1, x1 - area.x1 : x2 - area.x1]
    np.copyto(target, colours.take(values, mode="clip"), where=opaque.take(values, mode="clip"))
    return True


def _crop(grid: Any, scale: int, across: tuple[int, int], down: tuple[int, int]) -> np.ndarray:
    """Return the palette indices of a rectangle of the scaled, but otherwise untouched, grid."""
    width, height, per_row = grid._tile_width, grid._tile_height, grid._bitmap_width_in_tiles
    column, left = divmod(across[0], width * scale)
    row, top = divmod(down[0], height * scale)
    tiles = grid._tile_rows[
        row : (down[1] - 1) // (height * scale) + 1,
        column : (across[1] - 1) // (width * scale) + 1,
    ]
    sheet = grid._bitmap._pixels.reshape(-1, height, per_row, width)
    if tiles.size == 1:
        tile = tiles.item()
        values = sheet[tile // per_row, :, tile % per_row]
    else:
        tiles = tiles.astype(np.intp)
        blocks = sheet[tiles // per_row, :, tiles % per_row]
        values = blocks.swapaxes(1, 2).reshape(len(tiles) * height, -1)
    if scale > 1:
        values = values.repeat(scale, 0).repeat(scale, 1)
    return values[top : top + down[1] - down[0], left : left + across[1] - across[0]]
