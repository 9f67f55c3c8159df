"""A million frames of random buttons in the simulator: `python benchmarks/monkey.py [SEED]`."""

import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from support.monkey import UNITS, Monkey, linked_monkeys

FRAMES = 1_000_000
LINKED = 500_000


def main(seed: int) -> None:
    visits: Counter[str] = Counter()
    for unit in UNITS:
        seen = Monkey(unit, seed).run(FRAMES // len(UNITS))
        print(f"{unit}: {seen.total()} changes of scene, {len(seen)} kinds", flush=True)
        visits += seen
    print(f"{FRAMES:,} frames, no fault:", dict(visits.most_common()))
    linked = linked_monkeys(("pybadge", "pajenicko_picopad", "pimoroni_picosystem"), seed, LINKED)
    print(f"{LINKED:,} more on a ring of three, no fault:", dict(linked.most_common()))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1)
