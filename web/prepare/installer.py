"""The installer's own answers, as tables for the page. src/install/catalog.ts describes them."""

import json
from functools import cache
from itertools import product
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

from snake import VERSION
from snake.board.custom import DRIVERS
from snake.board.wiring import ADD_ONS, BUILT_IN, HOMEMADE
from snake_desktop import catalog
from snake_desktop.catalog import builds
from snake_desktop.install import (
    adopting,
    backups,
    bundling,
    choosing,
    compiling,
    firmware,
    fitness,
    imports,
    language_files,
    manifest,
    needs,
    payload,
    releases,
    settings_file,
    shadows,
    space,
    starters,
)
from snake_desktop.install.firmware import Firmware
from snake_desktop.install.manifest import digest

# What settings.toml can say that changes the files: the screen's driver, or that it has none.
_SETTINGS = {name: f'SNAKE_DISPLAY = "{name}"'.encode() for name in DRIVERS}
_SETTINGS |= {"": b"", "buttons only": b'SNAKE_BUTTON_LEFT = "GP0"'}
_SIDES = (64, 80, 96, 128, 135, 160, 170, 172, 240, 280, 320)  # of the screens on sale
_NOT_A_FILE = SimpleNamespace(is_file=lambda: False)
_KNOWN_VERSIONS = [f"{a}.{b}.{c}" for a, b, c in product((9, 10), range(4), range(10))]


def _zip_name(board: str) -> str:
    return f"zips/pocket-snake-{board}.zip"


def zips() -> dict[str, bytes]:
    """Return what `pocket-snake bundle` writes for each board."""
    source = not compiling.is_available()
    return {
        _zip_name(board): bundling.make_bundle(board, choosing.named(board)[1], source, False)
        for board in choosing.BOARDS
    }


def files() -> dict[str, bytes]:
    """Return catalog.json, and under its fingerprint each file that any board may need."""
    payloads = {
        (board, key): _payload(board, settings)
        for board in choosing.BOARDS
        for key, settings in _SETTINGS.items()
    }
    # It reads all of the game's source, and would do so again for each of 600 boards.
    with patch.object(imports, "on_every_board", cache(imports.on_every_board)):
        facts = {board_id: _facts(board_id) for board_id in builds.definitions()}
    stock = releases.with_this_version()
    contents = {}
    for name, data in sorted({each for one in payloads.values() for each in one.items()}):
        contents[digest(data)] = data
        stock[name] = sorted({*stock.get(name, ()), digest(data)})
    examples = {name: digest(data) for name, data in starters.files().items()}
    contents |= {digest(data): data for data in starters.files().values()}
    tables = {
        "version": VERSION,
        "manifest": {"name": manifest.NAME, "format": manifest.FORMAT},
        "backups": {
            "folder": backups.FOLDER,
            "originals": backups.ORIGINALS,
            "later": backups.LATER,
        },
        "game": {
            "folder": adopting.PACKAGE,
            "marks": adopting.MARKS,
            "generated": adopting.GENERATED,
        },
        "defaultBoardFile": settings_file.DEFAULT_NAME,
        "newestFirmware": compiling.NEWEST_FIRMWARE,
        "stock": stock,
        "boards": [
            {
                "name": board,
                "title": "Your own build" if board == HOMEMADE else catalog.find(board).title,
                "kind": "built-in"
                if board in BUILT_IN
                else "add-on"
                if board in ADD_ONS
                else "homemade",
                "zip": _zip_name(board),
                "payloads": {key: _listed(payloads[board, key]) for key in _SETTINGS},
            }
            for board in choosing.BOARDS
        ],
        "art": _art(),
        "starters": examples,
        "languages": {
            "files": {
                name: {"print": digest(data), "size": len(data)}
                for name, data in language_files.all_files().items()
            },
            "folder": language_files.FOLDER,
            "licence": language_files.LICENCE,
            "leftFree": language_files.LEFT_FREE,
            "cluster": space.CLUSTER,
            "signature": language_files.SIGNATURE.decode(),
        },
        "firmware": facts,
        "unknownFirmware": _facts("unknown"),
    }
    _share_common(tables)
    return {"catalog.json": json.dumps(tables).encode()} | contents


def _payload(board: str, settings: bytes) -> dict[str, bytes]:
    """As in a zip, an add-on is named in a file of its own, so settings.toml is left alone."""
    named = {settings_file.DEFAULT_NAME: f"{board}\n".encode()} if board in ADD_ONS else {}
    return named | payload.game_files(board, settings, source=not compiling.is_available())


def _art() -> dict[str, dict[str, str]]:
    """Return the art that a screen uses, by its size. Under "" is all of it."""
    package = payload.package_files()

    def used(width: int, height: int) -> set[str]:
        settings = f"SNAKE_DISPLAY_WIDTH = {width}\nSNAKE_DISPLAY_HEIGHT = {height}\n".encode()
        return set(
            needs.without_unused_art(package, HOMEMADE, _SETTINGS["ST7789"] + b"\n" + settings)
        )

    names = {
        f"{width}x{height}": used(width, height) for width, height in product(_SIDES, repeat=2)
    }
    names[""] = set(package)
    everywhere = set.intersection(*names.values())
    return {
        size: {name: digest(package[name]) for name in sorted(each - everywhere)}
        for size, each in names.items()
    }


def _listed(files: dict[str, bytes]) -> dict[str, dict[str, str]]:
    crowded: Any = SimpleNamespace(has=lambda name: True, path=lambda name: _NOT_A_FILE)
    in_the_way = [name for name in shadows.find(crowded, files) if name not in files]
    return {
        "files": {name: digest(data) for name, data in files.items()},
        "shadows": dict.fromkeys(in_the_way, ""),
    }


def _share_common(tables: dict[str, Any]) -> None:
    """Move what every payload has into `common`."""
    payloads = [each for board in tables["boards"] for each in board["payloads"].values()]
    common = tables["common"] = {}
    for part in ("files", "shadows"):
        shared = set.intersection(*(set(each[part].items()) for each in payloads))
        common[part] = dict(sorted(shared))
        for each in payloads:
            each[part] = dict(sorted(each[part].items() - shared))
    for each in (common, *payloads):
        each["shadows"] = list(each["shadows"])


def _facts(board_id: str) -> dict[str, Any]:
    build = builds.find(board_id)
    chip = build.chip.lower() if build else ""
    faults = {
        version: Firmware(version, board_id, chip).known_fault() for version in _KNOWN_VERSIONS
    }
    obstacle = fitness.obstacle(board_id)
    misfits = {} if obstacle else {board: fitness.obstacle(board_id, board) for board in ADD_ONS}
    return {
        "title": build.title if build else "",
        "oldest": firmware.oldest_for(board_id),
        "leastDrive": firmware.least_drive(board_id),
        "obstacle": obstacle,
        "misfits": {board: why for board, why in misfits.items() if why},
        "boards": choosing.fitting(board_id),
        "faults": {version: fault for version, fault in faults.items() if fault},
    }
