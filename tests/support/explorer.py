"""A scripted player of expeditions, who plans a little and mistimes turns as a person does."""

import random
import re
from dataclasses import dataclass, field
from functools import cache

from snake.engine import COLLISIONS, EXIT, FRUIT, GOLD, KEY, PLAYING, SNAKE, WALL, WON, Grid
from snake.game import rooms
from snake.game.expedition import Run, region_of, seed_of
from snake.game.game import Game
from snake.players.rival import Rivals
from snake.twists import perks
from snake_desktop.art import adventure

_GRACE_MS = 100  # the session's, before a fatal step
_REACTION_MS = 250  # to notice a mistimed turn
_BETWEEN_ROOMS_MS = 7000  # the exit, reading three perks, and a look at the next room
_RETRY_MS = 4000
_MOST_STEPS = 600  # in one room; by then its apples are out of reach
_TAP_MS = 40
_ENOUGH = 40  # cells of space
_NEVER = 9999  # steps
_GROUND = [0 if nature else _NEVER for nature in COLLISIONS]
_FOOD = re.compile(b"[%s]" % bytes((FRUIT, GOLD, KEY, KEY + 1)))
_ONWARD = [(way, way + 1 & 3, way + 3 & 3) for way in range(4)]
WAYS = ("up", "right", "down", "left")


def game_of(run):
    """Return the run's room, laid out."""
    if run.is_at_boss():
        (path,) = adventure.FOLDER.glob(f"{region_of(run.room)}-6-*.txt")
        room = rooms.boss_room(adventure.rules_of(path))
    else:
        room = rooms.build(run.code, run.room)
    game = Game(rooms.rules_of(run, room))
    game.begin(seed_of(run.code, run.room))
    game.score = run.score
    return game


def rivals_of(game):
    """Return whoever steers a boss, or None."""
    if not game.rules.rival:
        return None
    rivals = Rivals(game.world, bytes((0, game.rules.rival)), game.seed, game.rules.longer_wins)
    rivals.restart()
    return rivals


def has_won(game):
    world = game.world
    return world.result == WON or bool(world.result and world.snakes[0].alive)


@cache
def _neighbours(width, height, wrap, twins):
    """Return each cell's four neighbours, since asking the grid took most of a plan's time."""
    grid = Grid(width, height)
    grid.wrap, grid.twins = wrap, dict(twins)
    return [
        () if cell in grid.twins else tuple(grid.neighbour(cell, way) for way in range(4))
        for cell in range(grid.size)
    ]


def _waits(ground, body, length):
    """Return the steps until each cell is free, for a snake that will have this length."""
    waits = ground[:]
    for at in reversed(range(len(body))):
        waits[body[at]] = length - at
    return waits


def _space(beside, waits, head):
    """Return how many cells, up to _ENOUGH, a head can reach. It uses `waits` up."""
    waits[head] = _NEVER
    rim = [(head, 1)]
    for cell, steps in rim:
        for other in beside[cell]:
            if waits[other] <= steps:
                waits[other] = _NEVER
                rim.append((other, steps + 1))
        if len(rim) >= _ENOUGH:
            return _ENOUGH
    return len(rim)


def _nearest(beside, waits, first, way, goals):
    """Return the (cell, way) of each step to the nearest goal, and how many cells were seen."""
    waits[first] = _NEVER
    found, rim = None, [(first, way, 2, None)]
    for step in rim:
        cell, way, steps, _ = step
        if not found and cell in goals:
            found = step
        if found and len(rim) > _ENOUGH:
            break
        for side in _ONWARD[way]:
            other = beside[cell][side]
            if waits[other] <= steps:
                waits[other] = _NEVER
                rim.append((other, side, steps + 1, step))
    path = []
    while found:
        path.insert(0, found[:2])
        found = found[3]
    return path, min(_ENOUGH, len(rim))


def _can_eat_through(game, content):
    """Drill and Fangs cost something, so the explorer keeps them for when there is no other way."""
    perk = perks.DRILL if content == WALL else perks.FANGS if content // SNAKE == 1 else 0
    return game.rules.perks & perk


def plan(game, luck):
    """Return the ways to the nearest thing worth having, by a first step that leaves space."""
    world = game.world
    grid, snake = world.grid, world.snakes[0]
    beside = _neighbours(grid.width, grid.height, grid.wrap, tuple(grid.twins.items()))
    body, length = [snake.tail], snake.length + snake.growth
    for _ in range(snake.length - 1):
        body.append(beside[body[-1]][grid.cells[body[-1]] & 3])
    body.reverse()
    ground = [_GROUND[kind] for kind in grid.cells] + [_NEVER]  # and cell -1, beyond the edge
    waits = _waits(ground, body, length)
    door = grid.find(EXIT)
    goals = {door} if door >= 0 else {food.start() for food in _FOOD.finditer(grid.cells)}
    heads = {cell for other in world.snakes[1:] for cell in beside[other.head]}
    best, best_ways = None, [snake.heading]
    for turn in luck.choice(((0, 1, 3), (0, 3, 1), (0, 1, 3), (0, 3, 1), (1, 3, 0))):
        way = snake.heading + turn & 3
        first = beside[snake.head][way]
        if waits[first] > 1:
            if best is None and first >= 0 and _can_eat_through(game, grid.cells[first]):
                best_ways = [way]
            continue
        path, space = _nearest(beside, waits[:], first, way, goals)
        if path and door >= 0:
            space = _ENOUGH
        elif path:
            after = [cell for cell, _ in reversed(path)] + body
            space = min(space, _space(beside, _waits(ground, after, length + 1), after[0]))
        merit = space > 8, first not in heads, space, -len(path) if path else -999
        if best is None or merit > best:
            best, best_ways = merit, [way for _, way in path] or [way]
    return best_ways


def play_room(game, luck, error_ms):
    """Play until the room ends, and return its time in ms. `error_ms` is the timing's spread."""
    snake, rivals = game.world.snakes[0], rivals_of(game)
    ms = blind_ms = 0
    while game.world.result == PLAYING and game.world.steps < _MOST_STEPS:
        step_ms = game.step_ms()
        ms += step_ms
        blind_ms -= step_ms
        ahead = game.world.neighbour(snake.head, snake.heading)
        slack = step_ms / 2 + _GRACE_MS * (not game.world.is_safe(ahead))
        if blind_ms < step_ms / 2 - slack:
            ways = plan(game, luck)
            error = luck.gauss(0, error_ms)
            if ways[0] != snake.heading and error > slack:
                blind_ms = _REACTION_MS
            elif ways[0] == snake.heading and ways[1:2] and -error > step_ms / 2:
                blind_ms = _REACTION_MS * snake.turn(ways[1])
            else:
                snake.turn(ways[0])
        if rivals:
            rivals.steer()
        game.step()
    return ms


@dataclass
class Outcome:
    run: Run
    ms: int = 0
    lost_in: list = field(default_factory=list)  # the room of each life


def play_run(code, error_ms, favourite=None):
    """Take the favourite perk whenever it is offered, and otherwise any that suits the length."""
    luck = random.Random(code)
    run = Run(code)
    outcome = Outcome(run)
    while run.lives:
        if run.may_choose:
            offer = run.offer()
            shedding = [each for each in offer if 1 << each & (perks.MOULT | perks.DIET)]
            anything = luck.choice(shedding if shedding and run.length > 40 else offer)
            run.choose(favourite if favourite in offer else anything)
        game = game_of(run)
        outcome.ms += play_room(game, luck, error_ms)
        outcome.ms += _BETWEEN_ROOMS_MS if has_won(game) else _RETRY_MS
        if not has_won(game):
            outcome.lost_in.append(run.room)
        run.end_room(game, has_won(game), perks.spent(game))
    return outcome


def play_three_rooms(run, error_ms):
    """Play on for as long as a perk lasts, and take no other."""
    luck, last = random.Random(run.code), run.room + 2
    while run.lives and run.room <= last:
        game = game_of(run)
        play_room(game, luck, error_ms)
        run.end_room(game, has_won(game), perks.spent(game))


def button_steps(run):
    """Return script steps that clear a room with a pad, from its countdown. It must not vary."""
    game = game_of(run)
    snake, luck = game.world.snakes[0], random.Random(1)
    steps, now, due = ["until snake: play"], 0, 0
    while game.world.result == PLAYING:
        way = plan(game, luck)[0]
        due += game.step_ms() // 2  # as far as can be from both steps
        if snake.turn(way):
            steps += [f"wait {due - now}", f"tap {WAYS[way]} {_TAP_MS}"]
            now = due + _TAP_MS
        due += game.step_ms() - game.step_ms() // 2
        game.step()
    assert has_won(game)
    return steps
