"""Prints the performance table from stock firmware: `python benchmarks/targets.py [SESSION...]`.

It needs the firmware of tests/emulator/README.md. Each session takes under a minute.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

import sessions
from support import firmware

Row = tuple[str, str, str, bool | None]  # measure, target, result, whether it is met
Rows = Iterator[Row]
_SLACK = 1.1  # on the steps and waits that were once measured, which are to get no worse


def _at_most(measure: str, value: float, most: float, unit: str, digits: int = 0) -> Row:
    return measure, f"{most:.3g} {unit}", f"{value:.{digits}f} {unit}", value <= most


def _noted(measure: str, result: str) -> Row:
    return measure, "", result, None


def waits() -> Rows:
    f = sessions.waits()
    yield _at_most("`code.py` to the title", f["start"] / 1000, 1.652 * _SLACK, "s", 2)
    measure = "A at once on the title, then a direction, to a moving snake"
    yield _at_most(measure, f["to_moving"] / 1000, 0.687 * _SLACK, "s", 2)
    yield _at_most("A pause, until it is saved", f["saved"], 100.7 * _SLACK, "ms")
    yield _at_most("A pause, until its menu is on the screen", f["pause"], 316 * _SLACK, "ms")
    yield _at_most("A menu move, from the press, on average", f["menu"], 11.0 * _SLACK, "ms", 1)
    yield _at_most("A retry's repaint", f["retry"], 135.5 * _SLACK, "ms")
    yield _at_most("A retry, from the press", f["retry_press"], 176 * _SLACK, "ms")


def pages() -> Rows:
    f = sessions.pages()
    ways = sorted(f, key=f.__getitem__, reverse=True)
    yield _at_most("Back to the title, or opening any page", f[ways[0]], 484 * _SLACK, "ms")
    yield _noted("The slowest of those", "; ".join(f"{way} {f[way]:.0f} ms" for way in ways[:5]))
    bengali = sessions.pages("bn")
    slower = {way: 100 * (bengali[way] / f[way] - 1) for way in ways}
    way = max(slower, key=slower.__getitem__)
    yield _at_most(f"A page in Bengali, against English; worst is {way}", slower[way], 10, "%", 1)


def install() -> Rows:
    f = sessions.install()
    yield _noted("The install's files", f"{f['files']} files")
    yield _at_most("The install's clusters on a Picopad", f["clusters"] / 1024, 400, "KiB")


def frames() -> Rows:
    f = sessions.frames()
    floor, tutorial = f["floor.step"] / 1000, f["tutorial.step"] / 1000
    for style, measure, most in (
        ("smooth", "A step with the frame that shows it", 5.95 * _SLACK),
        ("plain", "A step with all its drawing, smooth motion off", 6.47 * _SLACK),
    ):
        steps = [f[f"{style}{length}.step"] / 1000 for length in (4, 100, 350)]
        yield (
            f"{measure}, at lengths 4, 100 and 350",
            f"{most:.2f} ms; within 10%",
            ", ".join(f"{ms:.2f}" for ms in steps) + f" ms; {max(steps) / floor:.2f}x the floor",
            max(steps) <= min(most, 1.1 * min(steps)),
        )
        ratio = tutorial / steps[2]
        measure = "The same at 350, against the tutorial design"
        yield measure, "25x faster", f"{ratio:.0f}x", ratio >= 25
    worst = max(value for name, value in f.items() if name.endswith(".worst"))
    yield _at_most("Worst frame: eating, score, bonus, last fruit", worst / 1000, 16, "ms", 1)
    yield (
        "Smooth motion, solo",
        "57 frames/s; 60 kB/s",
        f"{f['fps']:.1f} frames/s; {f['bytes_per_second'] / 1000:.1f} kB/s",
        f["fps"] >= 57 and f["bytes_per_second"] < 60_000,
    )
    yield _at_most("Lateness at the top speed, 99th percentile", f["fastest.late"], 1, "ms")
    yield _noted("The floor", f"{floor:.2f} ms")
    yield _noted("The tutorial design at length 350", f"{tutorial:.0f} ms")


def oled() -> Rows:
    for mhz in (0.4, 1):
        f = sessions.oled(mhz)
        bus = f"An OLED on I2C at {mhz} MHz"
        usual, top = (f[f"{run}.frames"] * 1000 / f[f"{run}.took"] for run in ("usual", "fastest"))
        yield _noted(f"{bus}, at speeds 4 and 9", f"{usual:.1f} and {top:.1f} frames/s")
        for run, style in (("fastest", "smooth"), ("plain", "smooth motion off")):
            drift = 100 * abs(f[f"{run}.took"] / f[f"{run}.owed"] - 1)
            yield _at_most(f"{bus}, {style}: error of the top speed", drift, 1, "%", 2)
            yield _noted(f"{bus}, {style}: its latest step", f"{f[f'{run}.late']:.0f} ms")
        garbage = sum(value for name, value in f.items() if name.endswith(".garbage"))
        yield _at_most(f"{bus}: garbage", garbage, 0, "B")


def rivals() -> Rows:
    f = sessions.rivals()
    for run, ms in (("brisk", 125), ("fast", 100)):
        measure = f"Lateness with four Hard rivals at {ms} ms, worst"
        yield _at_most(measure, f[run + ".late"], 4, "ms")
    yield _noted("A person's snake in a duel", f"{f['duel.fps']:.1f} frames/s")
    yield _noted("A person's snake in a match of five", f"{f['five.fps']:.1f} frames/s")


def eyes() -> Rows:
    yield _at_most("Press to the eyes being drawn, worst", sessions.eyes()["eyes"], 30, "ms")


def solo() -> Rows:
    f = sessions.solo_heap()
    yield _noted("Heap held in solo play", f"{f['heap'] / 1024:.1f} KiB")
    yield _at_most("Garbage in solo play", f["garbage"], 0, "B")


def match() -> Rows:
    f = sessions.match_heap()
    for name, game in (("versus", "a match of five"), ("link", "a linked match of five")):
        yield _noted(f"Heap held in {game}", f"{f[name + '.heap'] / 1024:.1f} KiB")
        yield _at_most(f"Garbage in {game}", f[name + ".garbage"], 0, "B")


def engine() -> Rows:
    f = sessions.engine()
    yield _at_most("The engine alone, with a 20x14 world", f["engine20.heap"] / 1024, 10, "KiB", 1)
    for name, size in (("engine20", "20x14"), ("engine64", "64x64")):
        step, fruit, heap = (f[f"{name}.{figure}"] for figure in ("step", "fruit", "heap"))
        yield _noted(
            f"The engine alone on {size}",
            f"{step / 1000:.2f} ms a step, {fruit / 1000:.2f} ms a fruit, {heap / 1024:.1f} KiB",
        )


def main() -> int:
    every = (waits, pages, install, frames, oled, rivals, eyes, solo, match, engine)
    known: dict[str, Callable[[], Rows]] = {each.__name__: each for each in every}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sessions", nargs="*", help=f"of {', '.join(known)}; by default all")
    asked = parser.parse_args()
    if unknown := set(asked.sessions) - set(known):
        parser.error(f"no session is called {', '.join(unknown)}")
    if reason := firmware.missing():
        sys.exit(reason)
    status = 0
    print("| Measure | Target | Result |\n|---|---|---|")
    for name in asked.sessions or known:
        for measure, target, result, met in known[name]():
            missed = " **(missed)**" if met is False else ""
            print(f"| {measure} | {target} | {result}{missed} |", flush=True)
            status |= bool(missed)
    return status


if __name__ == "__main__":
    sys.exit(main())
