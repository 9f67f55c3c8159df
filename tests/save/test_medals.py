"""Gold needs a game that is hard enough, and a medal that is won stays."""

import struct

import pytest

from snake.engine import WON
from snake.game.rules import CAMPAIGN, CLASSIC, WRAP
from snake.save.progress import Progress
from snake.save.store import PROGRESS_KEY, Store
from support.flash import Rp2
from support.solo_play import begin


def played(store, mode, length=3, cleared=0, won=False, **rules):
    """Count a round, and return the mode's medal as it is then stored."""
    game = begin(**rules)
    game.world.snakes[0].length = length
    if won:
        game.world.result = WON
    progress = Progress(store)
    progress.note_round(mode, game, cleared)
    store.put(progress.changes())
    return Progress(store).medal(mode)[0]


@pytest.mark.parametrize(
    ("speed", "fruits", "medal"), [(1, 5, 2), (3, 1, 2), (9, 3, 2), (4, 1, 3), (9, 1, 3)]
)
def test_gold_needs_speed_4_and_one_fruit(speed, fruits, medal):
    assert played(Store(Rp2()), CLASSIC, 60, speed=speed, fruits=fruits) == medal


def test_an_easy_length_and_a_hard_round_do_not_add_up_to_gold():
    store = Store(Rp2())
    assert played(store, CLASSIC, 90, speed=1) == 2
    assert played(store, CLASSIC, 59) == 2
    assert played(store, WRAP, 60) == 3
    assert played(store, CLASSIC, 60) == 3
    assert played(store, CLASSIC, 99, speed=1) == 3


def test_gold_from_a_release_that_gave_it_at_any_speed_stays():
    store = Store(Rp2())
    store.put({PROGRESS_KEY: struct.pack("<9H", 60, 0, 0, 0, 0, 0, 0, 0, 8)})
    assert played(store, CLASSIC, 70, speed=1, fruits=5) == 3
    assert played(store, CAMPAIGN, cleared=8, won=True, speed=1) == 3


def test_the_campaigns_gold_needs_every_maze_to_be_hard_enough():
    store = Store(Rp2())
    for easy_maze, wanted in ((1, 2), (5, 2), (8, 2), (None, 3)):
        for maze in range(1, 9):
            played(store, CAMPAIGN, cleared=maze - 1, speed=1)  # a life lost counts for nothing
            speed = 1 if maze == easy_maze else 4
            medal = played(store, CAMPAIGN, cleared=maze, won=True, speed=speed)
        assert medal == wanted


@pytest.mark.parametrize(
    ("longest", "rules", "words"),
    [
        (3, {"speed": 1}, "Length 3/15"),
        (30, {}, "Length 3/60"),
        (30, {"speed": 1}, "Gold needs speed 4"),
        (30, {"fruits": 3}, "Gold needs 1 fruit"),
        (60, {}, ""),
    ],
)
def test_a_result_says_what_the_next_medal_needs(longest, rules, words):
    store = Store(Rp2())
    played(store, CLASSIC, longest)
    assert Progress(store).next_medal(CLASSIC, begin(**rules))[1] == words
