"""A duel's rival is a boss. It cannot die, so it has to be outeaten: a crash only costs it a cell.

The setting says which boss it is, and each has a trick:

    1  Pip spits out a stone for every apple that he eats. He has six
    2  Sirocco calls up gusts, which blow the apples to him. A body in the way stops them
    3  Floe breaks the ice behind her, in bursts. The holes freeze over again
    4  Moray bites. When his head is beside your body, you lose a cell, and so an apple
    5  Nova flings the apple that you are about to eat across to her side, and then must rest
"""

from micropython import const

from snake.engine import BLOCKED, EMPTY, FRUIT, HOLE, ROCK, Grid, Snake
from snake.game.game import ARRIVAL, Game
from snake.twists import number_of

COUNTER = number_of("boss")  # Pip's stones so far, or the steps for which Moray or Nova still rests


_MOST_STONES = const(6)
_CYCLE = const(32)  # steps from one gust, or one burst of holes, to the next
_FREEZE = const(16)  # the first steps of each cycle, so a duel begins quietly
_GUST = const(10)  # the last steps of each cycle
_SHORTEST = const(3)  # that a bite leaves
_BITE_REST = const(12)
_WITHIN = const(2)  # cells of the player's head, for an apple to be flung
_FLING_REST = const(12)


def _is_duel(game: Game) -> bool:
    return len(game.world.snakes) == 2 and not game.rules.match


def aimed(game: Game) -> None:
    if not _is_duel(game) or game.rules.gentle:  # which spares both snakes
        return
    player, boss = game.world.snakes
    boss.waits = bool(boss.crashes and boss.alive)
    if boss.waits:
        boss.crashes = 0
        boss.frees_tail = boss.length > 2
        if player.target == boss.tail and not boss.frees_tail:
            player.crashes = BLOCKED


def after_step(game: Game) -> None:
    if _is_duel(game):
        player, boss = game.world.snakes
        _TRICKS[game.rules.boss - 1](game, player, boss)


def _spit(game: Game, player: Snake, boss: Snake) -> None:
    grid = game.world.grid
    cell = boss.vacated
    is_owed = game.counters[COUNTER] < min(_MOST_STONES, boss.length - _SHORTEST)
    if is_owed and _can_block(grid, cell, player):
        # With nothing but the boss in the eight cells around it, no stone can shut anything in.
        width = grid.width
        if 0 < cell % width < width - 1 and width < cell < grid.size - width:
            for row in range(3):
                for column in range(3):
                    near = cell + (row - 1) * width + column - 1
                    if grid.cells[near] and grid.cells[near] < boss.mark:
                        return
            grid.put(cell, ROCK)
            game.counters[COUNTER] += 1


def _blow(game: Game, player: Snake, boss: Snake) -> None:
    steps = game.world.steps
    if steps % _CYCLE < _CYCLE - _GUST or steps & 1:
        return
    grid = game.world.grid
    blown = index = -1
    while (index := grid.find(FRUIT, index + 1)) >= 0:
        gap = grid.distance(index, boss.head)
        for way in range(0 if index == blown else 4):
            cell = grid.neighbour(index, way)
            if cell >= 0 and not grid.cells[cell] and 1 < grid.distance(cell, boss.head) < gap:
                grid.put(index, EMPTY)
                grid.put(cell, FRUIT)
                blown = cell
                break


def _break_ice(game: Game, player: Snake, boss: Snake) -> None:
    grid = game.world.grid
    if game.world.steps % _CYCLE < _FREEZE:
        if (hole := grid.find(HOLE)) >= 0:
            grid.put(hole, EMPTY)
    elif boss.frees_tail and _can_block(grid, boss.vacated, player):
        grid.put(boss.vacated, HOLE)


def _bite(game: Game, player: Snake, boss: Snake) -> None:
    grid = game.world.grid
    if _is_resting(game) or player.length <= _SHORTEST:
        return
    for way in range(4):
        cell = grid.neighbour(boss.head, way)
        if cell >= 0 and player.mark <= grid.cells[cell] < boss.mark:
            player.free_tail()
            if game.rules.arrival:  # then the race counts its apples, and not its cells
                game.counters[ARRIVAL] = max(0, game.counters[ARRIVAL] - 1)
            game.counters[COUNTER] = _BITE_REST
            return


def _fling(game: Game, player: Snake, boss: Snake) -> None:
    grid = game.world.grid
    if _is_resting(game):
        return
    index = -1
    while (index := grid.find(FRUIT, index + 1)) >= 0:
        opposite = grid.size - 1 - index
        gains = grid.distance(boss.head, opposite) < grid.distance(boss.head, index)
        if gains and grid.distance(player.head, index) <= _WITHIN and not grid.cells[opposite]:
            grid.put(index, EMPTY)
            grid.put(opposite, FRUIT)
            game.counters[COUNTER] = _FLING_REST
            return


def _can_block(grid: Grid, cell: int, player: Snake) -> bool:
    """Return whether a cell is free, and far enough from the player's head to be steered round."""
    return not grid.cells[cell] and grid.distance(cell, player.head) > 2


def _is_resting(game: Game) -> bool:
    left = game.counters[COUNTER]
    game.counters[COUNTER] = max(0, left - 1)
    return left > 0


_TRICKS = (_spit, _blow, _break_ice, _bite, _fling)
