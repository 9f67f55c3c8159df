"""The floor falls away behind a tail.

Where a level has cracked cells, only they fall, and for good. Otherwise all of it does, and mends
after a while, so that no apple is ever cut off. For a gentle snake the cracks mend too.
"""

from array import array

from snake.engine import CRACK, EMPTY, HOLE, MAX_SNAKES
from snake.game.game import TRAIL, Game
from snake.twists import number_of

COUNTER = number_of("crumble")  # what a hole mends to: CRACK, if only cracks fall


def lay(game: Game) -> None:
    has_cracks = game.world.grid.find(CRACK) >= 0
    game.counters[COUNTER] = CRACK if has_cracks else EMPTY
    if game.rules.gentle or not has_cracks:
        game.trail = array("H", bytes(2 * TRAIL * MAX_SNAKES))


def moved(game: Game) -> None:
    grid = game.world.grid
    level = game.rules.level
    floor = CRACK if game.counters[COUNTER] else EMPTY
    trail = game.trail
    place = game.world.steps % TRAIL
    for snake in game.world.snakes:
        index = snake.vacated
        falls = snake.alive and snake.frees_tail and not grid.cells[index]
        if falls and floor and level:
            falls = level.cells[index] == CRACK
        if trail:
            if trail[place] and grid.cells[trail[place] - 1] == HOLE:
                grid.put(trail[place] - 1, floor)
            trail[place] = index + 1 if falls else 0
            place += TRAIL
        if falls:
            grid.put(index, HOLE)
