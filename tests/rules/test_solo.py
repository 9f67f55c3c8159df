import pytest

from snake.engine import (
    BONUS,
    DOWN,
    EMPTY,
    FRUIT,
    LEFT,
    OVER,
    PLAYING,
    RIGHT,
    ROCK,
    SHRINK,
    SLOW,
    UP,
    WALL,
    WON,
)
from snake.game.game import MAX_SCORE
from snake.game.mazes import built_in
from snake.twists import extras
from snake.twists.rocks import try_rock
from support.solo_play import begin, move, play


def runway(**settings):
    """Return a round in which the snake can run right for ever, and meets only what it is fed."""
    return begin(64, 4, wrap=True, **settings)


def feed(solo, content=FRUIT):
    """Move whatever is of this kind to the cell ahead, and eat it."""
    world, grid = solo.world, solo.world.grid
    ahead = grid.neighbour(world.snakes[0].head, RIGHT)
    source = grid.cells.index(content)
    for index, cell in ((source, grid.cells[ahead]), (ahead, content)):
        grid.put(index, cell)
        if cell > FRUIT:
            world.extra = index
    move(solo)


def wait(solo, steps):
    """Move on without eating: whatever is in the way goes to a free cell of the top row."""
    world, grid = solo.world, solo.world.grid
    for _ in range(steps):
        ahead = grid.neighbour(world.snakes[0].head, RIGHT)
        if content := grid.cells[ahead]:
            aside = grid.cells.index(EMPTY)
            grid.put(aside, content)
            grid.put(ahead, EMPTY)
            if content > FRUIT:
                world.extra = aside
        move(solo)


def with_extra(kind, **settings):
    solo = runway(extras=True, **settings)
    while kind not in solo.world.grid.cells:
        feed(solo)
    return solo


def test_the_nine_speeds_and_what_a_fruit_scores_at_each():
    rounds = [runway(speed=speed) for speed in range(1, 10)]
    assert [solo.step_ms() for solo in rounds] == [300, 250, 200, 150, 125, 100, 80, 60, 50]
    for solo in rounds:
        feed(solo)
    assert [solo.score for solo in rounds] == list(range(1, 10))
    assert begin().step_ms() == 150


@pytest.mark.parametrize(
    ("speed_up", "paces", "score"),
    [(False, [80] * 17, 17 * 7), (True, [80] * 4 + [60] * 5 + [50] * 8, 5 * 7 + 5 * 8 + 7 * 9)],
)
def test_speeding_up_every_five_fruits_to_the_top_speed(speed_up, paces, score):
    solo = runway(speed=7, speed_up=speed_up)
    for pace in paces:
        feed(solo)
        assert solo.step_ms() == pace
    assert solo.score == score


@pytest.mark.parametrize("fruits", [1, 3, 5])
def test_the_number_of_fruits_stays_and_plain_rules_add_nothing(fruits):
    solo = runway(fruits=fruits)
    for _ in range(20):
        feed(solo)
        assert [cell for cell in solo.world.grid.cells if 0 < cell < 32] == [FRUIT] * fruits


def test_every_fourth_fruit_brings_an_extra_in_place_of_the_last():
    solo = runway(extras=True)
    seen = []
    for _ in range(16):
        feed(solo)
        seen.append([cell for cell in solo.world.grid.cells if FRUIT < cell < 32])
    assert seen == [[]] * 3 + [[BONUS]] * 4 + [[SLOW]] * 4 + [[BONUS]] * 4 + [[SHRINK]]


def test_a_bonus_is_worth_more_the_sooner_it_is_taken():
    worth = []
    for delay in range(68):
        solo = with_extra(BONUS, speed=3)
        wait(solo, delay)
        before = solo.score
        feed(solo, BONUS)
        worth.append(solo.score - before)
        assert (solo.extra_left, solo.world.extra) == (0, -1)
    assert worth == sorted(worth, reverse=True)
    assert (worth[0], worth[-1]) == (10 * 3, 2 * 3)


def test_an_extra_lasts_long_enough_to_cross_the_field():
    solo = with_extra(BONUS)
    wait(solo, 64 + 4 - 1)
    assert BONUS in solo.world.grid.cells
    wait(solo, 1)
    assert BONUS not in solo.world.grid.cells


def test_the_slow_fruit_lengthens_thirty_steps_by_half():
    solo = with_extra(SLOW)
    feed(solo, SLOW)
    paces = []
    for _ in range(32):
        paces.append(solo.step_ms())
        wait(solo, 1)
    assert paces == [225] * 30 + [150] * 2


def test_the_shrinking_fruit_sheds_a_cell_a_step_for_six_steps():
    solo = with_extra(SHRINK)
    snake = solo.world.snakes[0]
    assert snake.length == 19
    feed(solo, SHRINK)
    lengths = []
    for _ in range(7):
        lengths.append(len(snake.body()))
        wait(solo, 1)
    assert lengths == [19, 18, 17, 16, 15, 14, 14]


def test_shrinking_stops_at_three_cells():
    solo = runway(extras=True)
    feed(solo)
    solo.counters[extras.COUNTER] = 6
    wait(solo, 6)
    assert solo.world.snakes[0].length == 3


def test_the_goal_wins_and_the_score_stops_at_what_the_bar_shows():
    solo = runway(goal=2)
    solo.score = MAX_SCORE - 5
    feed(solo)
    assert (solo.world.result, solo.score) == (PLAYING, MAX_SCORE - 1)
    feed(solo)
    assert (solo.world.result, solo.score) == (WON, MAX_SCORE)


def test_a_crash_scores_nothing():
    solo = begin(4, 4)
    solo.world.grid.put(11, WALL)
    move(solo)
    assert (solo.world.result, solo.score) == (OVER, 0)


@pytest.mark.parametrize("fruits", [1, 3, 5])
@pytest.mark.parametrize("seed", range(10))
def test_the_field_can_be_filled_with_extras_on(seed, fruits):
    solo = begin(6, 6, seed, extras=True, fruits=fruits)
    world, snake = solo.world, solo.world.snakes[0]
    while world.result == PLAYING and world.steps < 5000:
        # To and fro along the rows, and back down the first column.
        y, x = divmod(snake.head, 6)
        if x == 0:
            snake.turn(DOWN if y < 5 else RIGHT)
        elif y % 2:
            snake.turn(RIGHT if x < 5 else UP)
        else:
            snake.turn(LEFT if x > 1 or y == 0 else UP)
        move(solo)
        assert world.grid.cells.count(FRUIT) == fruits or not world.grid.free
    assert (world.result, snake.length) == (WON, 36)


def test_twists_combine():
    solo = with_extra(SLOW, speed=2, speed_up=True, rocks=True)
    assert (solo.eaten, solo.speed, solo.score) == (8, 3, 5 * 2 + 3 * 3)
    feed(solo, SLOW)
    assert (solo.step_ms(), solo.score) == (200 * 3 // 2, 5 * 2 + 4 * 3)
    feed(solo)
    feed(solo)
    assert solo.step_ms() == 150 * 3 // 2
    wait(solo, 28)
    assert solo.step_ms() == 150
    assert ROCK in solo.world.grid.cells


def is_one_region(grid):
    open_cells = {index for index, cell in enumerate(grid.cells) if cell not in (WALL, ROCK)}
    queue = [open_cells.pop()]
    for index in queue:
        near = {grid.neighbour(index, direction) for direction in range(4)} & open_cells
        open_cells -= near
        queue += near
    return not open_cells


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_rocks_come_with_the_score_and_never_in_the_snakes_way(seed, wrap):
    solo = begin(seed=seed, rocks=True, wrap=wrap, fruits=3)
    world, grid = solo.world, solo.world.grid
    rocks = set()
    while world.result == PLAYING and world.steps < 250:
        play(solo, 1)
        new = {index for index, cell in enumerate(grid.cells) if cell == ROCK} - rocks
        rocks |= new
        assert len(rocks) <= solo.eaten // 2
        if new:
            near = {world.snakes[0].head}
            for _ in range(4):
                near |= {grid.neighbour(i, d) for i in near if i >= 0 for d in range(4)}
            ahead = world.snakes[0].head
            while (ahead := grid.neighbour(ahead, world.snakes[0].heading)) not in (
                -1,
                world.snakes[0].head,
            ):
                near.add(ahead)
            assert not new & near
    assert len(rocks) >= 4


@pytest.mark.parametrize("maze", [None, *range(8)])
def test_however_many_rocks_fall_they_seal_nothing_off(maze):
    walls = None if maze is None else built_in(maze, 26, 18)
    world = begin(26, 18, level=walls).world
    assert sum(try_rock(world) for _ in range(3000)) > 10
    assert is_one_region(world.grid)
