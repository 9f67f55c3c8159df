"""A hundred rounds on stock firmware, to show a leak: `python benchmarks/soak.py`.

It needs SNAKE_UF2 and SNAKE_BOOTROM (tests/emulator/README.md), and about half an hour.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from sessions import run, taps
from snake import choices
from support import firmware
from support.game_drive import HEAP_PROBE, READ_HEAP, heap_readings

MODES = 5
ROUNDS_A_VISIT = 5
VISITS = 20


def steps() -> str:
    """Play five rounds in each mode in turn. The second of each five is paused and resumed."""
    script = ["until snake: title"]
    for visit in range(VISITS):
        for number in range(ROUNDS_A_VISIT):
            script += [taps("a", "snake: play"), READ_HEAP]
            last = number == ROUNDS_A_VISIT - 1
            if visit % MODES == choices.WRAP:  # nothing is in the way, so give the round up
                script += ["wait 500", taps("a", "snake: pause")]
                script.append(taps("up a", "snake: title") if last else "tap down; wait 60")
                continue
            if number == 1:
                script += [taps("a", "snake: pause"), taps("a", "snake: play")]
            script.append("until snake: over; wait 350")
            if last:
                script.append(taps("b", "snake: title"))
        script += [taps("down a", "menu mode"), taps("right b", "snake: title")]
    return "; ".join(script)


def main() -> int:
    if reason := firmware.missing():
        sys.exit(reason)
    options = {choices.SPEED: 8, choices.FRUITS: 2}
    done = run(HEAP_PROBE, steps(), options, seed=None, limit=900_000)
    held = [held for held, _ in heap_readings(done)]
    loaded = held[MODES * ROUNDS_A_VISIT :]
    scored = sum("score=0" not in text for text in done.texts("snake: over"))
    print(
        f"{len(held)} rounds in {done.lines[-1].ms / 1000:.0f} s; {scored} of the lost ones scored"
    )
    print("Heap held, by visit:", held[ROUNDS_A_VISIT - 1 :: ROUNDS_A_VISIT])
    print(f"Once every mode has been loaded: {min(loaded)} to {max(loaded)} B")
    return int(max(loaded) - min(loaded) > 1024)


if __name__ == "__main__":
    sys.exit(main())
