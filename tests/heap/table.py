"""Reads budgets.txt, holds figures to it, and brings it up to date."""

import math
import re
from dataclasses import dataclass
from pathlib import Path

PATH = Path(__file__).with_name("budgets.txt")
MARGIN_KIB = 3
_LAP_GROWTH_BYTES = 2048
_LARGEST = 8


@dataclass
class Screen:
    name: str
    kib: int
    steps: list

    @property
    def place(self):
        """Its route and, in play, its phase."""
        words = self.name.split()
        return f"play {words[-1]}" if words[0] == "play" else words[0]

    @property
    def ends_the_sitting(self):
        return self.place in ("language", "pack", "error", "restarted") or " mods " in self.name


def read():
    screens = []
    for number, line in enumerate(PATH.read_text(encoding="utf-8").splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        row = re.fullmatch(r"(\w.*?) *\| *(\d+) *\|(.*)", line)
        if not row or row[1] in [screen.name for screen in screens]:
            raise ValueError(f"{PATH.name}, line {number}: write `a new name | KiB | steps`")
        steps = [step.strip() for step in row[3].split(";") if step.strip()]
        screens.append(Screen(row[1], int(row[2]), steps))
    return screens


def write(budgets):
    """Give new KiB to the screens with these names."""
    text = PATH.read_text(encoding="utf-8")
    for name, kib in budgets.items():
        text = re.sub(rf"(?m)^({re.escape(name)} *\|) *\d+", rf"\g<1> {kib:3}", text)
    PATH.write_text(text, encoding="utf-8")


def fullest(visits):
    return max(visits, key=lambda figure: figure.held)


def budget_for(visits):
    return math.ceil(fullest(visits).held / 1024) + MARGIN_KIB


def faults(screens, figures):
    """Return a paragraph for any leak, and for each overrun budget, the furthest over first."""
    return _leaks(screens, figures) + _overruns(screens, figures)


def _leaks(screens, figures):
    """By the end of the first lap every qstr is taken, so the second has no cause to add any."""
    last = [screen for screen in screens if not screen.ends_the_sitting][-1]
    first, second = figures[last.name]
    if second.held - first.held <= _LAP_GROWTH_BYTES:
        return []
    growth = (second.held - first.held) / 1024
    return [f"Something leaks {growth:.1f} KiB a lap. {_describe(last, second)}"]


def _overruns(screens, figures):
    found = []
    for screen in screens:
        figure = fullest(figures[screen.name])
        if (excess := figure.held - screen.kib * 1024) > 0:
            found.append((excess, _describe(screen, figure)))
    return [words for _, words in sorted(found, reverse=True)]


def _describe(screen, figure):
    names = sorted(figure.modules, key=figure.modules.get, reverse=True)
    largest = ", ".join(f"{name} {figure.modules[name] / 1024:.1f}" for name in names[:_LARGEST])
    scenes = ", ".join(name for name in names if name.startswith("snake.scenes."))
    return (
        f"`{screen.name}` holds {figure.held / 1024:.1f} KiB, and its budget is {screen.kib}.\n"
        f"  Largest modules, in KiB of compiled code: {largest}\n"
        f"  Scenes that are loaded: {scenes}"
    )
