"""A closed path through every cell, on which a snake of any length can run for ever."""

from snake.engine import DOWN, LEFT, RIGHT, UP


def turns(width: int, height: int) -> bytearray:
    """Return the way on from each cell: down the rows in a zigzag, and back up the first column."""
    way = bytearray(width * height)
    for index in range(len(way)):
        y, x = divmod(index, width)
        if x == 0:
            way[index] = UP if y else RIGHT
        elif y % 2 == 0:
            way[index] = RIGHT if x < width - 1 else DOWN
        else:
            way[index] = LEFT if x > 1 or y == height - 1 else DOWN
    return way


def cells(width: int, height: int) -> "list[int]":
    """Return the cells in the order that the path visits them."""
    way = turns(width, height)
    path = [0]
    while len(path) < len(way):
        path.append(path[-1] + (-width, 1, width, -1)[way[path[-1]]])
    return path
