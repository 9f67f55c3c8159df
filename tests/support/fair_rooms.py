"""The checks that make an expedition's room fair, for its tests and its benchmark."""

import random

from snake.engine import CRACK, EXIT, FRUIT, HOLE, PLAYING, SHUT, SNAKE, WALL, WON
from snake.game import rooms
from snake.game.expedition import PERKS, Run
from snake.game.game import ARRIVAL
from snake.twists.perks import DRILL
from support import explorer

_TRIES = 3000
# The first few apples decide where the later ones fall, so it starts afresh, ever less often.
_FRESH_STARTS = [30 * count**2 for count in range(10)]
_MOST_STEPS = 240


def seeded_run(number):
    """Return a run with any code, room and perks, and a snake of any length."""
    dice = random.Random(number)
    run = Run(dice.getrandbits(30))
    run.room = dice.randint(1, 60)
    run.length = dice.choice((3, dice.randint(4, 60), dice.randint(60, 150)))
    run.perks = [1 << each for each in dice.sample(range(PERKS), 3)]
    return run


def survives_a_second(run, dice=None):
    """With `dice` the snake is turned at random, and without them it is left alone."""
    game = explorer.game_of(run)
    rivals, ms = explorer.rivals_of(game), 0  # a press ends the countdown with a step at once
    while ms <= 1000 and game.world.result == PLAYING:
        if dice:
            game.world.snakes[0].turn(dice.randrange(4))
        if rivals:
            rivals.steer()
        game.step()
        ms += game.step_ms()
    return game.world.result == PLAYING


def follows_its_route_out(run):
    game = explorer.game_of(run)
    snake, grid = game.world.snakes[0], game.world.grid
    for cell in rooms.build(run.code, run.room).route[3:]:
        gap = cell - snake.head
        snake.turn((-grid.width, 1, grid.width, -1).index(gap))
        if game.step() != PLAYING or snake.head != cell:
            break
    return game.world.result == WON


def can_be_finished(run):
    """A boss and apples that run do not keep to a route, so there a way is found by playing."""
    if not (run.is_at_boss() or explorer.game_of(run).rules.runaway):
        return follows_its_route_out(run)
    turns = _search(run)
    if turns is None:
        return False
    game = explorer.game_of(run)
    rivals = explorer.rivals_of(game)
    for way in turns:
        _step(game, rivals, way)
    return explorer.has_won(game)


def _step(game, rivals, way):
    game.world.snakes[0].turn(way)
    if rivals:
        rivals.steer()
    game.step()


def _is_cut_off(game):
    """Return whether cracks that have fallen, or will, shut the snake off from where it must go."""
    grid, level = game.world.grid, game.rules.level
    if game.trail or game.rules.rival or game.rules.perks & DRILL or not level.has(CRACK):
        return False
    left = {
        cell
        for cell, (kind, floor) in enumerate(zip(grid.cells, level.cells, strict=True))
        if kind not in (WALL, HOLE) and not (kind >= SNAKE and floor == CRACK)
    }
    rim = [game.world.snakes[0].head]
    for cell in rim:
        beside = left.intersection(grid.neighbour(cell, way) for way in range(4))
        left -= beside
        rim += beside
    return any(grid.cells[cell] in (FRUIT, SHUT, EXIT) for cell in left)


def _search(run):
    """Return the way of each step of a win, or None.

    It keeps the quickest try that reaches each cell with each count of apples, and plays on from
    these in turn. Going on only from the best try sticks wherever that one is already doomed.
    """
    dice = random.Random(run.code)
    for attempt in range(_TRIES):
        if attempt in _FRESH_STARTS:
            reached = {0: {-1: []}}  # apples: {cell: turns}
        apples = max(dice.choices(list(reached), k=2))
        turns = min(dice.choices(list(reached[apples].values()), k=3), key=len)[:]
        game = explorer.game_of(run)
        world, rivals = game.world, explorer.rivals_of(game)
        snake = world.snakes[0]
        for way in turns:
            _step(game, rivals, way)
        whims = dice.randrange(5) if attempt else 0
        while world.result == PLAYING and world.steps < _MOST_STEPS:
            safe = [way for way in range(4) if world.is_safe(world.neighbour(snake.head, way))]
            whims += not dice.randrange(30)
            turns.append(dice.choice(safe) if whims and safe else explorer.plan(game, dice)[0])
            whims = max(0, whims - 1)
            _step(game, rivals, turns[-1])
            if world.result or _is_cut_off(game):
                break
            cells = reached.setdefault(game.counters[ARRIVAL], {})
            if snake.head not in cells or len(turns) < len(cells[snake.head]):
                cells[snake.head] = turns[:]
        if explorer.has_won(game):
            return turns
    return None
