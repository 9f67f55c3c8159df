"""A handheld with little room: ballast in its heap, a full save and hundreds of maze files."""

import itertools
import tempfile
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from unittest import mock

from snake import save
from snake.game.rules import MAZES
from snake.options import FRUITS, MAZE, MODE, SPEED, SPEED_UP
from snake.save import AREA_SIZE, backup, named_records, progress, records
from snake.save.option_values import Options
from snake.save.records import OWN_MAZE
from snake.save.store import STARS_KEY, Store
from snake.ui import layout
from snake_desktop import catalog
from snake_desktop.install import compiling
from snake_desktop.install.payload import fill_folder
from snake_desktop.paths import game_root
from support import firmware
from support.bots import LESSON
from support.drives import put
from support.flash import power_on, scores
from support.game_drive import nvm_with
from support.guide import Guide
from support.languages import language_files
from support.mods import mod_files

PACK = "A pack"
WHOLE_MAZE = "whole"  # fills the largest field, and comes last in the list
# Its drive is half a Pico's, and has no room for many more beside the game and a language.
PICO_W_MAZES, PICO_W_RECORDS = 30, 300
BOT = "mine"
WAKE_PEER = "2: type x"
CODE_PY = (game_root() / "code.py").read_text(encoding="utf-8")
_USABLE = 0.972  # of what gc.mem_free() says at power-on: the collector's own tables take the rest
# Each piece that is given back is unlinked, or a stale word that pointed at it would keep the rest.
_BALLAST = """ballast = _ = None
try:
    while True:
        ballast = [ballast, bytearray(464)]  # a piece of 512 bytes
except MemoryError:
    pass
for _ in range({pieces}):
    ballast = ballast.pop(0)
__import__("gc").collect()
"""
# Until it is wanted, a peer would only play demos, fall asleep and slow the emulator.
_SLEEP_UNTIL_TYPED = """import supervisor, time
while not supervisor.runtime.serial_bytes_available:
    time.sleep(0.5)
"""


def ballast(kib):
    """Return code that leaves this much of the heap free. None adds nothing.

    It fills the heap and gives some back, since after a restart `gc.mem_free()` misses a part.
    """
    if kib is None:
        return ""
    return _BALLAST.format(pieces=round(kib * 1024 * _USABLE / 512))


def pack_files():
    """Return a pack with as many levels as one may have. Right, twice, wins each."""
    text = b"Step\npuzzle: yes\npar: 2\n..>@E\n.....\n.....\n.....\n"
    return {f"mazes/{PACK}/level {number}.txt": text for number in range(60)}


def maze_names(count):
    return [f"maze {number:03}.txt" for number in range(count - 1)] + [WHOLE_MAZE + ".txt"]


def put_mazes(drive, board, count):
    """Write small mazes, and the one that fills the field."""
    screen = catalog.find(board).screen
    width, height = layout.field_size(screen.width, screen.height, True)
    rows = [("...#" * width if y % 4 == 1 else "." * width)[:width] for y in range(height)]
    rows[0] = rows[-1] = "#" * width
    rows[4] = "...>".ljust(width, ".")
    *small, whole = maze_names(count)
    (drive / "mazes").mkdir()
    (drive / "mazes" / whole).write_text("\n".join(rows))
    (drive / "mazes" / PACK).mkdir()
    for name, text in list(pack_files().items())[: 2 + count // 8]:
        (drive / name).write_bytes(text)
    for name in small:
        (drive / "mazes" / name).write_text("#......#\n...>....\n#......#\n")


def _set_scores(store, count, mazes, points):
    """Put this many scores on the maze files, and yield after each."""
    chosen = Options()
    chosen[MODE], chosen[MAZE] = MAZES, OWN_MAZE
    rounds = itertools.product(range(3), range(2), range(9), maze_names(mazes))
    for each in itertools.islice(rounds, count):
        chosen[FRUITS], chosen[SPEED_UP], chosen[SPEED], chosen.maze_file = each
        key, score = records.key_of(chosen), points.to_bytes(3, "little")
        assert store.put(named_records.changes(store, key, chosen.maze_file, score))
        yield


@cache
def archive_of(count, mazes):
    """Return the archive that boot.py makes of this many scores, set over many sittings."""
    nvm = nvm_with({})
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        for module, name in (
            (save, "BACKUP_PATH"),
            (save, "ARCHIVE_PATH"),
            (backup, "NEW_ARCHIVE_PATH"),
        ):
            stack.enter_context(mock.patch.object(module, name, f"{folder}/{name}"))
        stack.enter_context(mock.patch.object(backup, "MOST_RECORD_BYTES", 0))
        store = Store(nvm)
        for _ in _set_scores(store, count, mazes, 1):
            if store.end > AREA_SIZE - 100:
                vars(store).update(vars(power_on(nvm)))
        assert len(scores(power_on(nvm))) == count
        return Path(save.ARCHIVE_PATH).read_bytes()


def full_save(options, count):
    """Return NVM to go with `archive_of`, so full of dead entries that any save rewrites it."""
    nvm = nvm_with(options, WHOLE_MAZE + ".txt")
    if not count:
        return nvm
    store = Store(nvm)
    store.put({STARS_KEY: bytes([7] * progress.LEVELS)})
    points = itertools.count(2)
    while store.end < AREA_SIZE - 20:
        next(_set_scores(store, 1, 1, next(points)))
    return nvm


def compile_library(drive, library):
    for path in list(library.glob("*.py")) if library.is_dir() else [library]:
        name = path.relative_to(drive).as_posix()
        path.with_suffix(".mpy").write_bytes(compiling.compile_file(name, path.read_bytes()))
        path.unlink()


@dataclass
class Unit:
    """A board and what is on it. `kib` is its free heap before the first import, if not its own."""

    board: str = firmware.PICO_BOARD
    kib: int | None = None
    source: bool = False
    options: dict = field(default_factory=dict)
    records: int = 0
    mazes: int = 1
    language: str = ""

    def __post_init__(self):
        if self.board == firmware.PICO_W_BOARD:
            self.mazes = min(self.mazes, PICO_W_MAZES)
            self.records = min(self.records, PICO_W_RECORDS)

    def install(self, drive, code=None, seed=3):
        drive.mkdir()
        settings = "" if seed is None else f"SNAKE_SEED = {seed}\n"
        settings += f'SNAKE_LANGUAGE = "{self.language}"\n' if self.language else ""
        fill_folder(drive, firmware.handheld(self.board), settings, self.source)
        if self.language:
            put(drive, language_files(self.language))
        put_mazes(drive, firmware.handheld(self.board), self.mazes)
        (drive / "bots").mkdir(exist_ok=True)
        (drive / "bots" / f"{BOT}.py").write_text(LESSON[-1], "utf-8")
        put(drive, mod_files())
        if self.records:
            (drive / save.ARCHIVE_PATH[1:]).write_bytes(archive_of(self.records, self.mazes))
        if code:
            (drive / "code.py").write_bytes(code.encode())
        return drive

    def nvm(self):
        return full_save(self.options, self.records)

    @contextmanager
    def guide(self):
        """Yield a Guide that has just been switched on."""
        with tempfile.TemporaryDirectory() as scratch:
            drive = self.install(Path(scratch, "drive"))
            with Guide(firmware.handheld(self.board), drive=drive, nvm=self.nvm()) as guide:
                yield guide

    def steps(self, journey):
        """Return the steps of a journey, which is a function of a Guide on the title."""
        with self.guide() as guide:
            guide.expect("snake: title")
            journey(guide)
            return guide.steps

    def run(self, steps, code=None, *, files=None, seed=3, **emulator):
        """Run steps on firmware, whatever comes of it. A peer is there if a step wakes it."""
        if not code:
            code = ballast(self.kib) + CODE_PY
            emulator = {"give_up_at": "snake: restarting", **emulator}
        with tempfile.TemporaryDirectory() as scratch:
            drive, nvm = self.install(Path(scratch, "drive"), code, seed), Path(scratch, "nvm")
            if self.source:  # as the README says: the game by hand, and the libraries from circup
                for library in list(drive.glob("lib/adafruit_*")):
                    compile_library(drive, library)
            for name, data in (files or {}).items():
                (drive / name).write_bytes(data)
            nvm.write_bytes(self.nvm())
            if WAKE_PEER in steps:
                peer = Path(scratch, "peer")
                emulator["peer"] = Unit().install(peer, _SLEEP_UNTIL_TYPED + CODE_PY)
            emulator = {"limit": 900_000, **emulator}
            return firmware.run(drive, steps, board=self.board, nvm=nvm, check=False, **emulator)


def fault(run):
    """Return "" for a clean run, or else the console around what went wrong."""
    signs = ("Traceback", "snake: restarting", "snake: error")
    lines = run.output.splitlines()
    for number, line in enumerate(lines):
        if any(sign in line for sign in signs):
            return "\n".join(lines[max(0, number - 6) : number + 16])
    return "\n".join([*lines[-10:], f"exit status {run.status}"]) if run.status else ""
