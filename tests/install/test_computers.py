"""Writing to the drive on macOS and Windows, whose own calls are mocked."""

import ctypes
import errno
import os
import platform
import sys
from types import SimpleNamespace

import pytest

from snake_desktop.install import uncached
from support.drives import put, snapshot

pytestmark = pytest.mark.usefixtures("small_game")
F_NOCACHE = 48
FILE_FLAG_NO_BUFFERING = 0x20000000


@pytest.fixture
def macos(monkeypatch):
    """Return the mode of each file that the cache was turned off for."""
    fcntl = pytest.importorskip("fcntl")
    modes = []

    def control(descriptor, command, value, real=fcntl.fcntl):
        assert (command, value) == (F_NOCACHE, 1)
        modes.append(real(descriptor, fcntl.F_GETFL) & os.O_ACCMODE)

    monkeypatch.setattr(uncached, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(fcntl, "F_NOCACHE", F_NOCACHE, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    return modes


@pytest.fixture
def windows(monkeypatch):
    """Set `holds` to the file that an unbuffered read gets, or to "" to refuse such reads."""
    drive = SimpleNamespace(holds=None)

    def create_file(name, access, share, security, how, flags, template):
        assert flags == FILE_FLAG_NO_BUFFERING
        mode = os.O_RDONLY | getattr(os, "O_BINARY", 0)
        return -1 if drive.holds == "" else os.open(drive.holds or name, mode)

    windll = SimpleNamespace(kernel32=SimpleNamespace(CreateFileW=create_file))
    monkeypatch.setattr(uncached, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(open_osfhandle=lambda one, _: one))
    return drive


def test_macos_neither_writes_nor_reads_through_its_cache(cli, badge, macos):
    plan = cli("install", badge, "--dry-run")
    assert "Installed and verified." in cli("install", badge)
    assert macos == [os.O_WRONLY, os.O_RDONLY] * (plan.count("] copy ") + plan.count("] write "))


def test_windows_compares_what_the_drive_holds(cli, badge, windows, tmp_path):
    windows.holds = put(tmp_path, {"flash": "not what the cache has"}) / "flash"
    assert "read back wrongly" in cli("install", badge, status=1)
    windows.holds = None
    assert "Installed and verified." in cli("install", badge)


def test_a_check_of_the_cache_alone_is_not_called_verified(cli, badge, windows):
    windows.holds = ""
    said = cli("install", badge)
    assert "Installed.\n" in said and "verified" not in said


def test_no_data_is_written_in_the_root(cli, pico, monkeypatch):
    def like_early_sonoma(path, data, real=uncached.write):
        if path.parent == pico.resolve():
            raise OSError(errno.EIO, "Input/output error")
        real(path, data)

    (pico / "lib").mkdir()  # CircuitPython makes it when it formats the drive
    before = snapshot(put(pico, {"settings.toml": "WIFI = 1\n"}))
    monkeypatch.setattr(uncached, "write", like_early_sonoma)
    cli("install", pico, "--board", "waveshare_pico_lcd_1_3")
    cli("uninstall", pico)
    assert snapshot(pico) == before


@pytest.mark.parametrize(
    ("version", "advice"),
    [("14.0", "remount"), ("14.3.1", "remount"), ("14.4", "plugged in"), ("", "plugged in")],
)
def test_early_sonoma_is_named_as_the_cause(cli, badge, monkeypatch, version, advice):
    def fail(*_):
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "replace", fail)
    monkeypatch.setattr(platform, "mac_ver", lambda: (version, (), ""))
    assert advice in cli("install", badge, status=1)
