import itertools
import random
from pathlib import Path

import pytest

from snake.engine import CRACK, CREATURE, DOOR, DOWN, FRUIT, GOLD, HOLE, LEFT, RIGHT, ROCK, UP, WALL
from snake.engine import KEY as KEY_A
from snake.game.match import Match
from snake.game.mazes import built_in
from snake.game.rules import Level, Rules
from snake.players.rival import Rivals
from snake.save import paused, resuming
from snake.save.backup import MOST_RECORD_BYTES
from snake.save.records import key_of_level
from snake.save.store import PAUSED_KEY, Store
from snake.twists import TWISTS
from support.drawn import begun, check_field, level_rules, random_rules
from support.flash import Rp2
from support.solo_play import begin, move, play, state

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAMPLES = {number: (FIXTURES / f"paused-{number}.bin").read_bytes() for number in (1, 2)}
KEY = 33554737
SWITCHES = [twist.name for twist in TWISTS if twist.name not in ("match", "goal")]
COMBINATIONS = random.Random(1).sample(list(itertools.product((0, 1), repeat=len(SWITCHES))), 40)

each_format = pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES.keys())


def twin_of(game):
    twin, key = resuming.unpack(paused.pack(game, KEY))
    assert key == KEY
    return twin


@pytest.mark.parametrize("seed", range(len(COMBINATIONS)))
def test_a_round_unpacks_identically_at_any_step_and_goes_on_alike(seed):
    dice = random.Random(seed)
    size = dice.choice([(16, 14), (20, 10), (26, 18), (17, 11)])
    game = begin(
        *size,
        seed=dice.choice([seed, -seed, 2**30 - 1, 10**12]),
        level=built_in(seed % 8, *size) if seed % 3 else None,
        fruits=dice.choice([1, 3, 5]),
        speed=dice.randint(1, 9),
        **dict(zip(SWITCHES, COMBINATIONS[seed], strict=True)),
    )
    while not game.world.result and game.world.steps < 200:
        twin = twin_of(game)
        assert state(twin) == state(game)
        play(game, 1)
        play(twin, 1)
        assert state(twin) == state(game)
    assert game.eaten >= 5


def test_every_counter_is_kept():
    game = begin(extras=1, rocks=1)
    game.slow_left, game.world.snakes[0].growth = 30, 2
    for number in range(len(game.counters)):
        game.counters[number] = 280 - number
    assert state(twin_of(game)) == state(game)


def test_a_level_may_have_rocks_of_its_own():
    level = built_in(0, 20, 14)
    level.cells[0] = ROCK
    game = begin(level=level, rocks=1)
    play(game, 60)
    assert game.world.grid.cells.count(ROCK) > 1
    assert state(twin_of(game)) == state(game)


def test_queued_turns_are_not_kept():
    game = begin()
    game.world.snakes[0].turn(DOWN)
    game.world.snakes[0].turn(LEFT)
    assert state(twin_of(game)) == state(begin())


def test_both_queued_turns_of_format_1_are_kept():
    data = bytearray(SAMPLES[1])
    heading = resuming.unpack(SAMPLES[1])[0].world.snakes[0].heading
    turns = [heading + 1 & 3, heading]
    data[32:34] = turns
    snake = resuming.unpack(bytes(data))[0].world.snakes[0]
    assert [snake.next_turn, snake.later_turn] == turns


def test_the_largest_round_takes_about_a_kilobyte():
    rows = [range(y * 52, y * 52 + 52)[:: -1 if y % 2 else 1] for y in range(36)]
    path = [index for row in rows for index in row]
    walls = bytearray(52 * 36)
    for index in path[-118:]:  # the fewest that take a whole bitmap
        walls[index] = WALL
    level = Level("\N{SNAKE}" * 32, walls, [2, 1, 0])
    game = begin(52, 36, level=level, rocks=1, fruits=5)
    game.clear(2**30 - 1)
    for index in path[-236:-118]:
        game.world.grid.put(index, ROCK)
    game.populate(path[:-241])
    assert (game.world.grid.free, game.world.grid.cells.count(FRUIT)) == (0, 5)
    data = paused.pack(game, KEY)
    assert 1000 < len(data) < 1200
    assert state(twin_of(game)) == state(game)
    assert len(paused.pack(begin(), KEY)) < 160  # each field of the rules adds a counter


@pytest.mark.parametrize("kinds", [2, 7, 13])
def test_the_most_crowded_level_fits_beside_all_else_that_nvm_holds_at_power_on(kinds):
    dice = random.Random(kinds)
    everything = [WALL, ROCK, FRUIT, GOLD, KEY_A, KEY_A + 1, DOOR, DOOR + 1, CRACK, HOLE]
    everything += range(CREATURE, CREATURE + 3)
    cells = bytearray(dice.choices(everything[:kinds], k=52 * 36))
    cells[:3] = bytes(3)
    game = begin(52, 36, level=Level("\N{SNAKE}" * 32, cells, [2, 1, 0]), puzzle=1)
    for index in range(3, 52 * 36, 3):
        game.world.grid.put(index, HOLE if cells[index] == CRACK else 0)
    game.world.steps = 600
    game.moves = bytearray(dice.choices(range(4), k=600))
    twin = twin_of(game)
    assert (twin.world.grid.cells, twin.rules.level.cells) == (game.world.grid.cells, cells)
    assert twin.moves == game.moves

    store = Store(Rp2())
    store.put(dict.fromkeys(range(256, 256 + MOST_RECORD_BYTES // 9), b"123"))
    store.put(dict.fromkeys((1, 2, 4, 5, 6, 8, 10, 11), bytes(50)))
    assert store.put({PAUSED_KEY: paused.pack(game, KEY)})


def test_a_contests_parts_go_with_the_round_and_read_without_it():
    parts = {paused.RECORD_NAME: b"n" * 300, 200: b"\0\1"}
    data = paused.pack(begin(), KEY, parts)
    assert resuming.parts_of(data) == resuming.parts_of(data[:330]) == parts
    assert state(resuming.unpack(data)[0]) == state(begin())
    assert [resuming.parts_of(sample) for sample in SAMPLES.values()] == [{}, {}]


@pytest.mark.parametrize("seed", range(6))
def test_a_match_unpacks_identically_also_once_snakes_have_left(seed):
    twists = dict.fromkeys(("crumble", "portals", "patrol", "keys", "rocks"), seed % 2)
    match = Match(Rules(**twists), 5, seed)
    match.begin_round()
    game = match.game
    game.world.steps = 380
    rivals = Rivals(game.world, bytes((1, 2, 3, 1, 2)), seed)
    rivals.restart()
    gone = 0
    while not game.world.result:
        twin = twin_of(game)
        gone = sum(not snake.alive for snake in twin.world.snakes)
        rivals.steer()
        for snake, copy in zip(game.world.snakes, twin.world.snakes, strict=True):
            copy.next_turn = snake.next_turn
        assert game.step() == twin.step()
        assert twin.world.grid.cells == game.world.grid.cells
        assert (twin.trail, twin.counters, twin.alarm) == (game.trail, game.counters, game.alarm)
    assert gone


@pytest.mark.parametrize(("version", "cause"), [(0, "damaged"), (4, "newer"), (255, "newer")])
def test_another_version_is_refused(version, cause):
    for rest in (SAMPLES[2][1:], b""):
        with pytest.raises(ValueError, match=cause):
            resuming.unpack(bytes([version]) + rest)


def test_a_match_of_one_snake_is_refused():
    with pytest.raises(ValueError, match="damaged"):
        twin_of(begin(match=1))


@pytest.mark.parametrize(("number", "expected_key"), [(1, 0), (2, KEY)])
def test_the_stored_samples_still_read_as_the_same_round(number, expected_key):
    game, key = resuming.unpack(SAMPLES[number])
    assert key == expected_key
    assert (game.rules.level.name, game.world.steps, game.rules.goal) == ("Rails", 98, 90)
    assert (game.score, game.world.snakes[0].body()[:2]) == (62, [39, 19])
    game.world.snakes[0].forget_turns()
    assert state(game) == state(resuming.unpack(SAMPLES[2])[0]) == state(twin_of(game))


@each_format
def test_every_shortened_or_lengthened_form_is_refused(sample):
    for broken in [sample[:length] for length in range(len(sample))] + [sample + b"\0"]:
        with pytest.raises(ValueError, match="damaged"):
            resuming.unpack(broken)


@pytest.mark.parametrize("key", [0, 255, 256 + (6 << 24), key_of_level(60), 2**32 - 1])
def test_a_key_that_names_no_mode_or_level_is_refused(key):
    assert resuming.unpack(paused.pack(begin(), key_of_level(59)))
    with pytest.raises(ValueError, match="damaged"):
        resuming.unpack(paused.pack(begin(), key))


def test_a_body_keeps_the_way_that_it_took_where_a_portal_makes_two():
    game = begun(level_rules("...1...", "..>....", "....1..", "......@"))
    for way in (RIGHT, UP):
        game.world.snakes[0].turn(way)
        move(game)
    snake = game.world.snakes[0]
    assert (snake.body(), snake.heading) == ([11, 10, 9], UP)
    assert state(twin_of(game).world) == state(game.world)


def twisted_samples():
    dice = random.Random(2)
    games = [begun(random_rules(dice, gentle=seed % 2), seed) for seed in range(12)]
    for game in games:
        play(game, 12)
    return [paused.pack(game, KEY) for game in games if not game.world.result]


@pytest.mark.parametrize("samples", [[SAMPLES[1]], [SAMPLES[2], *twisted_samples()]], ids="12")
def test_damage_is_refused_or_gives_a_round_that_plays_packs_and_restarts(samples):
    dice = random.Random(4)
    accepted = 0
    for _ in range(2500):
        data = bytearray(dice.choice(samples))
        for _ in range(dice.randint(1, 3)):
            value = dice.choice([0, 1, 255, dice.randrange(8), dice.randrange(256)])
            data[dice.randrange(len(data))] = value
        try:
            game, _ = resuming.unpack(bytes(data))
        except ValueError as error:
            assert str(error).startswith("the paused game is")
            continue
        accepted += 1
        world = game.world
        play(game, 5)
        assert game.step_ms() >= 50
        check_field(world)
        assert world.result or twin_of(game).world.grid.cells == world.grid.cells
        game.begin(game.seed)
        move(game)
    assert 100 < accepted < 2400
