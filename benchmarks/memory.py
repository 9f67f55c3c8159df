"""Tours the whole game on firmware with little heap: `python benchmarks/memory.py`.

It checks the memory figures of docs/performance.md, and needs the firmware of
tests/emulator/README.md. Each tour takes minutes.
"""

import argparse
import sys
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from support import firmware, tour
from support.crowded import Unit, fault
from support.languages import CODES

TARGET_KIB = 135
BOARDS = {
    "pico": firmware.PICO_BOARD,
    "pico_w": firmware.PICO_W_BOARD,
    "wio": "seeeduino_wio_terminal",
    "pybadge": "pybadge",
}
# (board, its free heap if not its own, whether it runs from source)
FIGURES = (
    ("pico", TARGET_KIB, False),
    ("wio", None, False),
    ("pybadge", None, False),
    ("pico_w", None, False),
    ("pico", None, False),
    ("pico", None, True),
    ("pybadge", None, True),
)


def tour_passes(
    board: str, kib: int | None, source: bool, linked: bool = True, language: str = ""
) -> bool:
    """Print how a tour went. On a board's own heap, compiled, one quiet restart is allowed."""
    mazes = 200 if source else tour.MAZES  # as the drive allows
    unit = Unit(BOARDS[board], kib, source, records=tour.RECORDS, mazes=mazes, language=language)
    run = unit.run(unit.steps(partial(tour.everything, linked=linked and "pico" in board)))
    found = fault(run)
    restarts = len(run.texts("snake: fresh heap"))
    shortages = len(run.texts("snake: short of memory"))
    passes = not found and (restarts <= 1 or bool(kib) or source)
    heap = f"{kib} KiB" if kib else "its own heap"
    verdict = f"{'passes' if passes else 'fails'}, with {restarts} quiet restarts"
    verdict += f" and {shortages} shortages that the game got round"
    print(f"{board}, {'.py' if source else 'compiled'}, {heap}: {verdict}", flush=True)
    if found:
        print(found, flush=True)
    return passes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    one = parser.add_argument_group("any of these runs one tour only")
    one.add_argument("--kib", type=int, help="free heap before the first import")
    one.add_argument("--board", choices=BOARDS)
    one.add_argument("--source", action="store_true", help="copy .py files")
    one.add_argument("--no-link", action="store_true", help="leave out the second board")
    parser.add_argument("--language", choices=CODES, help="tour in this, and not in English")
    asked = parser.parse_args()
    language = vars(asked).pop("language") or ""
    chosen = [(asked.board or "pico", asked.kib, asked.source)]
    tours = chosen if any(vars(asked).values()) else FIGURES
    for board, _, _ in tours:
        if reason := firmware.missing(BOARDS[board]):
            sys.exit(reason)
    linked = not asked.no_link
    failures = sum(
        not tour_passes(board, kib, source, linked, language) for board, kib, source in tours
    )
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
