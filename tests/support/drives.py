"""Folders that pose as CIRCUITPY drives."""

import re
from pathlib import Path

DOCS = Path(__file__).resolve().parents[2] / "docs"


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
