"""A zip of everything that a drive needs, for people without Python."""

import io
import textwrap
import zipfile
from importlib import metadata

from snake import VERSION
from snake.board.wiring import ADD_ONS, HOMEMADE
from snake_desktop import languages
from snake_desktop.install import (
    firmware,
    language_files,
    manifest,
    needs,
    payload,
    settings_file,
    space,
    starters,
    uploading,
)
from snake_desktop.paths import game_root

README = "README-pocket-snake.txt"  # the drive may have a README.txt of its owner's

_HEADING = """\
Pocket Snake {version} for {board}

It needs CircuitPython {oldest} or newer.
"""
_PICO_W_NOTE = f"A Pico W needs {firmware.OLDEST_WITH_WIFI} or newer.\n"
_CLEARING = """\
2. Copy the board's files to your computer, if you want to keep them.
3. Delete the board's lib/snake folder, if it has one: an old file there can hide a new one.
   Your saves are not in it. Delete too: code.txt, anything called snake or snake.py, and
   whatever in its lib folder has the same name as something in this one, whatever its ending.
"""
_BY_DRAGGING = f"""
1. Plug the board in. It shows a drive called CIRCUITPY.
{_CLEARING}\
4. Drag everything in this zip on to the drive, code.py last. Merge the folders.
   On a Mac, dragging fills the drive with hidden ._ files. In Terminal, from the unzipped
   folder, run this instead: cp -RX * /Volumes/CIRCUITPY/
5. Eject the drive, and reset the board.
"""
_BY_UPLOADING = f"""
{{advice}}

1. Plug the board in. In Thonny, choose the CircuitPython interpreter, then View and Files.
{_CLEARING}\
4. Upload everything in this zip to the board's top folder, code.py last.
5. Reset the board.
"""
_EXAMPLES_NOTE = """
On a new install, move what is in the examples folder to the top of the drive. That gives you a
mod, a level and a bot to change. Skip this if you have folders of those names already.
"""
_LANGUAGE_NOTE = """
The game starts in the language "{language}", unless settings.toml has a SNAKE_LANGUAGE line.
"""
_ADD_ON_NOTE = """
Your settings.toml is left as it is. If it has a SNAKE_BOARD line for another board, or a
SNAKE_DISPLAY line, the game follows that: delete the line to play on a {board}.
"""
_HOMEMADE_NOTE = """
Describe your screen and buttons in the drive's settings.toml, as in docs/building.md.
"""
_PICO_W = "raspberry_pi_pico_w"
_ON_A_NEW_DRIVE = 4096  # boot_out.txt, and the few files that CircuitPython makes


def make_bundle(
    board: str, board_id: str, source: bool, remember: bool, language: str = ""
) -> bytes:
    """Return the zip. The same version, board and language always give the same bytes."""
    game = payload.game_files(board, source=source)
    if board in ADD_ONS:
        # The drive's own settings may name another screen, and a zip cannot read them.
        art = {
            name: data for name, data in payload.package_files().items() if name in needs.USUAL_ART
        }
        game = {settings_file.DEFAULT_NAME: f"{board}\n".encode(), **art, **game}
    # An add-on may be plugged on to any Pico, but source does not fit a Pico W in any case.
    may_be_pico_w = board in ADD_ONS and not source
    room = firmware.least_drive(board_id or (_PICO_W if may_be_pico_w else ""))
    room -= _ON_A_NEW_DRIVE + language_files.LEFT_FREE
    papers = _papers(board, board_id, language)

    def with_packs(codes: list[str]) -> dict[str, bytes]:
        files = language_files.files(codes) | game
        digests = {name: [manifest.digest(data)] for name, data in files.items()}
        record = manifest.Manifest(VERSION, board, digests, list(manifest.STARTERS), remember)
        # With this, a later `pocket-snake install` knows which files are the game's.
        return {manifest.NAME: record.to_bytes(), **papers, **files}

    codes = [language]
    for code in languages.packs():
        sizes = {name: len(data) for name, data in with_packs([*codes, code]).items()}
        if space.of_files(sizes) <= room:
            codes.append(code)
    return _zipped(with_packs(codes))


def languages_in(packed: bytes) -> list[str]:
    """Return the codes of the packs that a zip holds."""
    names = zipfile.ZipFile(io.BytesIO(packed)).namelist()
    return [code for code in languages.packs() if language_files.name_of(code) in names]


def _papers(board: str, board_id: str, language: str) -> dict[str, bytes]:
    """Return what a zip has besides the game."""
    files = {"licenses/pocket-snake.txt": _own_licence()}
    for library in payload.libraries(board, b""):
        files[f"licenses/{library}.txt"] = payload.licence(library)
    # In a folder of their own, so that dragging an upgrade across overwrites nobody's work.
    files |= {f"examples/{name}": data for name, data in starters.files().items()}
    if language:
        files[language_files.DEFAULT_NAME] = f"{language}\n".encode()
    files[README] = _instructions(board, board_id, language).encode()
    return files


def _zipped(files: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # an ordinary file that everyone may read
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _instructions(board: str, board_id: str, language: str) -> str:
    advice = uploading.advice(board_id)
    text = _HEADING if board_id else _HEADING + _PICO_W_NOTE
    text += _BY_UPLOADING if advice else _BY_DRAGGING
    if language:
        text += _LANGUAGE_NOTE.format(language=language)
    text += _EXAMPLES_NOTE
    if board in ADD_ONS:
        text += _ADD_ON_NOTE
    elif board == HOMEMADE:
        text += _HOMEMADE_NOTE
    oldest = firmware.oldest_for(board_id)
    return text.format(
        version=VERSION, board=board, oldest=oldest, advice=textwrap.fill(advice, 96)
    )


def _own_licence() -> bytes:
    in_checkout = game_root() / "LICENSE"
    if in_checkout.is_file():
        return in_checkout.read_bytes()
    return (metadata.distribution("pocket-snake").read_text("licenses/LICENSE") or "").encode()
