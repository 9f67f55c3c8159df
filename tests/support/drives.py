"""Folders that pose as CIRCUITPY drives."""

import os
import re
from pathlib import Path

from snake_desktop.install import language_files, payload

DOCS = Path(__file__).resolve().parents[2] / "docs"
KB = 1024
PICO_W_DRIVE = 489 * KB


def boot_out(board_id, version="10.0.3"):
    first = f"Adafruit CircuitPython {version} on 2025-10-17; A board with a chip"
    return f"{first}\r\nBoard ID:{board_id}\r\nUID:E6614103E7452D2F\r\n"


def put(folder, files):
    """Write {name: text or bytes} into a folder, and return the folder."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def snapshot(folder):
    """Return every file's bytes by name, and None for every folder."""
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
    }


def documented_settings():
    """Return the settings.toml of the complete build in the manual."""
    page = (DOCS / "building.md").read_text(encoding="utf-8")
    return re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1]


def taken(root):
    """Return what a FAT drive with clusters of 512 bytes spends on these files and folders."""
    total = payload.footprint(root)[1]
    for folder in filter(os.path.isdir, root.rglob("*")):
        entries = 2 + sum(1 + -(-len(name) // 13) for name in os.listdir(folder))
        total += -(-entries // 16) * 512
    return total


def language_pack(words, size=300):
    """Return a file that passes for a sound pack, until the game draws from it."""
    table = b"\4\0" + size.to_bytes(2, "little")
    return (table + language_files.SIGNATURE + words.encode()).ljust(size, b".")


def packs_on(drive):
    return {path.stem for path in drive.glob("languages/*.bin")}
