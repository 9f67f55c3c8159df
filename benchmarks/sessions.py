"""Runs on emulated firmware, each of which returns the figures that it measured."""

import tempfile
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

from snake.game.rules import WRAP
from snake.options import MODE
from snake_desktop.install.drive import Drive
from snake_desktop.install.installing import plan_install
from snake_desktop.install.payload import fill_folder, footprint
from snake_desktop.sim.device import Device
from snake_desktop.sim.settings import to_text
from support import firmware, tour
from support.crowded import CODE_PY, Unit, fault
from support.game_drive import HEAP_PROBE, READ_HEAP, heap_readings
from support.handhelds import I2C_OLED, SIX_BUTTONS

Figures = dict[str, float]
_PROGRAMS = Path(__file__).with_name("board")
_START = "until snake: title; tap a; until snake: play"
_SQUARE = "; ".join(f"tap {way}; wait 390" for way in ("up", "left", "down", "right"))
_NOTE_EYES = """
from snake import memory
from snake.scenes.play.field import Field

memory.ALWAYS += memory.PLAY  # or Field would be loaded afresh
draw = Field.draw_eyes
Field.draw_eyes = lambda *arguments: (draw(*arguments), print("eyes"))
"""


def run(
    code: str, steps: str | Sequence[str], unit: Unit | None = None, **emulator: Any
) -> firmware.Run:
    """Run the installed game with this code.py. Raises FirmwareError unless all goes well."""
    files = {"circuit.py": (_PROGRAMS / "circuit.py").read_bytes()}
    done = (unit or Unit()).run(steps, code, files=files, **{"limit": 180_000, **emulator})
    if found := fault(done):
        raise firmware.FirmwareError(found)
    return done


def _program(name: str) -> tuple[firmware.Run, Figures]:
    done = run((_PROGRAMS / name).read_text(encoding="utf-8"), "until Code done running")
    return done, _results(done)


def _results(done: firmware.Run) -> Figures:
    figures = {}
    for text in done.texts("result"):
        _, subject, *pairs = text.split()
        for key, value in (pair.split("=") for pair in pairs):
            figures[f"{subject}.{key}"] = float(value)
    return figures


def install() -> Figures:
    """Count what the installer writes on a Picopad, which has the smallest drive, in English."""
    with tempfile.TemporaryDirectory() as scratch:
        drive = Drive(Path(scratch))
        for step in plan_install(drive, "pajenicko_picopad", source=False, spare_packs=False):
            step.do()
        files, size = footprint(Path(scratch))
    return {"files": files, "clusters": size}


def frames() -> Figures:
    """Time steps and frames at several lengths and speeds, the floor and the tutorial design."""
    done, figures = _program("frames.py")
    (end,) = done.matching("result smooth100")
    start = [line for line in done.matching("snake: play") if line.ms < end.ms][-1]
    seconds = (end.ms - start.ms - 150) / 1000  # nothing moves until the first step
    figures["fps"] = (figures["smooth100.frames"] - 1) / seconds  # less the last step's one
    figures["bytes_per_second"] = end.spi_bytes / seconds
    if not figures["feast.won"]:
        raise RuntimeError("the run that should place the last fruit did not fill the field")
    return figures | _program("baselines.py")[1]


def oled(mhz: float) -> Figures:
    """Time rounds on an SSD1306 over I2C at this clock, with five fruits to eat."""
    settings = to_text(I2C_OLED | SIX_BUTTONS | {"SNAKE_DISPLAY_MHZ": mhz, "SNAKE_SEED": 3})
    with tempfile.TemporaryDirectory() as scratch:
        drive = fill_folder(Path(scratch), "homemade", settings)
        with Device(drive=drive) as device:
            bench = firmware.wired_as(device.board)
        (drive / "circuit.py").write_bytes((_PROGRAMS / "circuit.py").read_bytes())
        (drive / "code.py").write_bytes((_PROGRAMS / "pace.py").read_bytes())
        return _results(firmware.run(drive, limit=180_000, **bench))


def rivals() -> Figures:
    """Time matches with Hard rivals through the real scene."""
    figures = _program("rivals.py")[1]
    if figures["duel.fps"] <= 0:
        raise RuntimeError("no gliding frame was counted")
    return figures


def engine() -> Figures:
    """Weigh and time the engine alone."""
    return _program("engine.py")[1]


def _presses(done: firmware.Run) -> list[float]:
    return [event.ms for event in done.trace if event.kind == "press"]


def _drawing_after(done: firmware.Run, ms: float) -> tuple[float, float]:
    """Return when the next drawing began and ended, in ms after this time."""
    times = [event.ms for event in done.trace if event.kind == "window" and event.ms > ms]
    end = next((a for a, b in pairwise(times) if b - a > 200), times[-1])
    return times[0] - ms, end - ms


def waits() -> Figures:
    """Time the untouched game from outside: start-up, play, a pause, a retry and a menu move."""
    ways = ("down", "up") * 16
    done = run(
        CODE_PY,
        "until snake: title; tap a; tap up; until snake: play; wait 300; tap a; until snake: pause;"
        "wait 300; tap a; until snake: over; wait 500; tap a; until snake: over; wait 500;"
        "tap b; until snake: title; wait 500; tap up; wait 99; tap up; wait 99; tap up; wait 99;"
        "tap a; until menu options; wait 300;"
        + "".join(f"tap {way}; wait {400 + n * 7 % 17};" for n, way in enumerate(ways)),
    )
    play, _, pause, _, retry, *others = _presses(done)
    moves = others[-len(ways) :]  # at each phase of the loop's wait
    moving = done.matching("snake: play")[0].ms
    first, last = _drawing_after(done, retry)
    shown = done.matching("snake: pause")[0].ms
    writes = [event.ms for event in done.trace if event.kind == "flash"]
    return {
        "start": done.matching("snake: title")[0].ms - done.matching("code.py output")[0].ms,
        "to_moving": moving + _drawing_after(done, moving)[0] - play,
        "saved": max(ms for ms in writes if pause < ms < shown) - pause,
        "pause": shown - pause,
        "menu": sum(_drawing_after(done, press)[1] for press in moves) / len(moves),
        "retry": last - first,
        "retry_press": last,
    }


def _open_every_page(guide: Any) -> None:
    guide.rest_ms = 500
    for row in [row.words for row in guide.menu.rows if row.route[0] != "play"]:
        guide.choose(row, "snake: menu")
        guide.back("snake: title")
    guide.choose("Records", "menu records")
    guide.taps("a")
    guide.back("menu records")
    guide.back("snake: title")
    tour.open_the_lobby(guide)
    tour.lose_a_round(guide)
    guide.choose("Versus", "menu versus")
    tour.start_and_quit(guide)
    guide.back("snake: title")
    guide.choose("Options", "menu options")
    guide.choose("Hardware test", "hardware test")


def pages(language: str = "") -> Figures:
    """Time each way to a page, from the press until the page is on the screen."""
    unit = Unit(records=9, language=language)
    done = run(CODE_PY, unit.steps(_open_every_page), unit)
    presses = _presses(done)
    figures: Figures = {}
    for before, line in pairwise(done.matching("snake: ")):
        if line.text.split()[1] in ("title", "menu", "hardware"):
            way = " to ".join(_screen(each.text) for each in (before, line))
            # The next press may come in the same instant as the line, whose time is rounded.
            wait = line.ms - max(ms for ms in presses if ms < line.ms - 1)
            figures[way] = max(wait, figures.get(way, 0))
    return figures


def _screen(line: str) -> str:
    return line.removeprefix("snake: ").removeprefix("menu ").split()[0]


def eyes() -> Figures:
    """Time presses to the moment that the eyes have been drawn, at every phase of a step."""
    turns = "; ".join(f"tap {way}; wait 161" for way in ("up", "right") * 10)
    done = run(_NOTE_EYES + CODE_PY, f"{_START}; {turns}", Unit(options={MODE: WRAP}))
    drawn = zip(done.matching("eyes"), _presses(done)[1:], strict=True)
    return {"eyes": max(line.ms - ms for line, ms in drawn)}


def solo_heap() -> Figures:
    """Weigh a round that follows a pause and a game over, whose names stay in the heap."""
    first = f"{_START}; tap a; until snake: pause; wait 60; tap a; until snake: over; wait 400"
    second = f"tap a; until snake: play; {READ_HEAP}; {_SQUARE}; {_SQUARE}; {READ_HEAP}"
    _, (held, garbage) = heap_readings(run(HEAP_PROBE, f"{first}; {second}"))
    return {"heap": held, "garbage": garbage}


def match_heap() -> Figures:
    """Weigh a match with four Hard rivals, and then a linked one with three."""
    weigh = f"{READ_HEAP}; wait 600; {READ_HEAP}"

    def journey(guide: Any) -> None:
        guide.choose("Versus", "menu versus")
        tour.seat_rivals(guide)
        guide.choose("Start", "snake: play")
        guide.steps.append(weigh)
        tour.pause(guide)
        guide.choose("Quit", "menu versus")
        guide.back("snake: title")
        tour.play_linked(guide, [""], weigh)

    _, versus, _, link = heap_readings(run(HEAP_PROBE, Unit().steps(journey)))
    return {
        "versus.heap": versus[0],
        "versus.garbage": versus[1],
        "link.heap": link[0],
        "link.garbage": link[1],
    }
