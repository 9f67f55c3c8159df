"""The ways in which a release ran out of memory, and what happens if memory still runs out."""

import io
from functools import partial

import pytest
from PIL import Image

from snake.game.rules import MAZES
from snake.options import MAZE, MODE, SEATS, SMALL
from snake.save import records
from support import firmware, tour
from support.crowded import CODE_PY, Unit, ballast, fault

WIO = "seeeduino_wio_terminal"
OWN_MAZE = {MODE: MAZES, MAZE: records.OWN_MAZE, SMALL: 1}
FOUR_HARD = dict.fromkeys(SEATS, 3)
# A key on the console fills the heap, for good. The game's next allocation really fails.
FILL_ON_KEY = """
import supervisor, time
from snake.start import Program

hoard = None
restarted = supervisor.runtime.run_reason == supervisor.RunReason.SUPERVISOR_RELOAD
program = Program()
while (wait_ms := program.run_once()) is not None:
    if not hoard and supervisor.runtime.serial_bytes_available and not restarted:
        print("filling")
        try:
            while True:
                hoard = hoard, bytearray(100)
        except MemoryError:
            pass
    time.sleep(wait_ms / 1000)
"""


def quit_a_match(guide):
    guide.choose("Versus", "menu versus")
    tour.start_and_quit(guide)
    guide.back("snake: title")


def visit_and_start(guide):
    tour.read_pages(guide)
    for page in ("Options", "Mode"):
        guide.choose(page, "menu " + page.lower())
        guide.back("snake: title")
    guide.choose("Versus", "menu versus")
    guide.choose("Link", "looking for players")
    guide.back("menu versus")
    guide.choose("Start", "snake: play")


def save_options(guide):
    guide.choose("Mode", "menu mode")
    guide.set("Speed", "5")
    guide.back("snake: title")


LOSE_QUIT_LINK = tour.lose_a_round, quit_a_match, tour.open_the_lobby
CASES = {
    "wio_loses_then_quits_a_match": (Unit(WIO), tour.lose_a_round, quit_a_match),
    "pybadge_five_snakes_then_link": (Unit("pybadge", options=FOUR_HARD), *LOSE_QUIT_LINK),
    "picopad_heap_five_snakes_then_link": (Unit(kib=151, options=FOUR_HARD), *LOSE_QUIT_LINK),
    "every_page_then_a_match_on_a_maze_file": (Unit(options=OWN_MAZE), visit_and_start),
    "a_match_then_clearing_430_records": (
        Unit(records=430, mazes=50),
        quit_a_match,
        tour.clear_records,
    ),
    "guest_in_a_match_of_five": (
        Unit(kib=135, options={SMALL: 1}),
        partial(tour.play_linked, hosts=["2: "]),
    ),
    "four_hard_rivals_on_a_maze_file": (Unit(kib=135, options=OWN_MAZE | FOUR_HARD), quit_a_match),
    "records_and_mode_with_500_mazes": (
        Unit(kib=135, records=430, mazes=500),
        tour.read_pages,
        tour.choose_the_most,
    ),
    "an_expedition_at_the_floor": (Unit(kib=135), tour.go_on_an_expedition),
    "three_mods_and_a_theme_at_the_floor": (
        Unit(kib=135, records=430, mazes=50),
        tour.play_with_mods,
    ),
    "versus_at_the_floor": (Unit(kib=135), quit_a_match),
    "game_over_then_the_title_at_the_floor": (Unit(kib=135), tour.lose_a_round),
    # It needs the 20 KB of the Mode page back, which a stale word on the stack can hold.
    "pybadge_plays_every_mode_from_source": (
        Unit("pybadge", source=True, records=430, mazes=50),
        tour.read_pages,
        tour.change_options,
        tour.play_every_mode,
    ),
    "options_beside_430_records_at_the_floor": (Unit(kib=135, records=430, mazes=50), save_options),
}


@pytest.mark.parametrize("case", CASES)
def test_memory_does_not_run_out(case):
    unit, *legs = CASES[case]
    firmware.require_firmware(unit.board)
    steps = unit.steps(lambda guide: [leg(guide) for leg in legs])
    found = fault(unit.run(steps, limit=120_000))
    assert not found, found


def test_running_out_of_every_last_byte_in_play_restarts_and_says_so():
    firmware.require_firmware()
    steps = """until snake: title; tap a; tap up; until snake: play; wait 200
        type x; until filling; tap a; until snake: restarting; until snake: notice
        tap a; wait 2000"""
    # Moving needs no memory, so it is the pause that fails.
    run = Unit().run(steps, FILL_ON_KEY, limit=15_000)
    assert run.texts("MemoryError"), run.output
    *trouble, notice, then = run.texts("snake: ")[2:]
    assert trouble == ["snake: short of memory", "snake: restarting"], run.output
    assert "Memory ran out" in notice
    assert then == ("snake: pause" if "round is saved" in notice else "snake: title")


def test_a_heap_too_small_to_start_ends_on_the_error_page():
    firmware.require_firmware()
    code = ballast(72) + CODE_PY
    run = Unit().run("until snake: error; wait 8000; shot page.png", code, limit=30_000)
    restart, error = (text for text in run.texts("snake: ") if "short of memory" not in text)
    assert restart == "snake: restarting", run.output
    assert error.endswith("The board ran out of memory. Switch it off and on again."), run.output
    assert len(run.texts("Code done running")) == 1, run.output
    assert len(Image.open(io.BytesIO(run.shots["page.png"])).getcolors()) == 3  # two inks on black
