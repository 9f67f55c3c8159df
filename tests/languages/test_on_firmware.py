"""Languages on stock firmware, against the simulator."""

import io

import pytest
from PIL import Image

from support import firmware, tour
from support.bots import LESSON
from support.crowded import Unit, fault
from support.drives import put
from support.game_drive import HEAP_PROBE, READ_HEAP, heap_readings


@pytest.fixture(autouse=True)
def _needs_firmware():
    firmware.require_firmware()


@pytest.mark.parametrize("code", ["ar", "bn"])
def test_the_title_help_and_a_result_are_as_in_the_simulator(code):
    unit, shots = Unit(language=code), {}
    with unit.guide() as guide:

        def shoot(name):
            guide.steps.append(f"shot {name}.png")
            shots[f"{name}.png"] = guide.shot()

        guide.expect("snake: title")
        shoot("title")
        guide.choose("Help", "menu help")
        shoot("help")
        guide.back("snake: title")
        guide.choose("Play", "snake: over")
        shoot("result")
    run = unit.run(guide.steps)
    assert not fault(run)
    for name, shot in shots.items():
        assert Image.open(io.BytesIO(run.shots[name])).convert("RGB").tobytes() == shot.tobytes()


def test_a_moving_snake_allocates_nothing_in_bengali():
    steps = ["until snake: title", "tap a", "until snake: play", READ_HEAP, "wait 800", READ_HEAP]
    run = Unit(language="bn").run([*steps, "until snake: over"], HEAP_PROBE)
    _, (_, garbage) = heap_readings(run)
    assert garbage == 0


@pytest.mark.parametrize("code", ["", "bn"])
def test_the_deepest_text_fits_a_samd51s_stack(code):
    """Accented names are first met in the middle of drawing a menu, and so are phrases."""
    firmware.require_firmware("pybadge")
    name = "Zoë"
    files = {f"bots/{name}.py": LESSON[-1], f"mazes/{name}/{name}.txt": f"{name}\n..>."}

    class Accented(Unit):
        def install(self, drive, *arguments):
            put(super().install(drive, *arguments), files)
            return drive

    def journey(guide):
        guide.choose("Versus", "menu versus")
        guide.set("Snake 2", name)
        guide.choose("Start", "round over")
        guide.choose("Quit", "menu versus")
        guide.back("snake: title")
        guide.choose("Mode", "menu mode")
        guide.set("Mode", "Mazes")
        guide.set("Maze", name, "left")
        guide.back("snake: title")
        guide.choose("Mode", "menu mode")
        guide.choose("Play", "menu pack")
        guide.taps("a")
        guide.expect("snake: play")
        tour.pause(guide)
        guide.choose("Resume", "snake: over")

    unit = Accented("pybadge", language=code)
    assert not fault(unit.run(unit.steps(journey)))
