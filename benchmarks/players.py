"""Measure the rivals and the autopilot, and print the figures of docs/computer-players.md.

It takes about a quarter of an hour; name parts to run only those. The firmware part needs the board
emulator (tests/emulator/README.md).
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT / "lib"), str(ROOT / "desktop"), str(ROOT / "tests")]

from snake.engine import WON  # noqa: E402
from snake.game.game import Game  # noqa: E402
from snake.game.rules import Rules  # noqa: E402
from snake.players.autopilot import Autopilot  # noqa: E402
from snake.players.rival import EASY, HARD, NORMAL  # noqa: E402
from snake.twists.match import FIRST_STEP  # noqa: E402
from snake_desktop.commands.autopilot import play  # noqa: E402
from support import firmware, thinking  # noqa: E402
from support.duels import FIELDS, SIZES, chases_drawn, duels, play_round, with_twist  # noqa: E402

USUAL = (20, 14)
GAMES = 1000


def heading(*names: str) -> None:
    print()
    row(*names)
    print("|---" * len(names) + "|")


def row(*values: object) -> None:
    print("|", " | ".join(map(str, values)), "|", flush=True)


def size_name(size: tuple[int, int]) -> str:
    return f"{size[0]}x{size[1]}"


def levels() -> None:
    heading("Field", "Duels", "Normal against Easy", "Hard against Normal")
    cases = [("Classic", USUAL, GAMES)]
    cases += [(field, USUAL, GAMES // 10) for field in FIELDS[1:]]
    cases += [("Classic", size, GAMES // 10) for size in ((16, 10), (52, 36))]
    for field, size, rounds in cases:
        scores = []
        for level, below in ((NORMAL, EASY), (HARD, NORMAL)):
            total = duels(level, below, rounds, field, size)
            won, lost = total["won"], total["lost"]
            scores.append(f"{won / (won + lost):.0%} ({won}-{lost}-{total['drawn']})")
        row(f"{field} {size_name(size)}", f"{rounds:,}", *scores)


def seats() -> None:
    heading("Snakes", "Share of the decided rounds, by seat")
    for players in range(2, 6):
        wins: Counter[int] = Counter()
        for seed in range(GAMES // 2):
            match = play_round([NORMAL] * players, seed)
            if match.winner >= 0:
                wins[(seed + match.winner) % players] += 1
        row(players, ", ".join(f"{wins[seat] / wins.total():.0%}" for seat in range(players)))


def twists() -> None:
    heading("Twist", "Normal", "Hard")
    for twist in ("longer_wins", "portals", "keys", "crumble", "runaway", "patrol", "gentle"):
        totals = [with_twist(level, twist, GAMES // 10) for level in (NORMAL, HARD)]
        row(
            twist,
            *(
                f"{100 * n['apples'] / n['steps']:.1f}, {n['needless']}, {n['drawn']}"
                for n in totals
            ),
        )
    heading("Longer wins", "Chases drawn")
    for longer_wins in (0, 1):
        row(("Off", "On")[longer_wins], f"{chases_drawn(GAMES, longer_wins)} of {GAMES:,}")


def autopilot() -> None:
    heading("Field", "Wins", "Mean steps", "Most steps")
    for size in SIZES:
        games = GAMES if size == USUAL else 20 if size[0] < 40 else 2
        game = Game(Rules(width=size[0], height=size[1]))
        pilot = Autopilot(game.world)
        wins = 0
        steps = []
        for seed in range(1, games + 1):
            play(game, pilot, seed)
            wins += pilot.world.result == WON
            steps.append(pilot.world.steps)
        mean = sum(steps) / games
        row(size_name(size), f"{wins:,} of {games:,}", f"{mean:,.0f}", f"{max(steps):,}")


def on_firmware() -> None:
    if reason := firmware.missing():
        print(f"\nNo firmware figures: {reason}")
        return
    heading("Player", "Field", "Slowest step", "Slowest slice", "Garbage", "Heap")
    late = FIRST_STEP - 20
    for name, kind, size, rules in (
        ("Four Hard rivals", "rivals", (20, 18), {}),
        ("The same, wrap and sudden death", "rivals", (20, 18), {"wrap": True, "first_step": late}),
        ("The same, wrap", "rivals", (52, 36), {"wrap": True}),
        ("Autopilot", "autopilot", (20, 18), {}),
        ("Autopilot", "autopilot", (52, 36), {}),
    ):
        got = thinking.measure(kind, size, 40 if kind == "rivals" else 100, **rules)
        times = f"{got['step_ms']:.0f} ms", f"{got['slice_ms']:.1f} ms"
        row(name, size_name(size), *times, f"{got['garbage']} B", f"{got['heap'] / 1024:.1f} KiB")


def main() -> None:
    parts = {"levels": levels, "seats": seats, "twists": twists}
    parts |= {"autopilot": autopilot, "firmware": on_firmware}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    chosen = parser.parse_args().parts or list(parts)
    if unknown := set(chosen) - set(parts):
        parser.error(f"no part {min(unknown)!r}; choose from {', '.join(parts)}")
    for name in chosen:
        parts[name]()


if __name__ == "__main__":
    main()
