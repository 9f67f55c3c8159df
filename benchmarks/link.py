"""Play seeded linked matches over bad cables, and check that every device saw the same game.

5% of packets are lost, repeated or damaged on each cable, each cable delays them by up to 100 ms,
and clocks are 1% apart. The whole field is compared after every tick. Exits with 1 on any failure.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT / "lib"), str(ROOT / "tests")]

from support.ring import fault_in, play_lossy_match  # noqa: E402


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    args = parser.parse_args()
    totals: dict[int, Counter[str]] = {}
    for seed in range(args.seed, args.seed + args.games):
        ring = play_lossy_match(seed)
        if fault := fault_in(ring):
            print(f"seed {seed}: {fault}", flush=True)
        totals.setdefault(len(ring.devices), Counter()).update(
            games=1,
            agreed=int(not fault),
            rounds=len(ring.devices[0].winners),
            packets=sum(cable.sent for cable in ring.cables),
            spoiled=sum(cable.spoiled for cable in ring.cables),
        )
    print("| Devices | Matches | Same state | Rounds | Packets | Spoiled |")
    print("|---|---|---|---|---|---|")
    for devices, total in sorted(totals.items()):
        print(
            f"| {devices} | {total['games']} | {total['agreed']} | {total['rounds']:,} "
            f"| {total['packets']:,} | {total['spoiled']:,} |"
        )
    return int(any(total["agreed"] < total["games"] for total in totals.values()))


if __name__ == "__main__":
    sys.exit(main())
