"""What an expedition's perks do to the first snake's steps. Its setting has a bit for each.

What they do to a run is in game/expedition.py, and to a room's rules in game/rooms.py.
"""

from micropython import const

from snake.engine import COLLISIONS, EMPTY, FRUIT, GOLD, ROCK, SNAKE, WALL, Snake
from snake.game.game import Game
from snake.twists import number_of
from snake.twists.arrival import SAFE_STEPS, hold, shed

COUNTER = number_of("perks")  # the steps for which the shield has held

# Runs, pauses and replays store these.
MOULT = const(1 << 0)
SHIELD = const(1 << 1)
RUNNERS = const(1 << 2)
WRAP = const(1 << 3)
STROLL = const(1 << 4)
DIET = const(1 << 5)
TONGUE = const(1 << 6)
FANGS = const(1 << 7)
DAREDEVIL = const(1 << 8)
DRILL = const(1 << 9)
WHISKERS = const(1 << 10)
STREAK = const(1 << 11)
HEART = const(1 << 12)
LEFTY = const(1 << 13)
GOLD_RUSH = const(1 << 14)

STREAK_STEPS = const(7)  # `game.extra_left` counts them down, and stays at 1
_SHIELD_MS = const(1500)


def lay(game: Game) -> None:
    if game.rules.perks & STREAK:
        game.extra_left = STREAK_STEPS


def has_shield(game: Game) -> bool:
    """One step's wait is only a close call, as it would be with no shield."""
    return game.rules.perks & SHIELD > 0 and game.counters[COUNTER] < 2


def spent(game: Game) -> int:
    """Return the bit of the perk that this room has used up, or 0."""
    return 0 if has_shield(game) else SHIELD


def aimed(game: Game) -> None:
    world = game.world
    grid = world.grid
    snake = world.snakes[0]
    perks = game.rules.perks
    target = snake.target
    if target >= 0 and (snake.crashes or snake.waits):
        content = grid.cells[target]
        if perks & DRILL and content == WALL:
            grid.put(target, EMPTY)
            snake.growth += 3
        elif perks & FANGS and content // SNAKE == 1 and snake.length > 3:
            while grid.cells[target]:
                snake.free_tail()
                if snake.vacated != target:
                    grid.put(snake.vacated, ROCK)
        if content != grid.cells[target]:
            game.aim()
            return
    if perks & SHIELD and snake.crashes and game.counters[COUNTER] * game.step_ms() < _SHIELD_MS:
        hold(world)


def moved(game: Game) -> None:
    world = game.world
    grid = world.grid
    snake = world.snakes[0]
    if snake.waits:
        # While the snake is boxed in and shrinking, the shield's time stands still.
        is_shielded = world.steps > SAFE_STEPS and not game.rules.gentle
        if is_shielded and (has_shield(game) or not snake.frees_tail):
            game.counters[COUNTER] += 1
            game.alarm = not has_shield(game)
        return
    if game.counters[COUNTER]:
        game.counters[COUNTER] = 0 if has_shield(game) else _SHIELD_MS // 50
    if snake.ate or not game.rules.perks & TONGUE:
        return
    for side in (1, 3):
        cell = grid.neighbour(snake.head, snake.heading + side & 3)
        if cell >= 0 and grid.cells[cell] == FRUIT:
            grid.put(cell, EMPTY)
            snake.ate = FRUIT
            snake.target = cell
            snake.growth += 2
            world.fruit_missing += world.fruit_wanted > 0
            world.refill()
            break


def ate(game: Game, snake: Snake) -> None:
    if snake is not game.world.snakes[0]:
        return
    perks = game.rules.perks
    worth = 1
    if snake.ate == GOLD:
        worth = 10
        snake.growth += 5
    elif snake.ate == FRUIT and perks & DIET:
        shed(snake)
    points = worth * (game.speed + (perks & STROLL > 0))  # its cost is in cells, and not in points
    points *= (2 if perks & RUNNERS else 1) * (3 if perks & DAREDEVIL else 1)
    if snake.target != snake.head:  # the tongue took it
        points *= 3
    if perks & STREAK:
        points *= 2 if game.extra_left > 1 else 0
        game.extra_left = STREAK_STEPS + 1
    points >>= (perks & DIET > 0) + (perks & WRAP > 0)
    game.add_points(points - worth * game.speed)


def after_step(game: Game) -> None:
    world = game.world
    grid = world.grid
    snake = world.snakes[0]
    rules = game.rules
    perks = rules.perks
    if perks & LEFTY and not snake.waits:
        neck = grid.cells[grid.neighbour(snake.head, snake.heading ^ 2)]
        turn = snake.heading - (neck >> 2 ^ 2) & 3
        snake.growth += turn == 1
        if turn == 3 and snake.length + snake.growth > rules.arrival - 8:  # or spinning would pay
            shed(snake)
    if world.steps >= SAFE_STEPS:
        game.extra_left -= perks & STREAK > 0 and game.extra_left > 1
        if perks & WHISKERS:
            game.speed = min(9, rules.speed + 1)
            cell = snake.head
            for _ in range(2):
                cell = grid.neighbour(cell, snake.heading)
                if cell < 0 or not COLLISIONS[grid.cells[cell]]:
                    game.speed = max(1, rules.speed - 2)
                    break
