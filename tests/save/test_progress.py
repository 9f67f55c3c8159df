"""Stars, medals and the newer options, as they are stored."""

import random

import pytest

from snake.game.game import Game
from snake.game.modes import rules_of
from snake.game.rules import CUSTOM, WRAP, custom_twists
from snake.options import MODES, OPTIONS, switch_of
from snake.save import records
from snake.save.compaction import clear_records, record_keys
from snake.save.option_values import Options
from snake.save.progress import LEVELS, Journey, Progress
from snake.save.store import JOURNEY_KEY, OPTIONS_KEY, PAUSED_KEY, PROGRESS_KEY, STARS_KEY, Store
from support.flash import Rp2
from support.solo_play import begin, play


def test_the_stored_bytes_are_those_in_the_manual():
    feats = Journey(Store(Rp2()))
    game = begin(par=5)
    game.has_gold = True
    game.world.steps = 4
    feats.cards = 2
    feats.note_level(1, game)
    feats.note_round(WRAP, game, 0)
    assert feats.changes() == {
        STARS_KEY: b"\0\7",
        PROGRESS_KEY: b"\0\0\3",
        JOURNEY_KEY: b"\2\0\0\0\0\0\4\x80",
    }


def test_stars_and_feats_outlast_any_number_of_records_and_pauses():
    nvm = Rp2()
    store = Store(nvm)
    kept = {STARS_KEY: b"\7" * LEVELS, PROGRESS_KEY: b"\xff" * 34}
    store.put(kept)
    for first in range(256, 1256, 50):
        store.put(dict.fromkeys(range(first, first + 50), b"123"))
        store.put({PAUSED_KEY: bytes([first & 255]) * 2048})
    assert 0 < len(record_keys(store)) < 1000
    clear_records(store)
    assert Progress(Store(nvm)).changes() == kept


@pytest.mark.parametrize("seed", range(20))
def test_any_stored_bytes_read_as_feats_that_can_be_added_to(seed):
    dice = random.Random(seed)
    store = Store(Rp2())
    store.put(
        {key: dice.randbytes(dice.randrange(60)) for key in (STARS_KEY, PROGRESS_KEY, JOURNEY_KEY)}
    )
    feats = Journey(store)
    before = feats.star_count()
    for level in range(LEVELS):
        feats.note_level(level, begin(rival=1))
    store.put(feats.changes())
    again = Progress(store)
    assert max(before, LEVELS) <= again.star_count() <= 3 * LEVELS
    assert all(0 <= again.medal(mode)[0] <= 3 for mode in range(len(MODES)))


@pytest.mark.parametrize("seed", range(20))
def test_any_option_bytes_give_a_custom_game_with_a_record_of_its_own(seed):
    dice = random.Random(seed)
    values = bytes(dice.choice((0, 1, 1, 2, 255)) for _ in range(dice.randint(10, 40)))
    store = Store(Rp2())
    store.put({OPTIONS_KEY: bytes((len(values) + 1, CUSTOM)) + values})
    chosen = Options(store.get(OPTIONS_KEY))
    assert all(chosen[option] < len(option.labels) for option in OPTIONS)
    mode, bits = records.settings_of(records.key_of(chosen))[:2]
    assert mode == CUSTOM
    switches = values.ljust(32, b"\0")[16:32]  # they are options 17 to 32, and these begin at 1
    assert [bits >> place & 1 for place in range(16)] == [value == 1 for value in switches]
    for twist in custom_twists():
        assert chosen[switch_of(twist)] == bits >> twist.switch & 1
    game = Game(rules_of(chosen, 16, 10))
    game.begin(seed)
    play(game, 60)
    assert game.eaten
