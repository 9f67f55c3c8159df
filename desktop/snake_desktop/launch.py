"""One run of the simulator: a device with its save, link and recorder, in a window or not."""

import argparse
import secrets
import signal
import sys
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from snake.game.rules import MAZES
from snake.options import MAZE, MODE, SMALL
from snake.save.option_values import Options
from snake.save.records import OWN_MAZE
from snake.save.store import OPTIONS_KEY
from snake.user_files import is_maze_name
from snake_desktop import languages, mazes, mods, net
from snake_desktop.errors import UserError
from snake_desktop.install import language_files, settings_file
from snake_desktop.install.drive import Drive
from snake_desktop.paths import data_folder, language_packs
from snake_desktop.replay import file as replay_file
from snake_desktop.replay.recording import Recorder
from snake_desktop.sim import script
from snake_desktop.sim.device import Device, DeviceError
from snake_desktop.sim.firmware.files import board_name
from snake_desktop.sim.machine import INSTANT, Timing
from snake_desktop.sim.reloading import Reloader
from snake_desktop.sim.save_file import SaveFile
from snake_desktop.sim.stopping import Signals, shut_down

_FIRST_SCENE = "until snake: "
_ADVICE_MS = 3000
_SIGNALLED = 128  # plus its number is the exit status after a signal, as shells have it


class _CableEnd:
    """A TCP cable, plugged into the virtual UART."""

    def __init__(self, cable: net.Cable) -> None:
        self._cable = cable

    def send(self, data: bytes) -> None:
        self._cable.write(data)

    def receive(self) -> bytes:
        return self._cable.read(self._cable.in_waiting)


def play(args: argparse.Namespace) -> int:
    linked = args.host is not None or args.join is not None
    language = _language_files(args.language, args.drive)
    folders = {} if args.headless or args.drive else _own_folders()
    if args.mods:
        folders["mods"] = args.mods
    elif args.drive:
        mods.use(args.drive / "mods")  # for the recorder
    with ExitStack() as stack:
        device = Device(
            args.board,
            seed=args.seed,
            settings={"SNAKE_CHALLENGE": args.challenge},
            drive=args.drive,
            files={**folders, **language},
            timing=Timing() if args.headless else INSTANT,
            # Players who all give the same seed must still differ in the lobby.
            entropy=secrets.randbits(64) if linked else None,
            allow_tracebacks=True,
        )
        stack.enter_context(device)
        device.on_line = _echo
        steps = script.parse(args.do or _FIRST_SCENE, device, args.out or Path())
        own_save = None if args.headless else data_folder() / f"{device.board.name}.nvm"
        save = SaveFile(path, device) if (path := args.save or own_save) else None
        if save:
            stack.enter_context(closing(save))
            if save.in_use:
                print(
                    f"Not saving: another Pocket Snake is using {path}. "
                    "To save in this one too, start it with --save and another file.",
                    file=sys.stderr,
                )
        if cable := net.connect(args):
            stack.enter_context(closing(cable))
            device.bench.uart = _CableEnd(cable)
            device.bench.on_sleep = cable.keep_pace if args.headless else None
        recorder = _record(device) if args.record else None

        # Whichever way the run ends, what was played is kept.
        signals = stack.enter_context(Signals(device))
        if recorder:
            stack.callback(_write_replay, recorder, args.record)
        if save:
            stack.callback(save.store)
        if args.headless:
            _run_steps(device, steps, signals)
        else:
            sources = ({"": args.drive} if args.drive else {}) | folders
            own_files = [each for each in (args.save, args.record) if each]
            # The other players of a link would be left behind.
            reloader = Reloader(device, {} if linked else sources, own_files)
            _run_window(device, signals, reloader, args.scale, save, cable)
    if recorder and recorder.replay is None and not signals.caught:
        raise UserError(f"no round was played, so {args.record} was not written")
    return _exit_status(device, signals, args.headless)


def try_maze(path: Path, board: str, language: str) -> int:
    """Open the window on one maze, with a save that is not kept."""
    with maze_device(path, board, language) as device, Signals(device) as signals:
        device.on_line = _echo
        _run_window(device, signals, maze_reloader(device, path), None, None, None)
    return _exit_status(device, signals, False)


def _exit_status(device: Device, signals: Signals, headless: bool) -> int:
    """A desktop that logs out closes windows with a signal, and that is no failure."""
    if signals.caught == signal.SIGINT or (signals.caught and headless):
        return _SIGNALLED + signals.caught
    return 1 if device.errors else 0


def maze_device(path: Path, board: str, language: str = "") -> Device:
    """Return a device whose options are set to play that maze, with small cells if it must."""
    fields = mazes.fields_of_board(board)
    _, playable = mazes.read(path, fields)
    files = {**_maze_sources(path), **_language_files(language or None, None)}
    device = Device(board, files=files, timing=INSTANT, allow_tracebacks=True)
    options = Options()
    options[MODE], options[MAZE], options[SMALL] = MAZES, OWN_MAZE, fields[0] not in playable
    options.maze_file = _maze_name(path)
    store = device.module("snake.save.store").Store(device.module("microcontroller").nvm)
    store.put({OPTIONS_KEY: options.pack()})
    return device


def maze_reloader(device: Device, path: Path) -> Reloader:
    """Each reload begins with the save as it is now: a paused round would hold the old maze."""
    nvm = device.nvm
    assert nvm
    first = bytes(nvm)

    def forget() -> None:
        nvm[:] = first

    return Reloader(device, _maze_sources(path), before_start=forget)


def _maze_name(path: Path) -> str:
    return board_name(path.name) if is_maze_name(path.name) else "maze.txt"


def _maze_sources(path: Path) -> dict[str, Path]:
    own_mods = {"mods": mods.folder()} if mods.folder().is_dir() else {}
    return {f"mazes/{_maze_name(path)}": path} | own_mods


def _language_files(name: str | None, folder: Path | None) -> dict[str, Path | bytes]:
    """The simulator's own drive has every pack. A folder gets only what --language needs."""
    files: dict[str, Path | bytes] = {} if folder else {language_files.FOLDER: language_packs()}
    if name is None:
        return files
    drive = Drive(folder) if folder else None
    usable = language_files.usable(drive) if drive else []
    code = languages.named(name, usable)
    if drive and code not in (languages.ENGLISH, *usable):
        files |= {language_files.name_of(code): languages.packs()[code]}
    settings = settings_file.read(drive) if drive else b""
    return files | {settings_file.NAME: settings_file.with_language(settings, code)}


def _echo(line: str) -> None:
    print(line, flush=True)


def _own_folders() -> dict[str, Path]:
    folders = {name: data_folder() / name for name in ("mazes", "bots", "mods")}
    for folder in folders.values():
        with suppress(OSError):  # it is made only so that it can be found
            folder.mkdir(parents=True, exist_ok=True)
    return {name: folder for name, folder in folders.items() if folder.is_dir()}


def _record(device: Device) -> Recorder:
    recorder = Recorder()
    device.bench.on_import = recorder.attach
    return recorder


def _write_replay(recorder: Recorder, path: Path) -> None:
    if recorder.replay:
        replay_file.write(recorder.replay, path)


def _run_steps(device: Device, steps: list[script.Step], signals: Signals) -> None:
    try:
        for step in steps:
            if not signals.caught:
                step()
    except DeviceError:
        if not signals.caught:  # or else it is the signal that ended an `until`
            raise
    finally:
        device.settle()  # the end of a run is not a power cut: let a save finish
    if signals.caught:
        shut_down(device)


def _run_window(
    device: Device,
    signals: Signals,
    reloader: Reloader,
    scale: int | None,
    save: SaveFile | None,
    cable: net.Cable | None,
) -> None:
    from snake_desktop.window.player import Player
    from snake_desktop.window.view import View

    if device.board.screen is None:
        device.wait(_ADVICE_MS)  # the game says on the console what the settings lack
        raise UserError(f"{device.board.name} has no screen until --drive's settings describe one")
    trouble = "Not saving: another window is using this save" if save and save.in_use else ""

    def each_frame() -> str | None:
        nonlocal trouble
        if signals.caught:
            return None
        reloader.poll()
        if save and not trouble:
            try:
                save.store()
            except OSError as error:
                trouble = f"Cannot save to {save.path}: {error.strerror}"
                print(trouble, file=sys.stderr)
        return "      ".join(filter(None, (cable.status if cable else "", trouble)))

    with View(device.board, scale) as view:
        try:
            Player(device, view).run(each_frame)
        finally:
            shut_down(device)
