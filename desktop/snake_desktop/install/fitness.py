"""Whether the game can play on a board: its firmware's modules, its pins and its settings."""

import difflib
from dataclasses import dataclass, field

from snake.board.custom import KEYS, PINS
from snake.board.wiring import ADD_ONS, BUILT_IN, HOMEMADE, plan
from snake_desktop.catalog import builds
from snake_desktop.catalog.builds import Build
from snake_desktop.install import choosing, imports, needs, settings_file, trial
from snake_desktop.install.firmware import Firmware


@dataclass
class Verdict:
    """What was found, as sentences for the user."""

    faults: list[str] = field(default_factory=list)  # the game does not play until these are mended
    flaws: list[str] = field(default_factory=list)  # a part of it does not work until these are
    limits: list[str] = field(default_factory=list)  # nothing can be done about these
    unchecked: list[str] = field(default_factory=list)

    @property
    def notes(self) -> list[str]:
        return [*self.limits, *(f"Not checked: {what}." for what in self.unchecked)]


def obstacle(board_id: str, board: str | None = None) -> str:
    """Return why no settings can make this firmware play, as this board if one is given."""
    build = builds.find(board_id)
    if build is None:
        return ""
    missing = sorted(name for name in imports.on_every_board() if not build.has(name))
    if missing:
        return (
            f"Pocket Snake cannot run on the {build.title}: CircuitPython for it is built without "
            f"{', '.join(missing)} (as of {builds.version()})."
        )
    pins = _essential_pins(needs.profile(board)) if board in ADD_ONS else {}
    lacking = [pin for pin in pins.values() if pin not in build.pins]
    if lacking:
        return (
            f"A {board} plugs on to a Pico, and does not fit the {build.title}, which has no "
            f"{', '.join(lacking[:3])}. To use your own wiring, install with --board {HOMEMADE}."
        )
    return ""


def judge(firmware: Firmware, board: str | None, settings: bytes, default: str = "") -> Verdict:
    """Return how the game will fare with these settings, on a board that has no `obstacle`."""
    verdict = Verdict()
    if firmware.known_fault():
        verdict.faults.append(firmware.known_fault())
    board_id = firmware.board_id or (str(board) if board in BUILT_IN else "")
    if not board_id and board in ADD_ONS:
        board_id = choosing.PICO
        verdict.unchecked.append("that the board is a Pico, as no boot_out.txt names it")
    elif board in ADD_ONS and not board_id.startswith(choosing.PICO):
        verdict.unchecked.append("that the board has its pins in the same places as a Pico")
    build = builds.find(board_id)
    # A board that is not known may have a screen of its own.
    has_display = bool(build.display) if build else board == HOMEMADE
    wiring, faults = plan(settings, board_id or "this board", has_display, default)
    faults = [_with_advice(fault, board_id) for fault in faults]
    lacks_select = "SNAKE_DISPLAY_DC" in wiring and "SNAKE_DISPLAY_CS" not in wiring
    if lacks_select and firmware.version.startswith("9.0."):
        faults.append(f"A screen with no CS pin needs CircuitPython 9.1. {firmware.how_to_update}.")
    if build is None:
        reason = f"CircuitPython {builds.version()} has no board called {board_id}"
        reason = reason if board_id else "no boot_out.txt names the board"
        verdict.unchecked.append(f"the board's pins and modules, as {reason}")
    else:
        faults += _pin_faults(build, wiring)
        if build.display == "EPaperDisplay" and "SNAKE_DISPLAY" not in wiring:
            faults.insert(0, "E-paper is too slow for the game. Add a screen with SNAKE_DISPLAY.")
        if not faults:
            outcome = trial.try_wiring(board_id, settings_file.with_default(settings, default))
            if outcome.message:
                (verdict.flaws if outcome.starts else faults).append(outcome.message)
        _add_notes(verdict, build, wiring)
    verdict.faults += faults
    return verdict


def _with_advice(fault: str, board_id: str) -> str:
    """Add to one of the game's messages what there is no room to work out on a board."""
    if any(name in fault for name in set(ADD_ONS) - set(choosing.fitting(board_id))):
        return (
            f'In settings.toml, set SNAKE_BOARD to "{HOMEMADE}" and describe your screen and '
            "buttons."
        )
    key, unknown, _ = fault.partition(" in settings.toml is not")
    spellings = difflib.get_close_matches(
        key, (*KEYS, "SNAKE_BOARD", "SNAKE_SEED", "SNAKE_CHALLENGE", "SNAKE_LANGUAGE"), 1
    )
    return f"{fault} Did you mean {spellings[0]}?" if unknown and spellings else fault


def _essential_pins(wiring: dict) -> dict[str, str]:
    """Return the pins without which the game does not start, by their settings' keys."""
    return {key: wiring[key] for key in PINS if key in wiring and "_LINK_" not in key}


def _pin_faults(build: Build, wiring: dict) -> list[str]:
    """Name every pin that is missing, or given under two names. The game stops at the first."""
    faults = []
    owners: dict[str, tuple[str, str]] = {}
    for key, pin in _essential_pins(wiring).items():
        if pin not in build.pins:
            alike = difflib.get_close_matches(pin, build.pins) or list(build.pins)[:3]
            hint = f" It has names such as {', '.join(alike)}." if alike else ""
            faults.append(f'{key} = "{pin}": a {build.board_id} has no such pin.{hint}')
            continue
        owner, name = owners.setdefault(build.pins[pin], (key, pin))
        if name != pin:
            faults.append(f'{key} = "{pin}": that pin is also {name}, and in use by {owner}.')
    return faults


def _add_notes(verdict: Verdict, build: Build, wiring: dict) -> None:
    if not build.has("nvm"):
        verdict.limits.append("This board has no NVM, so scores and options last until power-off.")
    if build.board_id in BUILT_IN:
        return
    if build.display == "Display" and "SNAKE_DISPLAY" not in wiring:
        verdict.unchecked.append("the size of the board's own screen, and which pins it takes")
    if not build.is_rp2:
        verdict.unchecked.append("the board's memory, and whether each pin can do its job")
