"""The packs of languages on a drive: their names, whose each is, and whether the game takes it."""

from collections.abc import Collection, Iterable
from pathlib import PurePosixPath

from snake.board.settings import bad_value
from snake_desktop import languages
from snake_desktop.install import settings_file
from snake_desktop.install.drive import Drive

FOLDER = "languages"
LICENCE = f"{FOLDER}/{languages.licence().name}"
DEFAULT_NAME = f"{FOLDER}/default.txt"  # from a zip; no manifest lists it
LEFT_FREE = 64 * 1024  # by the packs that nobody asked for
SIGNATURE = b"SNAKE language 1"  # as in `snake.ui.language_packs`, which needs a display


def name_of(code: str) -> str:
    return f"{FOLDER}/{code}.bin"


def files(codes: Iterable[str]) -> dict[str, bytes]:
    """Return the game's packs for any of these codes, with their licence, by their names."""
    packs = languages.packs()
    found = {name_of(code): packs[code].read_bytes() for code in codes if code in packs}
    return found and {LICENCE: languages.licence().read_bytes()} | found


def all_files() -> dict[str, bytes]:
    return files(languages.packs())


def is_sound(data: bytes) -> bool:
    """Whether the game would open this pack: it is whole, and of this version's format."""
    # It begins with a table of where each part starts, whose last entry is the size.
    first = int.from_bytes(data[:2], "little")
    size = int.from_bytes(data[first - 2 : first], "little")
    return size == len(data) and data.startswith(SIGNATURE, first)


def on_drive(drive: Drive) -> dict[str, bytes]:
    """Return every pack that a drive has, sound or not, by its code."""
    paths = map(PurePosixPath, drive.files_under(FOLDER))
    return {
        path.stem.lower(): drive.read(str(path)) or b""
        for path in paths
        if len(path.parts) == 2 and path.suffix.lower() == ".bin"
    }


def usable(drive: Drive) -> list[str]:
    """Return the codes of a drive's sound packs."""
    return [code for code, data in on_drive(drive).items() if is_sound(data)]


def left_out(codes: Collection[str]) -> str:
    """Return a line that names the languages that are not among these, if there are any."""
    missing = ", ".join(code for code in languages.packs() if code not in codes)
    return missing and f"Left out, to keep the drive some room: {missing}. --language gets any one."


def default_of(drive: Drive, settings: bytes) -> str:
    """Return the code that these settings give, or else the drive's zip did, or ""."""
    from_zip = (drive.read(DEFAULT_NAME, 64) or b"").decode(errors="replace").strip()
    return (settings_file.values(settings).get(settings_file.LANGUAGE) or from_zip).lower()


def setting_faults(drive: Drive, settings: bytes, coming: Iterable[str] = ()) -> list[str]:
    """Say so if SNAKE_LANGUAGE has no pack, on the drive or among those that are `coming`."""
    code = default_of(drive, settings)
    if code in ("", languages.ENGLISH, *usable(drive), *coming):
        return []
    if code in languages.packs():
        wanted = "pocket-snake install to put its pack on the drive"
    else:
        codes = dict.fromkeys((languages.ENGLISH, *languages.packs(), *usable(drive)))
        wanted = f"one of {', '.join(codes)}"
    return [bad_value(settings_file.LANGUAGE, code, wanted)]
