"""Prints the performance table from stock firmware: `python benchmarks/targets.py`.

It needs SNAKE_UF2 and SNAKE_BOOTROM (tests/emulator/README.md), and about a quarter of an hour.
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

import sessions
from support import firmware

Row = tuple[str, str, str, bool | None]  # measure, target, result, whether it is met


def _step_rows(f: sessions.Figures, style: str, name: str) -> list[Row]:
    floor, tutorial = f["floor.step"] / 1000, f["tutorial.step"] / 1000
    steps = [f[f"{style}{length}.step"] / 1000 for length in (4, 100, 350)]
    ratio = max(steps) / floor
    return [
        (
            f"{name}, at lengths 4, 100 and 350",
            "7 ms; 1.6x the floor; within 10%",
            ", ".join(f"{ms:.2f}" for ms in steps) + f" ms; {ratio:.2f}x",
            max(steps) <= 7 and ratio <= 1.6 and max(steps) <= 1.1 * min(steps),
        ),
        (
            "The same at 350, against the tutorial design",
            "25x faster",
            f"{tutorial / steps[2]:.0f}x",
            tutorial >= 25 * steps[2],
        ),
    ]


def _at_most(measure: str, value: float, most: float, unit: str, digits: int = 0) -> Row:
    return measure, f"{most:g} {unit}", f"{value:.{digits}f} {unit}", value <= most


def rows(f: sessions.Figures) -> list[Row]:
    worst = max(
        value for name, value in f.items() if name.endswith(".worst") and name != "rivals.worst"
    )
    garbage = [f[f"{game}.garbage"] for game in ("solo", "versus", "link")]
    return [
        *_step_rows(f, "smooth", "A step with the frame that shows it"),
        *_step_rows(f, "plain", "A step with all its drawing, smooth motion off"),
        _at_most("Worst frame: eating, score, bonus, last fruit", worst / 1000, 16, "ms", 1),
        (
            "Smooth motion, solo",
            "60 frames/s; 60 kB/s",
            f"{f['fps']:.1f} frames/s; {f['bytes_per_second'] / 1000:.1f} kB/s",
            round(f["fps"]) >= 60 and f["bytes_per_second"] < 60_000,
        ),
        _at_most("Lateness at the top speed, 99th percentile", f["fastest.late"], 4, "ms"),
        _at_most("Lateness with four Hard rivals at 100 ms, worst", f["rivals.worst"], 4, "ms"),
        _at_most("Press to the eyes being drawn, worst", f["eyes"], 30, "ms"),
        (
            "Garbage in solo, versus and linked play",
            "0 B",
            ", ".join(f"{count:.0f}" for count in garbage) + " B",
            not any(garbage),
        ),
        _at_most("Heap held in solo play", f["solo.heap"] / 1024, 56, "KiB", 1),
        _at_most("The same after using everything", f["whole.heap"] / 1024, 72, "KiB", 1),
        _at_most("Least free heap with which solo play starts", f["least"], 80, "KiB"),
        _at_most("The engine alone, with a 20x14 world", f["engine20.heap"] / 1024, 10, "KiB", 1),
        _at_most("`code.py` starting to the title", f["start"] / 1000, 3.5, "s", 2),
        _at_most("A menu move, from the press", f["menu"], 50, "ms"),
        _at_most("A retry's repaint", f["retry"], 150, "ms"),
        *(
            (measure, "", result, None)
            for measure, result in (
                ("The floor", f"{f['floor.step'] / 1000:.2f} ms"),
                ("The tutorial design at length 350", f"{f['tutorial.step'] / 1000:.0f} ms"),
                ("A retry, from the press", f"{f['retry_press']:.0f} ms"),
                ("A pause, from the press until it is saved", f"{f['pause']:.0f} ms"),
                ("Play on the title, from the press to the field", f"{f['first_play']:.0f} ms"),
                ("Game over to the title, from the press", f"{f['to_title']:.0f} ms"),
                ("Heap held during a match of five", f"{f['versus.heap'] / 1024:.1f} KiB"),
                ("Heap held during a linked match of five", f"{f['link.heap'] / 1024:.1f} KiB"),
                ("The engine alone on 20x14", _engine(f, "engine20")),
                ("The engine alone on 64x64", _engine(f, "engine64")),
            )
        ),
    ]


def _engine(f: sessions.Figures, name: str) -> str:
    step, fruit, heap = (f[f"{name}.{figure}"] for figure in ("step", "fruit", "heap"))
    return f"{step / 1000:.2f} ms a step, {fruit / 1000:.2f} ms a fruit, {heap / 1024:.1f} KiB"


def main() -> int:
    if reason := firmware.missing():
        sys.exit(reason)
    figures: sessions.Figures = {}
    with ThreadPoolExecutor(2) as pool:
        for found in pool.map(lambda session: session(), sessions.ALL):
            figures |= found
    table = rows(figures)
    print("| Measure | Target | Result |\n|---|---|---|")
    for measure, target, result, met in table:
        print(f"| {measure} | {target} | {result}{' **(missed)**' if met is False else ''} |")
    return int(any(met is False for *_, met in table))


if __name__ == "__main__":
    sys.exit(main())
