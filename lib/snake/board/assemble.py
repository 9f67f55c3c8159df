"""Builds a Handheld from its wiring table."""

import keypad
from micropython import const

import board
from snake import Problem
from snake.board.buttons import NAMES, Buttons
from snake.board.handheld import Handheld, Speaker
from snake.board.pins import free_pin, wired_pin
from snake.board.settings import OLEDS, library_of
from snake.board.wiring import DEFAULT_BOARD, plan

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from snake.board.buttons import Scanner

# Short enough for quick turns, long enough to step over a switch's bounce.
_SCAN_MS = const(8)
_QUEUED_EVENTS = const(32)


def open_handheld(dark: bool = False) -> Handheld:
    """Open the screen, and then the buttons and speaker, or raise a `Problem` to be shown on it.

    A panel that the firmware does not know powers up showing noise, and clearing it takes a whole
    repaint. With `dark`, its backlight is left off instead: call `light` after the first picture.
    """
    display = getattr(board, "DISPLAY", None)
    if not hasattr(display, "width"):
        display = None  # an earlier program may have released it, which leaves an empty shell
    wiring, faults = _read_wiring(display is not None)
    try:
        with open("/languages/default.txt") as file:  # from a zip, like DEFAULT_BOARD
            wiring.setdefault("SNAKE_LANGUAGE", file.read(16).strip())
    except OSError:
        pass
    dark = dark and "SNAKE_DISPLAY_BACKLIGHT" in wiring and "SNAKE_DISPLAY" in wiring
    part = "screen"
    try:
        if "SNAKE_DISPLAY" in wiring:
            display = None
            from snake.board.display import open_display

            display = open_display(_driver(wiring["SNAKE_DISPLAY"]), wiring, wired_pin, dark)
        elif display and "SNAKE_DISPLAY_ROTATION" in wiring:
            display.rotation = (wiring.get("turned", 0) + wiring["SNAKE_DISPLAY_ROTATION"]) % 360
        if faults or display is None:
            raise Problem(faults[0])
        display.auto_refresh = False
        width, height = display.width, display.height
        if not (128 <= width <= 320 and 64 <= height <= 320):
            raise Problem(f"This screen is {width}x{height}. The game needs 128x64 to 320x320.")
        # The firmware does not tell the depth of its own screen, but only OLEDs are that low.
        driver = wiring.get("SNAKE_DISPLAY")
        wiring["one_bit"] = driver in OLEDS if driver else height == 64
        part = "buttons"
        buttons = _open_buttons(wiring)
        part = "speaker"
        handheld = Handheld(display, buttons, _open_speaker(wiring), wiring)
    except (Problem, ConnectionError, ValueError, RuntimeError) as error:
        if isinstance(error, (Problem, ConnectionError)):
            faults.append(str(error))
        else:
            faults.append(f"Cannot open the {part}: {error}. Check its pins in settings.toml.")
        # A wrong setting is the likely cause of whatever failed after it.
        problem = Problem(faults[0])
        problem.display = display
        if dark and display:
            display.brightness = 1
        raise problem from error
    if "face_pad" in wiring:
        handheld.face_pad = tuple(map(NAMES.index, wiring["face_pad"]))
    return handheld


def _read_wiring(has_display: bool) -> "tuple[dict, list[str]]":
    try:
        with open(DEFAULT_BOARD, "rb") as file:
            default = file.read(64).decode().strip()
    except OSError:
        default = ""
    # Notepad adds the second ending, and Windows then hides it.
    for path in ("/settings.toml", "/settings.toml.txt"):
        try:
            with open(path, "rb") as file:
                if file.read(1):
                    return plan(file, board.board_id, has_display, default)
        except OSError:
            pass
    return plan(b"", board.board_id, has_display, default)


def _driver(name: str) -> "Callable":
    module = library_of(name)
    try:
        library = __import__(module)
        _shorten_waits(library)
        return getattr(library, name)
    except (ImportError, AttributeError, SyntaxError, ValueError) as error:
        raise Problem(
            f"Library {module} is missing or damaged. Run pocket-snake install again."
        ) from error


def _shorten_waits(library: "Any") -> None:
    """Cut the drivers' half-second sleeps after SLPOUT and DISPON to 120 ms and 10 ms.

    Adafruit's Arduino driver for the ST7789 waits only 10 ms after each.
    """
    commands = bytes(getattr(library, "_INIT_SEQUENCE", b""))
    commands = commands.replace(b"\x11\x80\xff", b"\x11\x80\x78")
    library._INIT_SEQUENCE = commands.replace(b"\x29\x80\xff", b"\x29\x80\x0a")


def _open_buttons(wiring: dict) -> Buttons:
    labels = tuple(wiring.get("label " + name, name) for name in NAMES)
    names = NAMES if labels == NAMES else labels  # one tuple fewer to hold in play
    scanners = [_open_shifter(wiring)] if "shifter" in wiring else _open_keys(wiring)
    if "SNAKE_STICK_X" not in wiring:
        return Buttons(scanners, names)
    from snake.board import stick

    axes = [
        stick.open_axis(wired_pin(wiring, key), key, wiring.get(key + "_FLIP", False))
        for key in ("SNAKE_STICK_X", "SNAKE_STICK_Y")
    ]
    return stick.StickButtons(scanners, names, *axes)


def _open_shifter(wiring: dict) -> "Scanner":
    clock, data, latch = (free_pin(name, "buttons") for name in wiring["shifter"])
    order = wiring["key_order"]
    keys = keypad.ShiftRegisterKeys(
        clock=clock,
        data=data,
        latch=latch,
        key_count=(len(order),),  # before 9.2, CircuitPython misreads a plain number
        value_when_pressed=True,
        interval=_SCAN_MS / 1000,
        max_events=_QUEUED_EVENTS,
    )
    return keys, bytes(map(NAMES.index, order))


def _open_keys(wiring: dict) -> "list[Scanner]":
    """A scanner takes one pressed level, so a board that has both gets two."""
    by_level: dict[bool, list[str]] = {}
    for name in NAMES:
        key = "SNAKE_BUTTON_" + name
        if key in wiring:
            usual = wiring.get("SNAKE_BUTTON_LEVEL") or wiring[key] in wiring.get("high", ())
            by_level.setdefault(wiring.get(key + "_LEVEL", usual), []).append(name)
    scanners: list[Scanner] = []
    for level, order in by_level.items():
        keys = keypad.Keys(
            [wired_pin(wiring, "SNAKE_BUTTON_" + name) for name in order],
            value_when_pressed=level,
            interval=_SCAN_MS / 1000,
            max_events=_QUEUED_EVENTS,
        )
        scanners.append((keys, bytes(map(NAMES.index, order))))
    return scanners


def _open_speaker(wiring: dict) -> Speaker:
    if pin := wired_pin(wiring, "SNAKE_BUZZER"):
        from snake.board.buzzer import Buzzer

        try:
            return Buzzer(pin)
        except (ValueError, RuntimeError) as error:
            name = wiring["SNAKE_BUZZER"]
            raise Problem(
                f'SNAKE_BUZZER = "{name}": that pin has no free PWM timer '
                + "(the backlight takes one). Move the buzzer to another pin."
            ) from error
    if "speaker" in wiring:
        kind, *pins = wiring["speaker"]
        try:
            speaker = _speaker_driver(kind)(*(free_pin(name, "speaker") for name in pins))
            if "gain" in wiring:
                name, level = wiring["gain"]
                speaker.hold_gain(free_pin(name, "speaker"), level == "up")
            return speaker
        except ImportError:
            pass  # a firmware that was built without the driver's module is silent
    return Speaker()


def _speaker_driver(kind: str) -> "Callable":
    if kind == "pwm":
        from snake.board.buzzer import Buzzer

        return Buzzer
    if kind == "pio":
        from snake.board.pio_speaker import PioSpeaker

        return PioSpeaker
    if kind == "i2s":
        from snake.board.i2s_speaker import I2sSpeaker

        return I2sSpeaker
    from snake.board.dac_speaker import DacSpeaker

    return DacSpeaker
