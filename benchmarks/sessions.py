"""Runs on emulated firmware, each of which returns the figures that it measured."""

import shutil
import tempfile
from itertools import pairwise
from pathlib import Path
from typing import Any

from snake import choices
from support import firmware, link_steps
from support.game_drive import HEAP_PROBE, READ_HEAP, game_drive, heap_readings, nvm_with

Figures = dict[str, float]
_PROGRAMS = Path(__file__).with_name("board")
_READY_MS = 700
_START = "until snake: title; tap a; until snake: play"
_SQUARE = "; ".join(f"tap {way}; wait 390" for way in ("up", "left", "down", "right"))


def run(
    code: str | None, steps: str, options: dict[int, int] | None = None, **emulator: Any
) -> firmware.Run:
    """Run the installed game, or other code in its place, with these options saved."""
    with tempfile.TemporaryDirectory() as scratch:
        drive = Path(scratch, "drive")
        game_drive(drive, code, emulator.pop("seed", 3))
        (drive / "mazes").mkdir()
        (drive / "mazes" / "own.txt").write_text("#....#\n..>...\n")
        shutil.copy(_PROGRAMS / "circuit.py", drive)
        nvm = Path(scratch, "nvm")
        if options:
            nvm.write_bytes(nvm_with(options))
        if emulator.pop("linked", False):
            emulator["peer"] = drive
        return firmware.run(drive, steps, nvm=nvm, **{"limit": 120_000, **emulator})


def _program(name: str) -> tuple[firmware.Run, Figures]:
    done = run((_PROGRAMS / name).read_text(encoding="utf-8"), "until Code done running")
    figures = {}
    for text in done.texts("result"):
        _, subject, *pairs = text.split()
        for key, value in (pair.split("=") for pair in pairs):
            figures[f"{subject}.{key}"] = float(value)
    return done, figures


def frames() -> Figures:
    """Time steps and frames at several lengths and speeds."""
    done, figures = _program("frames.py")
    (end,) = done.matching("result smooth100")
    start = [line for line in done.matching("snake: play") if line.ms < end.ms][-1]
    seconds = (end.ms - start.ms - 150) / 1000  # nothing moves until the first step
    figures["fps"] = (figures["smooth100.frames"] - 1) / seconds  # less the first, still one
    figures["bytes_per_second"] = end.spi_bytes / seconds
    if not figures["feast.won"]:
        raise RuntimeError("the run that should place the last fruit did not fill the field")
    return figures


def baselines() -> Figures:
    """Time the floor and the tutorial design."""
    return _program("baselines.py")[1]


def rivals() -> Figures:
    """Time four Hard rivals and an Easy one through the real scene, at 100 ms a step."""
    return _program("rivals.py")[1]


def engine() -> Figures:
    """Weigh and time the engine alone."""
    return _program("engine.py")[1]


def _drawing_after(done: firmware.Run, press: firmware.Event) -> tuple[float, float]:
    """Return when the drawing that follows a press began and ended, in ms after it."""
    times = [event.ms for event in done.trace if event.kind == "window" and event.ms > press.ms]
    end = next((a for a, b in pairwise(times) if b - a > 200), times[-1])
    return times[0] - press.ms, end - press.ms


def responses() -> Figures:
    """Time the untouched game from outside: start-up, a menu move, a pause and a retry."""
    done = run(
        None,
        "until snake: title; wait 2500; tap down; wait 403; tap up; wait 400; tap a;"
        "until snake: play; wait 300; tap a; until snake: pause; wait 300; tap a;"
        "until snake: over; wait 500; tap a; until snake: over; wait 500;"
        "tap b; until snake: title",
    )
    down, up, play, pause, _, retry, leave = (
        event for event in done.trace if event.kind == "press"
    )
    first, last = _drawing_after(done, retry)
    return {
        "start": done.matching("snake: title")[0].ms - done.matching("code.py output")[0].ms,
        "menu": max(_drawing_after(done, press)[1] for press in (down, up)),
        "pause": done.matching("snake: pause")[0].ms - pause.ms,
        "retry": last - first,
        "retry_press": last,
        "first_play": done.matching("snake: play")[0].ms - play.ms - _READY_MS,
        "to_title": done.matching("snake: title")[1].ms - leave.ms,
    }


def eyes() -> Figures:
    """Time presses to the moment that the eyes have been drawn, at every phase of a step."""
    code = (
        "from snake.start import main\n"
        "from snake.ui.glide import Glide\n"
        "draw = Glide.draw_eyes\n"
        "Glide.draw_eyes = lambda glide, snake: (draw(glide, snake), print('eyes'))\n"
        "main()\n"
    )
    turns = "; ".join(f"tap {way}; wait 161" for way in ("up", "right") * 10)
    done = run(code, f"{_START}; {turns}", {choices.MODE: choices.WRAP})
    presses = [event.ms for event in done.trace if event.kind == "press"][1:]
    return {
        "eyes": max(line.ms - ms for line, ms in zip(done.matching("eyes"), presses, strict=True))
    }


def solo_heap() -> Figures:
    """Weigh a round that follows a pause and a game over, whose names stay in the heap."""
    first = f"{_START}; {taps('a', 'snake: pause')}; {taps('a', 'snake: over')}; wait 400"
    second = f"{taps('a', 'snake: play')}; {READ_HEAP}; {_SQUARE}; {_SQUARE}; {READ_HEAP}"
    _, (held, garbage) = heap_readings(run(HEAP_PROBE, f"{first}; {second}"))
    return {"solo.heap": held, "solo.garbage": garbage}


def taps(buttons: str, then: str, board: str = "") -> str:
    """Return the steps that tap these buttons and then wait for a console line."""
    steps = [*link_steps.taps(*buttons.split()), f"until {then}"]
    return "; ".join(board + step for step in steps)


def whole_heap() -> Figures:
    """Use the link, every screen, the demo, a maze file and five snakes; then weigh solo play."""
    hard = dict.fromkeys(range(choices.SEATS, choices.SEATS + 4), 3)
    steps = [
        *(each for step in link_steps.OPEN_LINK for each in (step, f"2: {step}")),
        "until link 2 players",
        taps("a", "snake: play"),
        f"{READ_HEAP}; wait 300; {READ_HEAP}",
        taps("a", "snake: pause", "2: "),
        "wait 400",
        taps("down a", "menu versus", "2: "),
        "until snake: notice",
        taps("b", "menu versus"),
        taps("a", "snake: play"),
        f"{READ_HEAP}; wait 900; {READ_HEAP}; until round over; wait 400",
        taps("down a", "menu versus"),
        taps("b", "snake: title"),
        "until snake: demo; wait 500",
        taps("a", "snake: title"),
        taps("up a", "menu help"),
        taps("b", "snake: title"),
        taps("up up a", "menu records"),
        taps("b", "snake: title"),
        taps("up up up a", "menu options"),
        taps("up a", "hardware test"),
        "press a; until menu options; release a",
        taps("b", "snake: title"),
        taps("down a", "menu mode"),
        taps("down a left up up a", "snake: over"),
        "wait 400",
        taps("b", "snake: title"),
        taps("down a", "menu mode"),
        taps("left left up a", "snake: play"),
        taps("a", "snake: pause"),
        taps("a", "snake: play"),
        READ_HEAP,
    ]
    done = run(HEAP_PROBE, "; ".join(steps), hard, linked=True, limit=180_000)
    _, link, _, versus, last = heap_readings(done)
    return {
        "link.heap": link[0],
        "link.garbage": link[1],
        "versus.heap": versus[0],
        "versus.garbage": versus[1],
        "whole.heap": last[0],
    }


def with_free_heap(kib: int) -> str:
    """Return a code.py that fills the heap until at most this much is free, then runs the game."""
    return (
        "import gc\n"
        "ballast = None\n"
        f"while gc.collect() or gc.mem_free() > {kib * 1024}:\n"
        "    ballast = ballast, bytearray(500)\n"
        "from snake.start import main\n"
        "main()\n"
    )


def least_heap() -> Figures:
    """Find the least free heap, to 2 KiB, with which a round is started, lost and retried."""

    def plays(kib: int) -> bool:
        steps = f"{_START}; until snake: over; wait 400; tap a; until snake: play"
        return run(with_free_heap(kib), steps, check=False, limit=20_000).status == 0

    fails, works = 64, 96
    if not plays(works):
        raise RuntimeError(f"the game does not play in {works} KiB")
    while works - fails > 2:
        middle = (fails + works) // 2
        fails, works = (fails, middle) if plays(middle) else (middle, works)
    return {"least": works}


ALL = (whole_heap, least_heap, frames, rivals, responses, eyes, solo_heap, baselines, engine)
