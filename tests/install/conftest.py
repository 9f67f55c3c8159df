import os
import shutil
import sys
from types import SimpleNamespace

import psutil
import pytest

from snake_desktop import languages
from snake_desktop.cli import main
from snake_desktop.install import compiling, payload, releases, uncached
from snake_desktop.paths import game_root
from support.drives import boot_out, put, taken


@pytest.fixture(autouse=True)
def flushes(monkeypatch):
    """Count flushes in place of waiting for them, and hide the drives of this computer."""
    calls = []
    monkeypatch.setattr(os, "fsync", calls.append)
    monkeypatch.setattr(psutil, "disk_partitions", lambda **_: [])
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: False))
    return calls


@pytest.fixture
def cli(capsys):
    """Run a command, check its exit status, and return all that it printed."""

    def run(*words, status=0):
        found = main([str(word) for word in words])
        said = "".join(capsys.readouterr())
        assert found == status, said
        return said

    return run


@pytest.fixture
def pico(tmp_path):
    return put(tmp_path / "CIRCUITPY", {"boot_out.txt": boot_out("raspberry_pi_pico")})


@pytest.fixture
def badge(tmp_path):
    return put(tmp_path / "badge", {"boot_out.txt": boot_out("pybadge", "9.2.8")})


@pytest.fixture
def small_game(tmp_path, monkeypatch):
    """A game of a few files in English only. Change them to make a new version."""
    real = ("code.py", "boot.py", "lib/snake/__init__.py")
    files = {name: (game_root() / name).read_bytes() for name in real}
    files |= {"lib/snake/app.py": "app = 1\n", "lib/snake/data/tiles.bin": b"\0\1"}
    root = put(tmp_path / "game", files)
    monkeypatch.setattr(payload, "game_root", lambda: root)
    monkeypatch.setattr(payload, "game_package", lambda: root / "lib" / "snake")
    monkeypatch.setattr(languages, "language_packs", lambda: root / "packs")
    return root


@pytest.fixture
def release(monkeypatch):
    """Call this to make the game a release as it now stands."""

    def publish():
        known = releases.with_this_version()
        monkeypatch.setattr(releases, "fingerprints", lambda: known)

    return publish


@pytest.fixture
def adafruits_label():
    """A library compiled under another name, as those of Adafruit's bundle are."""
    source = payload.library_files(["adafruit_display_text"])["lib/adafruit_display_text/label.py"]
    return compiling.compile_file("adafruit_display_text/label.py", source)


@pytest.fixture
def fat(monkeypatch):
    """Make a folder a small drive as Windows shows it. Return the list of its free bytes."""

    def limit(root, size):
        free = []

        def write(path, data, real=uncached.write):
            real(path, data)
            free.append(size - taken(root))

        def usage(_):
            return SimpleNamespace(total=size, free=size - taken(root))

        monkeypatch.delattr(os, "statvfs", raising=False)
        monkeypatch.setattr(shutil, "disk_usage", usage)
        monkeypatch.setattr(uncached, "write", write)
        return free

    return limit
