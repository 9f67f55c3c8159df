"""The steps of `--do`, which are those of the firmware emulator."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from snake_desktop.errors import UserError
from snake_desktop.sim.device import TAP_MS, Device

STEPS = "until TEXT, wait MS, tap BUTTON [MS], press BUTTON, release BUTTON, shot FILE, powercycle"
_LONGEST_WAIT_MS = 3_600_000

Step = Callable[[], object]


def parse(script: str, device: Device, out: Path) -> list[Step]:
    """Check every step before any is run."""
    steps = []
    for text in filter(None, map(str.strip, script.replace("\n", ";").split(";"))):
        try:
            steps.append(_step(text, device, out))
        except ValueError as problem:
            raise UserError(f'bad step "{text}": {problem}') from None
    return steps


def _step(text: str, device: Device, out: Path) -> Step:
    verb, *words = text.split()
    rest = text[len(verb) :].strip()
    match verb, words:
        case "until", [_, *_]:
            return partial(device.until, rest)
        case "wait", [ms]:
            return partial(device.wait, _duration(ms))
        case "tap", [button, *held] if len(held) <= 1:
            ms_held = _duration(held[0]) if held else TAP_MS
            return partial(device.tap, _button(button, device), ms_held)
        case "press", [button]:
            return partial(device.press, _button(button, device))
        case "release", [button]:
            return partial(device.release, _button(button, device))
        case "shot", [_, *_]:
            return partial(_save_shot, device, out / rest)
        case "powercycle", []:
            return device.powercycle
    raise ValueError(f"the steps are {STEPS}")


def _duration(word: str) -> float:
    try:
        ms = float(word)
    except ValueError:
        ms = math.nan
    if not 0 <= ms <= _LONGEST_WAIT_MS:
        raise ValueError(f"give a time from 0 to {_LONGEST_WAIT_MS} ms, as a plain number")
    return ms


def _button(word: str, device: Device) -> str:
    board = device.board
    if board.button(word) is None:
        raise ValueError(f"the buttons of {board.name} are {', '.join(board.buttons) or 'not set'}")
    return word


def _save_shot(device: Device, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    device.shot().save(path, "PNG")
