"""Prints the heap that each screen holds, beside its budget: `python tests/heap/figures.py`."""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from heap import boards, table, walk


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--write",
        action="store_true",
        help="reset each budget that is overrun, or has twice its margin to spare",
    )
    asked = parser.parse_args()
    screens = table.read()
    try:
        figures = walk.measure_least(screens, boards.installed())
    except walk.LostError as error:
        sys.exit(str(error))
    stale = {}
    print(f"{'KiB':24} first visit  fullest  budget")
    for screen in screens:
        visits = figures[screen.name]
        first, most = visits[0].held / 1024, table.fullest(visits).held / 1024
        note = ""
        if not 0 <= screen.kib - most <= 2 * table.MARGIN_KIB:
            stale[screen.name] = kib = table.budget_for(visits)
            note = f"  now {kib}" if asked.write else f"  should be {kib}"
        print(f"{screen.name:24} {first:11.1f} {most:8.1f} {screen.kib:7}{note}")
    if asked.write:
        table.write(stale)


if __name__ == "__main__":
    main()
