"""The firmware's part: it runs boot.py and then the game, as far as each frame's time allows."""

import os
import sys

from page import Refusal, saves, video
from stand_in import board, busio, keypad, supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PASSES_A_MS = 20  # passes that ask for no wait still take time, or a frame might never end
_SETTLE_MS = 50
_FOR_EVER_MS = 1 << 28

program: "Any" = None  # whatever has `run_once`
_wait_ms = 0
_tone = (0, 0)


def power_on(save: str = "", settings: "dict[str, str] | None" = None, width: int = 240) -> None:
    """Start the game on a save, in base64, with these lines in its settings.toml."""
    with open("/settings.toml", "w") as file:
        for key, value in (settings or {}).items():
            file.write(f'{key} = "{value}"\n')
        if "languages" in os.listdir("/"):  # it has only the pack for the browser's language
            code = os.listdir("/languages")[0].partition(".")[0]
            file.write(f'SNAKE_LANGUAGE = "{code}"\n')
    reset()
    saves.load(save)
    with open("/boot.py") as source:
        exec(source.read(), {})
    board.DISPLAY.width, board.DISPLAY.height = width, 240
    _start(supervisor.RunReason.STARTUP)


def open_challenge(save: str, code: str) -> None:
    """Start the game on the expedition that has this code."""
    from snake import codes

    if codes.from_text(code) < 0:
        raise Refusal(f"The code in this link is damaged. A code is {codes.WANTED}.")
    power_on(save, {"SNAKE_CHALLENGE": code})


def put_file(folder: str, name: str, text: str) -> None:
    """Write a file in a folder of the drive."""
    if folder not in os.listdir("/"):
        os.mkdir("/" + folder)
    with open(f"/{folder}/{name}", "w") as file:
        file.write(text)


def reset() -> None:
    """Forget the program, so that the next import of the game is its first."""
    run(None)
    for name in list(sys.modules):
        if name.startswith("snake") or name.startswith("adafruit_"):
            del sys.modules[name]
    keypad.reset()
    board.AUDIO.output = None
    board.DISPLAY.root_group = None
    board.DISPLAY.brightness = 1


def run(other: "Any") -> None:
    """Have the frames drive this program."""
    global program, _wait_ms
    program, _wait_ms = other, 0


def _start(reason: int) -> None:
    reset()
    supervisor.runtime.run_reason = reason
    from snake.start import Program

    run(Program())
    program.run_once()


def frame(ms: int, changes: "list[tuple[str, bool]]") -> "dict[str, Any]":
    """Press and release these buttons, let time pass, and report what the page must know."""
    global _wait_ms, _tone
    for button, is_down in changes:
        keypad.set_pressed(getattr(board, "SW_" + button.upper()), is_down)
    tones = []
    left, passes = ms, 0
    while _wait_ms < left:
        supervisor.advance(_wait_ms)
        left -= _wait_ms
        _wait_ms = _run_once()
        passes = 0 if _wait_ms else passes + 1
        if passes == _PASSES_A_MS:
            _wait_ms, passes = 1, 0
        buzzer: Any = board.AUDIO.output
        tone = (buzzer.frequency, buzzer.duty_cycle) if buzzer else (0, 0)
        if tone != _tone:
            _tone = tone
            tones.append((ms - left, tone[0], tone[1]))
    supervisor.advance(left)
    _wait_ms -= left
    busio.cable.exchange(b"")  # nothing is plugged in, so what the lobby sends is lost
    video.paint()
    return {"tones": tones, "light": board.DISPLAY.brightness, "save": saves.if_changed()}


def _run_once() -> int:
    try:
        wait_ms = program.run_once() if program else None
    except supervisor.Reload:
        print("soft reboot")
        _start(supervisor.RunReason.SUPERVISOR_RELOAD)
        return 1
    return _FOR_EVER_MS if wait_ms is None else max(0, wait_ms)


def pause() -> "dict[str, Any]":
    """Pause a round in play, and save whatever is waiting to be. Report as `frame` does.

    No button is pressed, because the one that pauses also resumes and chooses from menus.
    """
    app = getattr(program, "app", None)
    if app:
        if getattr(app.scene, "people", None):
            app.scene.session.pause()
        elif getattr(app.scene, "_save_at", None) is not None:  # options that have just changed
            app.scene.close()
        app.sounds.hush()
    return frame(_SETTLE_MS, [])
