"""The one-way streets that keep the autopilot alive.

The field is cut into blocks of 2x2 cells, and rows and columns run one way, alternately. That
leaves each cell two exits: stay, going round its block, or cross into the next block. Join the
blocks into any tree, cross exactly where the tree has a branch, and you tour every cell once.

The trail behind the head fixes some branches and rules others out. As long as the rest can still be
completed to a tree, some tour of the whole field begins with the trail, so there is a safe move.
"""

from array import array

from micropython import const

from snake.engine.grid import Grid

_AT_EDGE = const(4)  # added to the kind of a cell whose crossing would leave the field


class Streets:
    """The exits of each cell, and when the head last visited each cell and each block.

    `kinds[cell]` indexes the three tables of strides. What was visited after the time `forgotten`
    is on the trail. A block's time is kept under half the index of its top left cell.
    """

    def __init__(self, grid: Grid) -> None:
        width = grid.width
        height = grid.height
        if width % 2 or height % 2:
            raise ValueError("the autopilot needs an even width and height")
        # Corners in reading order. The middle row, where the snake starts, has to run to the right.
        if height // 2 % 2:
            self.stay = (width, -1, 1, -width) * 2
            self.cross = (-1, -width, width, 1, 0, 0, 0, 0)
        else:
            self.stay = (1, width, -width, -1) * 2
            self.cross = (-width, 1, -1, width, 0, 0, 0, 0)
        self.to_corner = (0, -1, -width, -width - 1) * 2
        self.kinds = bytearray(grid.size)
        for cell in range(grid.size):
            kind = cell // width % 2 * 2 + cell % 2
            beyond = cell + self.cross[kind]
            if not 0 <= beyond < grid.size or abs(beyond % width - cell % width) > 1:
                kind += _AT_EDGE
            self.kinds[cell] = kind
        self.cell_time = array("i", bytes(4 * grid.size))
        self.block_time = array("i", bytes(2 * grid.size))
        self.now = self.forgotten = 0

    def visit(self, cell: int) -> None:
        """Add a cell to the trail."""
        self.now += 1
        self.cell_time[cell] = self.now
        self.block_time[cell + self.to_corner[self.kinds[cell]] >> 1] = self.now

    def on_trail(self, cell: int) -> bool:
        """Return whether a cell is on the trail."""
        return self.cell_time[cell] > self.forgotten

    def joined(self, cell: int) -> bool:
        """Return whether a cell's block is in the tree, so that another branch to it is a loop."""
        return self.block_time[cell + self.to_corner[self.kinds[cell]] >> 1] > self.forgotten
