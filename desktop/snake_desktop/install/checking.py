"""What `doctor` looks for. Nothing here writes to the drive."""

import codecs
import re
from pathlib import Path

from snake import VERSION
from snake.board.wiring import BUILT_IN
from snake.mods import files as mod_files
from snake.mods.faults import fault
from snake.user_files import is_bot_name, is_maze_name
from snake_desktop import catalog, mazes, mods
from snake_desktop.errors import UserError
from snake_desktop.install import (
    adopting,
    backups,
    choosing,
    compiling,
    fitness,
    language_files,
    manifest,
    needs,
    payload,
    reinstall_notice,
    releases,
    settings_file,
    shadows,
)
from snake_desktop.install.drive import Drive
from snake_desktop.install.firmware import Firmware
from snake_desktop.install.installing import stale_files
from snake_desktop.on_board import trial

_REINSTALL = "Run pocket-snake install."
_CHANGED = "Changed"
_UNDO_CHANGES = (
    "If that was not meant, pocket-snake install puts the game's own back, and keeps these in "
    f"{backups.FOLDER}."
)
_COMPILED_PACKAGE = "lib/snake/__init__.mpy"
_ONLY_THE_GAME = "The game copes, but CircuitPython and other programs do not"


def examine(drive: Drive, firmware: Firmware) -> tuple[str | None, list[str], fitness.Verdict]:
    """Return the drive's board if it can be told, all that is wrong, and the board's verdict."""
    installed = manifest.read(drive) or manifest.Manifest()
    settings = settings_file.read(drive)
    board = choosing.known_board(firmware.board_id, settings_file.values(settings), installed.board)
    if obstacle := fitness.obstacle(firmware.board_id, board):
        return board, [obstacle], fitness.Verdict()  # any other advice would be in vain
    compiled = drive.has(_COMPILED_PACKAGE) or _COMPILED_PACKAGE in installed.files
    files = _expected(drive, installed, board or BUILT_IN[0], settings, compiled)
    problems = _file_problems(drive, files)
    if compiled and firmware.major > compiling.NEWEST_FIRMWARE:
        problems.append(
            f"The compiled game may not suit CircuitPython {firmware.major}. {_REINSTALL}"
        )
    default = settings_file.default_board(drive.read(settings_file.DEFAULT_NAME))
    default = "" if board in BUILT_IN else default
    verdict = fitness.judge(firmware, board, settings, default)
    problems += _editor_problems(drive, settings) + verdict.faults + verdict.flaws
    problems += language_files.setting_faults(drive, settings) + _own_pack_problems(drive, files)
    wiring = needs.wiring_of(board or "", settings_file.with_default(settings, default))
    mods.use(drive.root / "mods")  # for the levels that ask for one
    problems += _maze_problems(drive, wiring, board) + _bot_problems(drive) + _mod_problems()
    return board, problems, verdict


def _expected(
    drive: Drive, installed: manifest.Manifest, board: str, settings: bytes, compiled: bool
) -> dict[str, bytes]:
    """Return what a healthy drive holds, taking this drive's own file where that does as well."""
    comparable = not compiled or compiling.is_available()
    files = payload.game_files(board, settings, source=not (compiled and comparable))
    if not comparable:
        files = {_compiled_name(name): data for name, data in files.items()}
        files[reinstall_notice.NAME] = b""
    expected = {}
    for name, data in files.items():
        found = drive.read(name)
        was_left_out = installed.files and name not in installed.files
        if found is None and was_left_out and name in needs.LARGER_ART:
            continue
        # The notice follows settings.toml by itself, so it need not be written again.
        on_trust = name == reinstall_notice.NAME or (name.endswith(".mpy") and not comparable)
        trusted = on_trust and installed.version == VERSION and installed.owns(name, found)
        if found and trusted:
            data = found
        if name.startswith("lib/adafruit_"):
            twin = _compiled_name(name)
            theirs = drive.read(twin) or b""
            if (twin == name or found is None) and compiling.is_adafruits_own(twin, theirs):
                name, data = twin, theirs
        expected[name] = data
    # A pack may be deleted to make room, so only those that are there are compared.
    offered = adopting.languages_to_offer(drive, adopting.survey(drive, installed))
    present = language_files.on_drive(drive)
    return expected | language_files.files(code for code in offered if code in present)


def _compiled_name(name: str) -> str:
    is_module = name.startswith("lib/") and name.endswith(".py")
    return compiling.compiled_name(name) if is_module else name


def _file_problems(drive: Drive, files: dict[str, bytes]) -> list[str]:
    present = {name: drive.read(name) for name in files}
    kinds: dict[str, list[str]] = {}
    if any(data is not None for data in present.values()):
        problems = []
        for name, found in present.items():
            if found != files[name]:
                kinds.setdefault(_difference(name, found, files[name]), []).append(name)
    else:
        problems = [f"The game is not installed. {_REINSTALL}"]
    for name, kind in _extra_files(drive, files).items():
        kinds.setdefault(kind, []).append(name)
    for kind, names in kinds.items():
        more = f" and {len(names) - 8} more" if len(names) > 8 else ""
        advice = _UNDO_CHANGES if kind == _CHANGED else _REINSTALL
        problems.append(f"{kind}: {', '.join(names[:8])}{more}. {advice}")
    return problems


def _difference(name: str, found: bytes | None, expected: bytes) -> str:
    if found is None:
        return "Missing"
    if releases.wrote(name, found) or name in (
        reinstall_notice.NAME,
        reinstall_notice.EARLIER_NAME,
    ):
        return f"From another release (this is {VERSION})"
    return "Cut short" if adopting.is_cut_short(found, expected) else _CHANGED


def _extra_files(drive: Drive, files: dict[str, bytes]) -> dict[str, str]:
    """Return what is wrong with each file that a healthy drive would not have."""
    extra = dict.fromkeys(shadows.find(drive, files), "Used in place of the game's files")
    surveyed = adopting.survey(drive, manifest.read(drive))
    stale = stale_files(drive, surveyed, files)
    sources = payload.package_files()
    # A build whose screen is still to be chosen gets every driver. The spare ones do no harm.
    spare_libraries = {*payload.ALL_LIBRARIES} - {Path(name).stem for name in files}
    for name in sorted(surveyed.files.keys() - files.keys()):
        found = drive.read(name)
        if found is None or adopting.PYTHONS_CACHE in name or name == settings_file.DEFAULT_NAME:
            continue
        if Path(name).stem in spare_libraries or name == language_files.LICENCE:
            continue
        if found == sources.get(name):
            extra.pop(name, None)  # a file's own source works beside the compiled rest
        elif name in stale:
            extra[name] = "Left by another install"
        elif name in sources:
            extra[name] = _CHANGED
    return extra


def _own_pack_problems(drive: Drive, files: dict[str, bytes]) -> list[str]:
    return [
        f"{name} is cut short, or is not a pack for this version. Build it again, or delete it."
        for code, data in language_files.on_drive(drive).items()
        if (name := language_files.name_of(code)) not in files and not language_files.is_sound(data)
    ]


def _editor_problems(drive: Drive, settings: bytes) -> list[str]:
    problems = []
    if drive.path(settings_file.NOTEPAD_NAME).is_file():
        problems.append(
            "settings.toml.txt has an ending that an editor added. Move its lines into "
            "settings.toml and delete it: the game reads it only while settings.toml is empty."
        )
    resave = f"{_ONLY_THE_GAME}: save it as UTF-8 without a BOM."
    if settings.startswith(codecs.BOM_UTF8):
        problems.append(f"settings.toml starts with a byte order mark (BOM). {resave}")
    elif settings.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        problems.append(f"settings.toml is UTF-16. {resave}")
    for number, line in enumerate(settings_file.text_of(settings).splitlines(), 1):
        # The last four are how Windows-1252's curly quotes come through.
        if re.match(r"[^#=]*=\s*[\u2018\u2019\u201c\u201d\u201e\udc91-\udc94]", line):
            problems.append(
                f"settings.toml line {number} has curly quotes. {_ONLY_THE_GAME}: "
                'type them again as ", in a plain text editor.'
            )
    return problems


def _maze_problems(drive: Drive, wiring: dict, board: str | None) -> list[str]:
    folder = drive.path("mazes")
    if not folder.is_dir():
        return []
    screen = catalog.HANDHELDS[board].screen if board in catalog.HANDHELDS else None
    width = wiring.get("SNAKE_DISPLAY_WIDTH", screen and screen.width)
    height = wiring.get("SNAKE_DISPLAY_HEIGHT", screen and screen.height)
    fields = mazes.fields_of(width, height) if width and height else None
    problems = []
    for path in sorted(folder.iterdir()):
        if path.is_file() and is_maze_name(path.name):
            try:
                mazes.read(path, fields)
            except UserError as error:
                problems.append(str(error))
    return problems


def _mod_problems() -> list[str]:
    """They are compiled but not run, since the drive may be anybody's."""
    problems = []
    for _, path in mod_files.installed():
        try:
            compile("\n".join(mod_files.lines(path)), path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, OSError) as error:
            problems.append(str(fault(path, error)))
    return problems


def _bot_problems(drive: Drive) -> list[str]:
    def has_library(name: str) -> bool:
        places = [name + ending for ending in ("", ".py", ".mpy")]
        return any(drive.path(top + place).exists() for top in ("", "lib/") for place in places)

    folder = drive.path("bots")
    paths = sorted(folder.iterdir()) if folder.is_dir() else []
    bots = [path for path in paths if path.is_file() and is_bot_name(path.name)]
    verdicts = {path: trial.verdict(path, has_library=has_library) for path in bots}
    return [verdict.about(path) for path, verdict in verdicts.items() if verdict]
