"""Runs on MicroPython, beside the game: boards.py calls it to play and to look."""

import binascii
import gc
import json
import random
import sys

import stand_in
from stand_in import bitmaptools, board, busio, keypad, microcontroller, supervisor

stand_in.install()
# Nobody looks at the pixels, and drawing them would take most of the time.
bitmaptools.blit = bitmaptools.fill_region = lambda *arguments, **keywords: None

COMMANDS = "prepare run press go look expedition routes modules collect allocated"
PASS_MS = 5  # on a board, too, a pass of the loop takes time
program = padding = None
wait_ms = 0


def prepare(seed, nvm, restarted, shift):
    global padding
    padding = bytearray(shift)
    random.seed(seed)  # linked boards tell each other apart by a random number
    microcontroller.nvm[:] = binascii.unhexlify(nvm)
    if restarted:
        supervisor.runtime.run_reason = supervisor.RunReason.SUPERVISOR_RELOAD


def run(ms, arrived):
    """Let time pass, with these bytes from the cable. Return the bytes that the game sent."""
    global program, wait_ms
    if not program:
        from snake import memory
        from snake.start import Program

        memory.at_power_on = lambda: None  # the budgets are for a heap with nothing to spare
        program = Program()
    sent = busio.cable.exchange(binascii.unhexlify(arrived))
    while wait_ms < ms:
        supervisor.advance(wait_ms)
        ms -= wait_ms
        asked = program.run_once()
        wait_ms = ms if asked is None else max(PASS_MS, asked)
    supervisor.advance(ms)
    wait_ms -= ms
    return binascii.hexlify(sent + busio.cable.exchange(b"")).decode()


def press(button, is_down):
    keypad.set_pressed(getattr(board, "SW_" + button.upper()), is_down)


def go(route, *words):
    program.app.go(route, *words)


def look():
    """Return what is on the screen, as JSON."""
    if program.error_page:
        return json.dumps({"route": "error"})
    scene = program.app.scene
    menu = getattr(scene, "panel", scene)
    rows = getattr(menu, "rows", ())
    seen = {
        "route": program.app.route,
        "phase": getattr(scene, "shown", None),
        "rows": [row.words for row in rows],
        "row": rows[menu.row].words if rows else None,
        "value": menu.value(rows[menu.row])[0] if rows else None,
        "level": getattr(scene, "number", None),
        "leaves": getattr(scene, "leaves", 1),
    }
    return json.dumps(seen)


def expedition(room):
    """Save a run that is about to choose a perk for this room."""
    from snake.game.expedition import RUN_KEY, Run

    run = Run(1)
    run.room, run.length, run.score, run.may_choose, run.lives = room, 30, 100, True, 2
    run.perks = [0, 1 << 2, 1 << 8]  # these two load twists of their own
    program.app.store.put({RUN_KEY: run.pack()})


def routes():
    from snake.routes import ROUTES

    return " ".join(ROUTES)


def modules():
    return " ".join(sys.modules)


def collect():
    """This build collects once the call has returned."""
    gc.collect()


def allocated():
    return gc.mem_alloc()
