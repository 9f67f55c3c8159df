"""Random presses on firmware, beside maze files and a full save: `benchmarks/firmware_monkey.py`.

It starts in Custom with every twist, which its presses would seldom switch on by chance.
The heap is sampled just before modules are unloaded, and after each screen is built. A Pico's
ballast goes in after the monkey's code; on the other boards the monkey's bytes are the game's loss.
"""

import argparse
import os
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from memory import BOARDS, TARGET_KIB
from snake_desktop.install import compiling
from support import firmware, tour
from support.crowded import Unit, ballast, fault
from support.game_drive import every_twist

_WANDERER = Path(__file__).with_name("board") / "wanderer.py"
_MAZES = 50
_LONGEST_SILENCE_MS = 60_000
_LAST_LOOK_MS = 2000
_CODE = """import gc
gc.collect()
before = gc.mem_alloc()
from wanderer import Monkey
monkey = Monkey({seed}, {ms})
gc.collect()
print("monkey holds", gc.mem_alloc() - before)
{ballast}monkey.run()
"""


def _screen(line: str) -> str:
    """Return a console line without the parts that vary."""
    words = [word for word in line.split()[1:] if "=" not in word]
    return " ".join(words[: 1 if words[0] == "notice" else 2])


def wander(
    board: str, uf2: Path | None, minutes: float, seed: int, kib: int, source: bool = False
) -> tuple[bool, str]:
    """Return whether the run was clean, and a report of it."""
    ms = round(minutes * 60_000)
    code = _CODE.format(seed=seed, ms=ms, ballast=ballast(kib if board == "pico" else None))
    files = {"wanderer.mpy": compiling.compile_file(_WANDERER.name, _WANDERER.read_bytes())}
    unit = Unit(
        BOARDS[board], source=source, options=every_twist(), records=tour.RECORDS, mazes=_MAZES
    )
    options = {"uf2": uf2} if uf2 else {}
    # The emulator keeps the time, since the monkey restarts with the game.
    steps = [f"wait {ms - _LAST_LOOK_MS}", "shot before", f"wait {_LAST_LOOK_MS}", "shot after"]
    run = unit.run(steps, code, files=files, seed=None, limit=ms + 30_000, **options)
    found = fault(run)
    # A round that two people share prints nothing for minutes, as A steers and does not pause.
    is_silent = run.lines[-1].ms < ms - _LONGEST_SILENCE_MS
    if not found and is_silent and run.shots["before"] == run.shots["after"]:
        found = f"it stopped after {run.lines[-1].ms / 1000:.0f} s"
    name = f"{uf2.name} at {kib} KiB" if uf2 else board
    name += ", from .py" if source else ""
    report = f"{name}, {minutes:g} min, seed {seed}: {'FAILED' if found else 'no error'}"
    if lows := [text.split()[2:4] for text in run.texts("monkey low")]:
        free, block = (min(int(low[place]) for low in lows) / 1024 for place in (0, 1))
        seen = Counter(map(_screen, run.texts("snake: ")))
        report += (
            f"; least free {free:.1f} KiB; largest block never under {block:.1f} KiB\n"
            f"  the monkey itself holds {run.texts('monkey holds')[0].split()[-1]} B\n  "
            + ", ".join(f"{screen} {count}" for screen, count in seen.most_common())
        )
    return not found, f"{report}\n{found}".strip()


def runs(boards: list[str], uf2s: list[Path]) -> list[tuple[str, Path | None]]:
    """Return each board to run, and for a Pico its firmware."""
    picos = uf2s or [Path(os.environ.get("SNAKE_UF2", ""))]
    return [(board, uf2) for board in boards for uf2 in (picos if board == "pico" else [None])]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="*", help=f"of {', '.join(BOARDS)}; by default all")
    parser.add_argument("--minutes", type=float, default=10, help="emulated, for each run")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kib", type=int, default=TARGET_KIB, help="a Pico's free heap")
    parser.add_argument("--source", action="store_true", help="install .py files")
    parser.add_argument(
        "--uf2", type=Path, nargs="+", default=[], help="Pico firmwares, in place of SNAKE_UF2's"
    )
    asked = parser.parse_args()
    boards = asked.boards or list(BOARDS)
    for board in boards:
        if board not in BOARDS:
            parser.error(f"no board is called {board}")
        if reason := firmware.missing(BOARDS[board]):
            sys.exit(reason)
    status = 0
    for board, uf2 in runs(boards, asked.uf2):
        is_clean, report = wander(board, uf2, asked.minutes, asked.seed, asked.kib, asked.source)
        print(report, flush=True)
        status |= not is_clean
    return status


if __name__ == "__main__":
    sys.exit(main())
