"""The installed game on 32-bit MicroPython, over the stand-in board of web/board."""

import json
import shutil
import subprocess
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path

from snake_desktop.install import compiling
from snake_desktop.install.payload import game_files
from support.crowded import archive_of, full_save, pack_files
from support.mods import mod_files
from support.tools import require

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
_RECORDS = 2000
_CABLE_MS = 40  # how often linked boards hear each other
_LONGEST_S = 120  # after this, the game is taken to be in an endless loop


@cache
def installed():
    """Return the files that the installer puts on a PicoSystem, by their names on the drive."""
    require(shutil.which("node"), "Node.js is not installed")
    require((HERE.parent / "node_modules" / "@micropython").is_dir(), "run `npm ci` in tests/")
    require(compiling.is_available(), "this computer has no mpy-cross")
    return game_files("pimoroni_picosystem", b"SNAKE_SEED = 3\n")


def _drive(game):
    # MicroPython's mark in place of CircuitPython's makes each file plain mpy-cross output again.
    files = {
        name: b"M" + data[1:] if name.endswith(".mpy") else data for name, data in game.items()
    }
    for path in (ROOT / "web" / "board" / "stand_in").glob("*.py"):
        files[f"lib/stand_in/{path.name}"] = path.read_bytes()
    files["snake-scores.dat"] = archive_of(_RECORDS, 50)
    files["lib/probe.py"] = (HERE / "probe.py").read_bytes()
    files |= pack_files() | mod_files()
    return {name: data.hex() for name, data in files.items()}


@cache
def _nvm():
    """Return a save with every star, and full of records."""
    return bytes(full_save({}, _RECORDS)[:]).hex()


class Board:
    """A handheld that has just started these files. `ask` calls a function of probe.py."""

    def __init__(self, game, seed, restarted, shift=0):
        self.console = []
        self.sent = ""  # on the cable, and not yet delivered
        self._game = game
        pipe = subprocess.PIPE
        command = ["node", HERE / "board.mjs"]
        self._node = subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8")
        self._watchdog = threading.Timer(_LONGEST_S, self._node.kill)
        self._watchdog.daemon = True
        self._watchdog.start()
        self.ask("install", _drive(game))
        self.ask("prepare", seed, _nvm(), restarted, shift)
        self._empty = self._allocated()
        self.ask("run", 100, "")

    def ask(self, *command):
        print(json.dumps(command), file=self._node.stdin, flush=True)
        line = self._node.stdout.readline()
        if not line:
            raise RuntimeError(f"MicroPython stopped or hung in `{command[0]}`")
        answer = json.loads(line)
        self.console += answer["printed"]
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer.get("result")

    def _allocated(self):
        self.ask("collect")
        return self.ask("allocated")

    def held(self):
        """Return the bytes in use, counted from before the game's first import."""
        return self._allocated() - self._empty

    def modules(self):
        """Return the size of each loaded module's compiled file, by the module's name."""
        sizes = {
            compiling.module_name(compiling.source_name(name)): len(data)
            for name, data in self._game.items()
            if name.endswith(".mpy")
        }
        return {name: sizes[name] for name in self.ask("modules").split() if name in sizes}

    def switch_off(self):
        self._watchdog.cancel()
        self._node.kill()
        self._node.wait()
        self._node.stdout.close()
        with suppress(BrokenPipeError):
            self._node.stdin.close()


class Boards:
    """The board that is measured and its peer, whose time passes only while it is plugged in."""

    def __init__(self, game, shift=0):
        self._game = game
        self._shift = shift  # bytes by which all in its heap is moved along
        self.own = Board(game, seed=1, restarted=False, shift=shift)
        self.peer = None
        self._is_plugged = False

    def wait(self, ms):
        own, peer = self.own, self.peer
        if not self._is_plugged:
            own.ask("run", ms, "")
            return
        for left in range(ms, 0, -_CABLE_MS):
            peer.sent = peer.ask("run", min(left, _CABLE_MS), own.sent)
            own.sent = own.ask("run", min(left, _CABLE_MS), peer.sent)

    def plug(self):
        self.peer = self.peer or Board(self._game, seed=2, restarted=False)
        self.own.sent = self.peer.sent = ""
        self._is_plugged = True

    def unplug(self):
        self._is_plugged = False

    def restart(self):
        self.own.switch_off()
        self.own = Board(self._game, seed=1, restarted=True, shift=self._shift)

    def close(self):
        self.own.switch_off()
        if self.peer:
            self.peer.switch_off()
