"""Measures expeditions: `python benchmarks/expedition.py rooms|runs|perks|trades|firmware`.

The runs are played by tests/support/explorer.py, a model of a player, and not by people.
"""

import argparse
import operator
import random
import statistics
import sys
from collections import Counter
from pathlib import Path
from typing import Any
from zlib import crc32

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from snake.game import rooms
from snake.game.expedition import PERKS, Run
from snake.save.store import RUN_KEY, Store
from support import explorer, fair_rooms
from support.crowded import CODE_PY, Unit, fault
from support.guide import Guide

_NAMES = "Moult Shield Runners Wrap Stroll Diet Tongue Fangs Daredevil Drill Whiskers Streak"
_NAMES += " Heart Lefty Gold"
# How widely each player's turns are spread round the right moment, in ms.
PLAYERS = {"shaky": 50, "fair": 35, "sharp": 20}
# The room and the snake's length at which a perk is taken.
_SITUATIONS = {"early": (2, 8), "long": (17, 45), "fast": (32, 20)}
_MOST_LEAD = 1.25  # of the best favourite's mean score over the middle one's
_TIME_ROOMS = """
import supervisor
from snake.game import rooms
from binascii import crc32
for code, number in {chosen}:
    began = supervisor.ticks_ms()
    room = rooms.build(code, number)
    print("room", supervisor.ticks_ms() - began & 0xFFFF, crc32(room.rules.level.cells))
"""


def check_rooms(count: int) -> bool:
    faults: Counter[str] = Counter()
    for number in range(count or 5000):
        run = fair_rooms.seeded_run(number)
        for name, is_fair in (
            ("deadly when left alone", fair_rooms.survives_a_second(run)),
            ("deadly when turned", fair_rooms.survives_a_second(run, random.Random(number))),
            ("no way found", fair_rooms.can_be_finished(run)),
        ):
            if not is_fair:
                faults[name] += 1
                print(f"{name}: seed {number}, room {run.room}, length {run.length}", flush=True)
        if number % 500 == 499:
            print(f"{number + 1} rooms so far", flush=True)
    print(f"{count or 5000} rooms, faults: {dict(faults) or 'none'}")
    return not faults


def time_runs(count: int) -> bool:
    medians = {}
    for name, error_ms in PLAYERS.items():
        outcomes = [explorer.play_run(code, error_ms) for code in range(count or 100)]
        minutes = [outcome.ms / 60000 for outcome in outcomes]
        low, medians[name], high = statistics.quantiles(minutes)
        within = sum(5 <= each <= 15 for each in minutes) / len(minutes)
        room = statistics.median(outcome.run.room for outcome in outcomes)
        print(
            f"{name}: median {medians[name]:.1f} min and room {room:.0f}, "
            f"quartiles {low:.1f} and {high:.1f}, {within:.0%} within 5 to 15",
            flush=True,
        )
    return 5 <= medians["fair"] <= 15


def compare_perks(count: int) -> bool:
    """Play the same codes with each perk as the favourite. None may lead in score and depth."""
    codes, names = range(count or 60), _NAMES.split()
    scores, depths = [], []
    for perk in range(PERKS):
        runs = [explorer.play_run(code, PLAYERS["fair"], perk).run for code in codes]
        scores.append([run.score for run in runs])
        depths.append([run.room for run in runs])
        error = statistics.stdev(scores[-1]) / len(codes) ** 0.5
        print(
            f"{names[perk]:10} score {statistics.mean(scores[-1]):5.0f} ± {error:3.0f}"
            f"  room {statistics.mean(depths[-1]):4.1f}",
            flush=True,
        )
    wins = Counter(max(range(PERKS), key=lambda perk: scores[perk][code]) for code in codes)
    ((perk, won),) = wins.most_common(1)
    print(f"{names[perk]} scores best most often: on {won} of {len(codes)} codes")
    leaders = {max(range(PERKS), key=lambda perk: sum(each[perk])) for each in (scores, depths)}
    totals = [sum(each) for each in scores]
    lead = max(totals) / statistics.median(totals)
    print(f"the best mean score is {lead:.2f} times the middle one")
    return len(leaders) == 2 and 2 * won < len(codes) and lead <= _MOST_LEAD


def _trade(perk: int, room: int, length: int, count: int) -> tuple[float, ...]:
    """Return the mean points, lives and cells shed that three rooms with this perk alone bring."""
    gains = []
    for code in range(count):
        run = Run(code)
        run.room, run.length, lives = room, length, run.lives
        run.choose(perk)
        explorer.play_three_rooms(run, PLAYERS["fair"])
        gains.append((run.score, run.lives - lives, length - run.length))
    return tuple(statistics.mean(each) for each in zip(*gains, strict=True))


def compare_trades(count: int) -> bool:
    """Each perk needs a situation in which no other is as good in points, lives and length."""
    print(f"{'':10}" + "".join(f"{name + ': points lives shed':>26} " for name in _SITUATIONS))
    trades = [
        [_trade(perk, *situation, count or 60) for situation in _SITUATIONS.values()]
        for perk in range(PERKS)
    ]
    never = []
    for name, own in zip(_NAMES.split(), trades, strict=True):
        outdone = [
            any(all(map(operator.ge, other[at], trade)) for other in trades if other is not own)
            for at, trade in enumerate(own)
        ]
        columns = (
            f"{points:15.0f} {lives:5.2f} {shed:4.0f}{'*' if is_outdone else ' '}"
            for (points, lives, shed), is_outdone in zip(own, outdone, strict=True)
        )
        print(f"{name:10}{''.join(columns)}")
        never += [name] * all(outdone)
    print("* another perk is as good in all three. Never worth taking:", ", ".join(never) or "none")
    return not never


class _Offered(Unit):
    def nvm(self) -> bytearray:
        nvm, run = super().nvm(), Run(7)
        run.room, run.length, run.may_choose = 18, 30, True
        Store(nvm).put({RUN_KEY: run.pack()})
        return nvm


def _work(code: int, room: int) -> int:
    """Return how many lines Python runs to make a room, which the time on a board follows."""
    lines = 0

    def count_line(*_: object) -> Any:
        nonlocal lines
        lines += 1
        return count_line

    sys.settrace(count_line)
    rooms.build(code, room)
    sys.settrace(None)
    return lines


def time_firmware(count: int) -> bool:
    """On the emulated Pico: making a room, and the wait from taking a perk to seeing the room."""
    # Rooms of every world and of a later lap, and then those of 5,000 that take the most work.
    seeded = [(number * 7919, (3, 8, 13, 18, 23, 43)[number % 6]) for number in range(5000)]
    chosen = seeded[: count or 60] + sorted(seeded, key=lambda each: _work(*each))[-10:]
    made = Unit().run("until Code done", _TIME_ROOMS.format(chosen=chosen))
    rows = [[int(word) for word in text.split()[1:]] for text in made.texts("room ")]
    times = [ms for ms, _ in rows]
    here = [rooms.build(*each).rules.level for each in chosen]
    is_same = [crc for _, crc in rows] == [crc32(level.cells) for level in here if level]
    print(f"making a room: median {statistics.median(times[:-10]):.0f} ms, longest {max(times)} ms")
    print("the same rooms as on CPython:", is_same)

    def choose_a_perk(guide: Guide) -> None:
        guide.choose("Expedition", "menu expedition")
        guide.choose("Continue", "snake: offer")
        guide.do("wait 1000")
        guide.taps("a")
        guide.expect("snake: ready")

    unit = _Offered()
    run = unit.run(unit.steps(choose_a_perk), CODE_PY)
    if found := fault(run):
        sys.exit(found)
    pressed = [event.ms for event in run.trace if event.kind == "press"][-1]
    first = next(each.ms for each in run.trace if each.kind == "window" and each.ms > pressed)
    whole = run.matching("snake: ready")[0].ms
    print(f"from the press: first pixel {first - pressed:.0f} ms, all {whole - pressed:.0f} ms")
    return is_same and max(times) <= 500


def main() -> None:
    measures = {
        "rooms": check_rooms,
        "runs": time_runs,
        "perks": compare_perks,
        "trades": compare_trades,
        "firmware": time_firmware,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--count", type=int, default=0, help="of rooms, or of runs for each row")
    asked = parser.parse_args()
    sys.exit(not measures[asked.measure](asked.count))


if __name__ == "__main__":
    main()
