"""Each shipped level is fair, needs a plan, and has a proof that wins its crown."""

from itertools import accumulate, pairwise

import pytest

from snake import twists
from snake.engine import CRACK, DOOR, EMPTY, FRUIT, GOLD, KEY, ROCK, SHUT, WALL
from snake.game.rules import FIRST_NIGHT, STEP_MS
from snake.save.progress import LEVELS, REGION_LEVELS, stars_of
from snake_desktop.replay.game import LETTERS
from snake_desktop.replay.playing import Playback
from snake_desktop.replay.recording import replay_of
from snake_desktop.solver import Attempt, Solver, stand_in_wins
from support import proofs
from support.adventure_scripts import idle, perfect_run, play, spin_left, spin_right, stars
from support.proofs import ALL_STARS, NAMES, shipped
from support.solo_play import steer

TWISTS = ("runaway", "keys", "crumble", "patrol", "portals")
DAY_PUZZLES = range(4, FIRST_NIGHT, REGION_LEVELS)
NIGHT_PUZZLES = range(FIRST_NIGHT, LEVELS, 2)
PUZZLES = [*DAY_PUZZLES, *NIGHT_PUZZLES]
DUELS = range(5, FIRST_NIGHT, REGION_LEVELS)
ROOMS_TO_FILL = range(FIRST_NIGHT + 3, LEVELS, REGION_LEVELS)
MOVING = [level for level in range(LEVELS) if level not in PUZZLES]
THIRD_WORLD = 2 * REGION_LEVELS
WINDFALL = NAMES.index("n1-3-windfall")  # paved with apples, so even a short snake grows long
TRIES = range(10)


def each(levels):
    return pytest.mark.parametrize("level", levels, ids=NAMES.__getitem__)


def start(level):
    return Attempt(shipped(level), level + 1)


def tries(level):
    """Only a rival differs from one try to the next."""
    return TRIES if level in DUELS else [0]


def is_won_within(steps, rules, seed, **choices):
    solver = Solver(rules, seed, limit=200_000, **choices)
    for _ in solver.solve():
        if 0 < len(solver.route) <= steps:
            break
    return 0 < len(solver.route) <= steps


def beside(grid, index):
    return [cell for way in range(4) if (cell := grid.neighbour(index, way)) >= 0]


def twists_of(level):
    return {twist.name for twist in twists.TWISTS if getattr(shipped(level), twist.name)}


def test_there_are_sixty_levels_with_a_name_and_a_proof_each():
    assert len({shipped(level).level.name for level in range(LEVELS)}) == len(NAMES) == 60
    assert sorted(path.stem for path in proofs.FOLDER.iterdir()) == NAMES


@each(range(LEVELS))
def test_a_level_has_what_its_place_calls_for(level):
    rules = shipped(level)
    world = level % FIRST_NIGHT // REGION_LEVELS
    assert (rules.width, rules.height, rules.region) == (16, 10, world + 1)
    assert len(rules.level.name) <= 15
    assert rules.level.has(GOLD)
    assert rules.buried == (level >= FIRST_NIGHT and level in MOVING and level not in ROOMS_TO_FILL)
    assert rules.puzzle == (level in PUZZLES)
    assert bool(rules.rival) == (level in DUELS)
    assert rules.boss == (world + 1 if level in DUELS else 0)
    assert (not rules.goal) == (level in ROOMS_TO_FILL)
    assert rules.level.has(SHUT) != (level in DUELS or level in ROOMS_TO_FILL)
    assert not twists_of(level) & set(TWISTS[world + 1 :])


def test_the_first_level_has_only_apples_and_an_exit_and_then_one_thing_comes_at_a_time():
    known = twists_of(0)
    assert known == {"goal"}
    assert set(shipped(0).level.cells) == {EMPTY, FRUIT, GOLD, SHUT}  # gold is the third star
    for level in range(1, LEVELS):
        new = twists_of(level) - known - {"boss", "longer_wins", "gentle"}
        assert len(new) <= 1, NAMES[level]
        if level in range(REGION_LEVELS, FIRST_NIGHT, REGION_LEVELS):
            assert new == {TWISTS[level // REGION_LEVELS]}
        known |= new


@each(range(LEVELS))
def test_the_proof_wins_the_crown_on_the_shipped_level(level):
    attempt = start(level)
    playback = Playback(proofs.proof(level))
    for turn, presses in zip(proofs.turns(level), playback.replay.steps, strict=True):
        assert not attempt.game.world.result
        if attempt.rival:
            attempt.rival.steer()
        assert [LETTERS[way] if way >= 0 else "" for way in attempt.step(turn)] == list(presses)
        playback.step()
        assert playback.world.grid.cells == attempt.game.world.grid.cells
    assert attempt.is_won()
    assert stars_of(attempt.game) == ALL_STARS


def test_a_perfect_run_is_long_and_so_are_the_snakes_of_the_night():
    runs = [perfect_run(level) for level in range(LEVELS)]
    assert sum(ms for ms, _ in runs) >= 25 * 60_000
    assert sum(longest >= 40 for _, longest in runs[FIRST_NIGHT:]) >= 10


@each(range(LEVELS))
def test_the_par_leaves_slack(level):
    rules = shipped(level)
    ratio = rules.par / len(proofs.turns(level))
    if rules.puzzle:
        assert 1.1 <= ratio <= 1.2
    else:
        assert ratio >= 1.25
        assert ratio <= 2 or rules.rival  # a duel's proof knows what the rival will do


@each(MOVING)
def test_a_level_needs_no_quick_fingers(level):
    """Presses are 200 ms apart or more, and by day never on two steps running."""
    times = accumulate(proofs.step_times(level))
    presses = [ms for ms, turn in zip(times, proofs.turns(level), strict=True) if turn >= 0]
    assert min(later - earlier for earlier, later in pairwise(presses)) >= 200
    if level < FIRST_NIGHT:
        assert not any(min(pair) >= 0 for pair in pairwise(proofs.turns(level)))


@each(MOVING)
def test_left_alone_the_snake_survives_two_seconds(level):
    steps = 2000 // STEP_MS[shipped(level).speed - 1]
    for retry in tries(level):
        world = play(level, idle, retry, steps).game.world
        assert (world.steps, world.snakes[0].alive) == (steps, True)


@each(range(THIRD_WORLD, LEVELS))
def test_past_the_second_world_heading_for_the_nearest_food_wins_no_crown(level):
    assert ALL_STARS not in [stars(play(level, steer, retry)) for retry in tries(level)]


@pytest.mark.parametrize("end", [FIRST_NIGHT, LEVELS], ids=["day", "all"])
def test_past_the_second_world_heading_for_the_nearest_food_clears_a_third_at_most(end):
    levels = [level for level in MOVING if THIRD_WORLD <= level < end and level not in DUELS]
    assert sum(play(level, steer).is_won() for level in levels) <= len(levels) / 3


@each([level for level in MOVING if shipped(level).runaway or start(level).game.fruits()])
def test_an_apple_cannot_run_or_fall_into_a_dead_end(level):
    grid = start(level).game.world.grid
    solid = (WALL, ROCK, SHUT)
    for index, kind in enumerate(grid.cells):
        if kind in (EMPTY, FRUIT, GOLD, KEY, KEY + 1, DOOR, DOOR + 1):
            ways = [cell for cell in beside(grid, index) if grid.cells[cell] not in solid]
            assert len(ways) > 1, divmod(index, grid.width)


@each([level for level in MOVING if start(level).game.fruits()])
def test_no_apple_that_falls_by_chance_can_be_cut_off_by_holes(level):
    grid = start(level).game.world.grid
    cells = shipped(level).level.cells
    reached = [shipped(level).level.body[0]]
    for index in reached:
        for cell in beside(grid, index):
            if cells[cell] not in (WALL, ROCK, CRACK, SHUT) and cell not in reached:
                reached.append(cell)
    assert {index for index, kind in enumerate(cells) if kind == EMPTY} <= set(reached)


@each(ROOMS_TO_FILL)
def test_a_room_has_a_round_tour_so_it_can_be_filled_wherever_the_apples_fall(level):
    attempt = start(level)
    grid = attempt.game.world.grid
    first = attempt.game.world.snakes[0].head
    floor = {index for index, kind in enumerate(grid.cells) if kind != WALL} - set(grid.twins)
    near = {index: floor.intersection(beside(grid, index)) for index in floor}

    def closes(cell, left):
        if not left:
            return first in near[cell]
        return any(
            all(len(near[other] & (left | {first})) > 1 for other in near[cell] & left - {step})
            and closes(step, left - {step})
            for step in near[cell] & left
        )

    assert closes(first, floor - {first})


@each(DUELS)
def test_an_arena_is_even(level):
    cells = shipped(level).level.cells
    ground = [kind if kind in (WALL, ROCK, KEY) else EMPTY for kind in cells]
    assert ground == ground[::-1]


@each(DUELS)
def test_spinning_on_the_spot_beats_no_boss(level):
    for spin in (spin_left, spin_right):
        assert not any(play(level, spin, retry).is_won() for retry in TRIES)


def test_each_boss_is_harder_than_the_last_and_the_last_is_still_fair():
    wins = [len(stand_in_wins(shipped(level), level + 1, 80)) for level in DUELS]
    assert all(earlier > later for earlier, later in pairwise(wins)), wins
    assert wins[0] >= 64
    assert wins[-1] >= 8


@each(DAY_PUZZLES)
def test_a_puzzle_is_shorter_without_its_golden_apple(level):
    assert is_won_within(len(proofs.turns(level)) - 8, shipped(level), level + 1)


@each([level for level in NIGHT_PUZZLES if level != WINDFALL])
def test_a_night_puzzle_turns_on_the_body(level):
    """A snake of three cells that grows as usual has a much shorter way."""
    rules = shipped(level)
    rules.growth = 0
    del rules.level.body[3:]
    assert is_won_within(len(proofs.turns(level)) - 10, rules, level + 1, stars=True)


@each([0, DUELS[1]])
def test_the_solver_writes_a_replay_that_wins(level):
    rules = shipped(level)
    solver = Solver(rules, level + 1, stars=True, limit=20_000)
    for _ in solver.solve():
        pass
    playback = Playback(replay_of(rules, level + 1, solver.route))
    outcome = playback.play_to_end()
    assert outcome["result"] != "playing"
    assert outcome["snakes"][0]["alive"]
    assert playback.game.has_gold
