"""How a screen of any size is shared between the score bar and the field."""

from micropython import const

CELLS = (18, 15, 12, 10, 8, 6)  # the sizes that have art
SIDE_BAR = const(30)  # its width
THUMBNAIL_WIDTH = const(34)
LEVEL_COLUMNS = const(16)  # every screen has room for these
LEVEL_ROWS = const(10)


def zoom(width: int, height: int) -> int:
    """Return the scale of text."""
    return 2 if min(width, height) >= 240 else 1


def is_low(height: int) -> bool:
    """Return whether a screen is too low for a bar above the field, and has it at the side."""
    return height < 92


def field_space(width: int, height: int) -> "tuple[int, int]":
    """Return the pixels that the bar leaves."""
    if is_low(height):
        return width - SIDE_BAR, height
    return width, height - 12 * zoom(width, height)


def cell_sizes(width: int, height: int) -> "tuple[int, int, int]":
    """Return the side of a cell for a level, for an open field, and for one of small cells."""
    across, down = field_space(width, height)
    level = max([c for c in CELLS if c * LEVEL_COLUMNS <= across and c * LEVEL_ROWS <= down] + [6])
    if width >= 240 and height >= 128:
        return level, 12, 6
    return level, min(level, 8), min(level, 8)


def field_size(width: int, height: int, small: bool) -> "tuple[int, int]":
    """Return the columns and rows. Both are even, so that one path can visit every cell."""
    across, down = field_space(width, height)
    cell = cell_sizes(width, height)[1 + small]
    return across // cell & ~1, down // cell & ~1


def fitting_cell(width: int, height: int, columns: int, rows: int) -> int:
    """Return the largest of a screen's cells with which a field fits, or 0."""
    across, down = field_space(width, height)
    sizes = cell_sizes(width, height)
    return max([cell for cell in sizes if columns * cell <= across and rows * cell <= down] + [0])


def taper(cell: int) -> int:
    """Return the length of the tail's taper, in pixels."""
    return cell * 3 // 4
