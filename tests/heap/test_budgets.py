"""Every screen keeps to its line of budgets.txt, which also says how to add one.

The compiled game is played on 32-bit MicroPython, as a PicoSystem with a full save. A figure is
the heap in use after a collection, counted from before the game's first import, at the fuller of
two visits in one sitting. This heap is large, so the test sees neither fragmentation nor what is
held for only a moment: benchmarks/memory.py does.

The figures err on the high side of firmware's. These are KiB on one short walk, here and on an
emulated Pico with CircuitPython 10 and the same size of screen (support/heap_probe.py). They agree
to 2 KiB once a round has been played; before that, pages read 9 to 11 KiB higher here.

            title   help  options  moving  paused  result  versus  five moving
    here    104.5  109.1     95.2   105.7   106.4   112.7    98.9        112.5
    Pico     95.3   99.3     84.3   104.5   105.1   111.4    97.0        111.3
"""

from contextlib import closing
from dataclasses import replace

import pytest

from heap import table, walk
from heap.boards import ROOT, Boards, installed
from snake_desktop.install.compiling import compile_file, compiled_name

ADVICE = "If the growth is meant, run `python tests/heap/figures.py --write`."
TITLE = table.Screen("title", 0, ["home"])
SHORT_WALK = [
    TITLE,
    table.Screen("map", 0, ["choose Adventure"]),
    table.Screen("help", 0, ["home", "choose Help"]),
    replace(TITLE, name="title after all"),
]


@pytest.fixture(scope="module")
def short_table():
    """The short walk, with the budgets that `figures.py --write` would give it."""
    figures = walk.measure(SHORT_WALK, installed())
    screens = [replace(each, kib=table.budget_for(figures[each.name])) for each in SHORT_WALK]
    assert not table.faults(screens, figures)
    return screens


def faults_with(screens, file, added):
    """Return the faults of a game in which some code has been added to the end of a file."""
    game = dict(installed())
    game[compiled_name(file)] = compile_file(file, (ROOT / file).read_bytes() + added.encode())
    return "\n".join(table.faults(screens, walk.measure(screens, game)))


def test_every_screen_is_reached_and_keeps_to_its_budget():
    screens = table.read()
    if found := table.faults(screens, walk.measure_least(screens, installed())):
        pytest.fail("\n".join([*found, ADVICE]), pytrace=False)


def test_every_route_and_every_phase_has_a_budget():
    with closing(Boards(installed())) as boards:
        routes = set(boards.own.ask("routes").split())
    phases = {f"play {phase}" for phase in walk.PHASES.values()}
    wanted = routes - {"play", "theme"} | phases | {"error"}  # a theme shows nothing of its own
    missing = wanted - {screen.place for screen in table.read()}
    assert not missing, f"add a line to {table.PATH.name} for each"


def test_a_scene_that_stays_loaded_is_caught(short_table):
    kept = 'ALWAYS += ("snake.scenes.adventure",)\n'
    report = faults_with(short_table, "lib/snake/memory.py", kept)
    _, largest, scenes = report[report.index("`help` holds") :].splitlines()[:3]
    assert "snake.engine" in largest
    assert "snake.scenes.adventure" in scenes


def test_a_leak_of_4_kb_a_visit_is_caught_however_loose_the_budgets(short_table):
    leak = """
import snake
def show(self):
    snake.hoard = getattr(snake, "hoard", None), bytearray(4000)
    super(Help, self).show()
Help.show = show
"""
    assert "`help` holds" in faults_with(short_table, "lib/snake/scenes/help.py", leak)
    loose = [replace(screen, kib=999) for screen in short_table]
    assert "Something leaks" in faults_with(loose, "lib/snake/scenes/help.py", leak)


@pytest.mark.parametrize(
    ("step", "cause"),
    [("choose Hlep", "title has no row `Hlep`"), ("choose Options", "never leads to help")],
)
def test_steps_that_miss_their_screen_say_so(step, cause):
    with pytest.raises(walk.LostError, match=f"`help` is never reached: .*{cause}"):
        walk.measure([table.Screen("help", 0, [step])], installed())
