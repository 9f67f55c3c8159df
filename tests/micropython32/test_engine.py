"""The engine on a 32-bit MicroPython, where small ints and the heap are as they are on a board."""

import runpy
from pathlib import Path

import pytest

from snake.twists import TWISTS as EVERY_TWIST
from support import micropython32

HERE = Path(__file__).parent
LOCKED = "micropython.heap_lock, micropython.heap_unlock"


def micropython(*statements):
    return micropython32.run(HERE / "games.py", *statements)


def test_this_vm_would_notice_a_large_int_or_a_tuple():
    probe = """
def allocates(work, value):
    micropython.heap_lock()
    try:
        work(value)
    except MemoryError:
        return True
    finally:
        micropython.heap_unlock()
    return False
print(allocates(lambda n: n + 1, 5), allocates(lambda n: n + 1, 2**30 - 1))
print(allocates(lambda n: (n, n), 5))
"""
    assert micropython(probe) == ["False True", "True"]


@pytest.mark.parametrize(
    ("setting", "steps", "covered"),
    [
        ((20, 14, 1, False), 100_000, "ate [3, 4, 5, 6] rocks True"),
        ((20, 18, 5, True), 5_000, "ate [3] rocks False"),
        ((64, 64, 1, True), 4_000, "rocks True"),
        ((4, 4, 2, False), 2_000, "ate [3] rocks False"),
    ],
    ids=["solo", "five snakes", "largest field", "smallest field"],
)
def test_the_same_games_as_on_cpython_with_the_heap_locked(setting, steps, covered):
    expected = runpy.run_path(str(HERE / "games.py"))["run"](setting, steps)
    assert expected.endswith(covered)
    assert micropython("import games", f"print(games.run({setting}, {steps}, {LOCKED}))") == [
        expected
    ]


@pytest.mark.parametrize("snakes", [1, 3])
def test_no_twist_allocates_alone_or_with_all_the_others(snakes):
    names = [twist.name for twist in EVERY_TWIST]
    mortal = [name for name in names if name not in ("gentle", "goal", "match")]
    mixes = [*([name] for name in names), mortal, [name for name in names if name != "goal"]]
    settings = [(16, 14, snakes, True, twists) for twists in mixes]
    run = runpy.run_path(str(HERE / "games.py"))["run"]
    expected = [run(setting, 1000) for setting in settings]
    # These need a match, a duel, a level's map or an expedition to make a difference.
    idle = {"wrap", "match", "longer_wins", "boss", "buried", "perks"}
    plain = expected[names.index("wrap")]
    assert {
        name for name, outcome in zip(names, expected, strict=False) if outcome == plain
    } <= idle
    assert " 8] rocks True" in expected[-2]
    assert "alarm True" in expected[-1]
    lines = [f"print(games.run({setting}, 1000, {LOCKED}))" for setting in settings]
    assert micropython("import games", *lines) == expected


def test_no_trick_of_a_boss_allocates():
    duels = runpy.run_path(str(HERE / "games.py"))["duels"]
    expected = [str(duels(boss, 1000)) for boss in range(1, 6)]
    assert len(set(expected)) == 5
    lines = [f"print(games.duels({boss}, 1000, {LOCKED}))" for boss in range(1, 6)]
    assert micropython("import games", *lines) == expected


def test_a_puzzle_moves_and_undoes_as_on_cpython_with_the_heap_locked():
    _, undone, gold_lost = expected = runpy.run_path(str(HERE / "games.py"))["puzzle"](1500)
    assert undone > 100 and gold_lost > 1
    assert micropython("import games", f"print(games.puzzle(1500, {LOCKED}))") == [str(expected)]
