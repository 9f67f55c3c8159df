"""An expedition's rooms, made from a code and a room's number.

A room is built round a route from its entrance to its exit that never crosses itself or a crab's
lane. Every apple is on it, and the key comes before the doors. So a snake of any length can finish.
"""

from micropython import const

from snake.engine import (
    CRACK,
    CREATURE,
    DOOR,
    FRUIT,
    GOLD,
    KEY,
    PORTAL,
    SHUT,
    WALL,
    Random,
    find,
)
from snake.game.expedition import REGION_ROOMS, Run, region_of, seed_of
from snake.game.game import HEAD_START
from snake.game.rules import Level, Rules
from snake.twists import perks

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

# Every screen has room for this field.
_WIDTH = const(16)
_HEIGHT = const(10)
_SIZE = const(160)
_STEPS = (-16, 1, 16, -1)  # from a cell to the next, each way
_RUNWAY = const(8)  # free cells in a row from the entrance, the snake's first three among them
_LONGEST_CHASER = const(60)  # a longer snake may have no way to an apple that has left the route
_BOSS_APPLES = const(6)  # far fewer than in the adventure, where a snake starts short
_SHORTEST_ROUTE = const(72)
_LAP_ROOMS = const(25)  # after which the regions come round again

# The top left quarter of each layout, five rows of eight, the easiest first. The others are its
# reflections. "~" cracks on the glacier, and "o" is a portal in the nebula. However it is flipped,
# none may have a dead end: an apple that ran into one would cost a life.
_QUARTERS = (
    b"##......#..~~..~..o.~~.~...##..~........",  # four beds
    b"#.......~~..o...~~....~~.....~~~......~#",  # fountain
    b"......##.o...~~~...#..~~...#~~......~~..",  # posts
    b"......~~..o...~~..####~~......~~........",  # rails
    b"#.....~~.o..~~~~..#~~#...~~~~~~~........",  # columns
    b"###.....#..~~~.....~##~~..o~#~~....~~...",  # court
    b".......#.o..~~.###.~~~.~...~~...........",  # cross
    b"....~~....#.~~#...#.~~#..o#~~.....~~....",  # combs
    b"####...~#..o..~~....~~#.....~#~~......~~",  # diamond
    b".....#...o...#..###~~~~~...~~#..........",  # chambers
    b"...~~~....####.~..#o..~#..#..~~....~~...",  # brackets
    b"#...#..~..o.#.~~..~~~~~#~~#~~...........",  # teeth
    b"..~~....~~#~~#..~~###.o.....~~.~......##",  # hooks
    b"##..~~###.o.~~.....##~~....##~~.........",  # boulders
)


class Room:
    """`gold` and `spare` are the cells for a golden apple and for two more apples, if perks ask."""

    def __init__(
        self, rules: Rules, gold: int, spare: "Sequence[int]", route: "Sequence[int]"
    ) -> None:
        self.rules = rules
        self.gold = gold
        self.spare = spare
        self.route = route


def boss_room(rules: Rules) -> Room:
    """Return the room that is made of one of the adventure's duels."""
    assert rules.level
    gold = find(rules.level.cells, GOLD)
    rules.level.cells[gold] = 0
    rules.goal = _BOSS_APPLES + HEAD_START
    rules.par = 0
    return Room(rules, gold, (), ())


def rules_of(run: Run, room: Room) -> Rules:
    """Fit a room to the snake that arrives, and return its rules. Perks only add fruit to it."""
    carried = run.perks[0] | run.perks[1] | run.perks[2]
    rules = room.rules
    assert rules.level
    if carried & perks.GOLD_RUSH:
        rules.level.cells[room.gold] = GOLD
    if carried & perks.STROLL:
        rules.goal += 2
        for cell in room.spare:
            rules.level.cells[cell] = FRUIT
    depth = (run.room - 1) // REGION_ROOMS
    speed = 3 + max(depth // 2, depth - 3)
    rules.speed = min(9, speed + (carried & perks.MOULT > 0)) - (carried & perks.STROLL > 0)
    rules.wrap |= carried & perks.WRAP > 0
    rules.runaway |= carried & perks.RUNNERS > 0 and run.length <= _LONGEST_CHASER
    rules.crumble |= carried & perks.DAREDEVIL > 0
    rules.arrival = run.length
    rules.perks = carried
    return rules


def build(code: int, room: int) -> Room:
    """Return a room that is no boss's."""
    random = Random(seed_of(code, room))
    region = region_of(room)
    # On later laps, a region has one of the others' twists as well.
    twists = (region, 2 + random.below(4)) if room > _LAP_ROOMS else (region,)
    # The player waits, so there are six tries at most, with ever fewer crabs to cut the room up.
    # The last has none and one of the first room's layouts, which all have a route.
    for count in (3, 3, 2, 1, 1, 0):
        cells = _layout(random, room if count else 1, twists)
        taken = bytearray(cells)
        for cell in range(_SIZE if 3 in twists else 0):
            taken[cell] *= cells[cell] != CRACK
        rows = range(0, _SIZE, _WIDTH)
        starts = [at for at in rows if not any(cells[at : at + 3] + taken[at : at + _RUNWAY])]
        if starts:
            start = starts[random.below(len(starts))]
            taken[start : start + _RUNWAY] = b"\1" * _RUNWAY  # no crab may cross it
            for _ in range(count if 4 in twists else 0):
                _add_crab(random, cells, taken)
            taken[start + 3 : start + _RUNWAY] = bytes(_RUNWAY - 3)
            route = _route(random, taken, start)
            if len(route) > 2:
                break

    cells[route[-1]] = SHUT
    goal = min(10, 5 + room // 4)
    # One place on each stretch of the route: for the apples, two spare ones, a key and gold.
    inner = [cell for cell in route[:-1] if not start <= cell < start + _RUNWAY]
    stretch = len(inner) // (goal + 4)
    spread = [
        inner[len(inner) * at // (goal + 4) + random.below(stretch)] for at in range(goal + 4)
    ]
    gold, spare = spread.pop(random.below(goal)), [spread.pop(1), spread.pop(-2)]
    key = spread.pop(goal // 2)
    if 2 in twists:
        cells[key] = KEY
        kept_free = route[: route.index(key)] + list(range(start, start + _RUNWAY))
        for apple in spread[-2:]:
            for step in _STEPS:
                cell = _next(apple, step)
                if cell == apple + step and not cells[cell] and cell not in kept_free:
                    cells[cell] = DOOR
    for cell in spread:
        cells[cell] = FRUIT

    rules = Rules(width=_WIDTH, height=_HEIGHT, goal=len(spread), region=region)
    rules.level = level = Level(f"Room {room}", cells, [route[2], route[1], route[0]])
    rules.keys = level.has(KEY)
    rules.crumble = level.has(CRACK)
    rules.portals = level.has(PORTAL)
    rules.patrol = max(cells) >= CREATURE
    return Room(rules, gold, spare, route)


def _layout(random: Random, room: int, twists: "tuple[int, ...]") -> bytearray:
    """Reflect a quarter. Past the first rooms it may be flipped, or differ from left to right."""
    cells = bytearray(_SIZE)
    for is_right in (0, 1):
        if not is_right or (room > REGION_ROOMS and not random.below(4)):
            quarter = _QUARTERS[random.below(min(len(_QUARTERS), 3 + room))]
            flips = random.below(4) if room > 2 else 0
        for mark, kind in (
            (b"#", WALL),
            (b"~", CRACK * (3 in twists)),
            (b"o", PORTAL * (5 in twists)),
        ):
            at = -1
            while kind and (at := quarter.find(mark, at + 1)) >= 0:
                x = at & 7 ^ 7 * (flips & 1) ^ 15 * is_right
                y = 4 - (at >> 3) if flips & 2 else at >> 3
                # Each portal's twin is in the opposite corner.
                cells[y * _WIDTH + x] = kind + (kind == PORTAL and is_right)
                cells[(9 - y) * _WIDTH + x] = kind + (kind == PORTAL and not is_right)
    return cells


def _next(cell: int, step: int) -> int:
    """Return the cell beside one. It is `cell + step`, unless that lies beyond an edge."""
    return cell & ~15 | cell + step & 15 if step & 1 else (cell + step) % _SIZE


def _add_crab(random: Random, cells: bytearray, taken: bytearray) -> None:
    """Look a few times for a short lane between walls, and put a crab in it.

    A perk can make the edges wrap, for crabs too, so a lane goes on beyond an edge.
    """
    for _ in range(16):
        start, way = random.below(_SIZE), random.below(4)
        lane = [start]
        for side in (way, way ^ 2):
            cell = start
            while len(lane) < 9 and cells[(cell := _next(cell, _STEPS[side]))] != WALL:
                lane.append(cell)
        if 3 <= len(lane) < 9 and not any(taken[cell] or cells[cell] for cell in lane):
            cells[start] = CREATURE + way
            for cell in lane:
                taken[cell] = 1
            return


def _route(random: Random, taken: bytearray, start: int) -> "list[int]":
    """Sweep the room from an entrance, depth first, and stop at the right edge once it is long.

    It tries each cell once. If there is no such route, it returns fewer than three cells.
    """
    # By columns, downwards or upwards.
    steps = ((-1, -16, 16, 1), (-16, -1, 1, 16), (16, -1, 1, -16))[random.below(3)]
    path = [start, start + 1, start + 2]
    while len(path) > 2 and (len(path) < _SHORTEST_ROUTE or path[-1] % _WIDTH < 15):
        for step in steps:
            cell = path[-1] + step
            if not taken[cell % _SIZE] and _next(path[-1], step) == cell:
                taken[cell] = 1
                path.append(cell)
                break
        else:
            path.pop()
    return path
