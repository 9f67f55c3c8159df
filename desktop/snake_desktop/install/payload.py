"""The files that a board needs: the game, and its share of Adafruit's libraries."""

from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from snake.board.custom import DRIVERS, driver_of
from snake.board.settings import library_of
from snake.board.wiring import ADD_ONS, BUILT_IN, HOMEMADE
from snake_desktop.errors import UserError
from snake_desktop.install import compiling, needs, reinstall_notice, settings_file
from snake_desktop.paths import game_package, game_root

TEXT_LIBRARY = "adafruit_display_text"
_DRIVERS = {name: library_of(name) for name in DRIVERS}
ALL_LIBRARIES = (TEXT_LIBRARY, *_DRIVERS.values())


def game_files(board: str, settings: bytes = b"", source: bool = False) -> dict[str, bytes]:
    """Return each file by its name on the drive, in the order to copy them: code.py last."""
    wanted = libraries(board, settings)
    settings = settings_file.with_board(settings, board)
    files = library_files(wanted) | needs.without_unused_art(package_files(), board, settings)
    unused = _unused_speakers(board)
    files = {name: data for name, data in files.items() if name not in unused}
    if not source:
        drivers = {name: files[f"lib/{one}.py"] for name, one in _DRIVERS.items() if one in wanted}
        files = dict(_compiled(*each) for each in files.items())
        files[reinstall_notice.NAME] = reinstall_notice.program(
            needs.wiring_of(board, settings), drivers
        )
    return files | start_files()


def start_files() -> dict[str, bytes]:
    """Return the two files that the firmware runs by name, which are always source."""
    return {name: (game_root() / name).read_bytes() for name in ("boot.py", "code.py")}


def library_files(wanted: Iterable[str]) -> dict[str, bytes]:
    """Return the parts of these Adafruit libraries that the game uses, as source."""
    files = {}
    for library in wanted:
        parts = ("/__init__.py", "/label.py") if library == TEXT_LIBRARY else (".py",)
        for part in parts:
            path = _distribution(library).locate_file(library + part)
            files[f"lib/{library}{part}"] = Path(str(path)).read_bytes()
    return files


def package_files() -> dict[str, bytes]:
    """Return all of lib/snake, as source."""
    package = game_package()
    return {
        f"lib/snake/{path.relative_to(package).as_posix()}": path.read_bytes()
        for path in sorted(package.rglob("*"))
        if path.is_file() and not path.name.startswith(".") and path.parent.name != "__pycache__"
    }


def libraries(board: str, settings: bytes) -> list[str]:
    """Return the Adafruit libraries that this board imports with these settings."""
    values = settings_file.values(settings)
    driver = driver_of(values.get("SNAKE_DISPLAY", ""))
    drivers: Iterable[str] = ()
    if driver in DRIVERS:
        drivers = [driver]
    elif board in ADD_ONS:
        drivers = [needs.profile(board)["SNAKE_DISPLAY"]]
    elif board == HOMEMADE and (driver or "SNAKE_BUTTON_LEFT" not in values):
        drivers = DRIVERS  # the settings are still to be written, so any may be wanted
    return [TEXT_LIBRARY, *(_DRIVERS[name] for name in drivers)]


def licence(library: str) -> bytes:
    """Return the text of an Adafruit library's licence."""
    for file in _distribution(library).files or ():
        if file.name == "LICENSE":
            return file.read_binary()
    raise UserError(f"The licence of {library} is not on this computer. Reinstall pocket-snake.")


def fill_folder(folder: Path, board: str, settings: str = "", source: bool = False) -> Path:
    """Fill a new folder as a drive for tests and benchmarks: no backups, checks or manifest."""
    files = game_files(board, settings.encode(), source or not compiling.is_available())
    if settings or board not in BUILT_IN:
        files[settings_file.NAME] = settings_file.with_board(settings.encode(), board)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def footprint(folder: Path, cluster: int = 512) -> tuple[int, int]:
    """Return how many files a folder holds, and the bytes of the clusters that they take."""
    sizes = [path.stat().st_size for path in folder.rglob("*") if path.is_file()]
    return len(sizes), sum(-(-size // cluster) * cluster for size in sizes)


def _unused_speakers(board: str) -> list[str]:
    """Return the drivers that only other boards' tables name, since the drive is small."""
    if board not in BUILT_IN:  # settings can make it any board
        return []
    kind = needs.profile(board).get("speaker", "-")[0]
    return [f"lib/snake/board/{one}_speaker.py" for one in ("dac", "i2s", "pio") if one != kind]


def _compiled(name: str, data: bytes) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, data
    return compiling.compiled_name(name), compiling.compile_file(name, data)


def _distribution(library: str) -> metadata.Distribution:
    name = library.replace("adafruit_", "adafruit_circuitpython_", 1)
    try:
        return metadata.distribution(name)
    except metadata.PackageNotFoundError:
        raise UserError(f"{name} is not on this computer. Reinstall pocket-snake.") from None
