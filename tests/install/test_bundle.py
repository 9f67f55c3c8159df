"""The zip for people without Python."""

import errno
import re
import zipfile
from pathlib import Path

import pytest

from snake.board.wiring import ADD_ONS
from snake_desktop.sim.device import Device
from support import firmware
from support.drives import boot_out, put, snapshot

ADD_ON = "waveshare_pico_lcd_1_3"
WIFI = 'CIRCUITPY_WIFI_SSID = "home"\n'
OWN_SCREEN = """
SNAKE_DISPLAY = "ST7789"
SNAKE_DISPLAY_WIDTH = 320
SNAKE_DISPLAY_HEIGHT = 240
SNAKE_DISPLAY_ROTATION = 90
SNAKE_DISPLAY_SCK = "GP18"
SNAKE_DISPLAY_MOSI = "GP19"
SNAKE_DISPLAY_DC = "GP16"
SNAKE_DISPLAY_CS = "GP17"
SNAKE_BUTTON_LEFT = "GP4"
SNAKE_BUTTON_RIGHT = "GP5"
"""


@pytest.mark.parametrize(("board", "libraries"), [("pybadge", 1), ("waveshare_pico_lcd_1_3", 2)])
def test_an_unzipped_bundle_is_a_complete_install(cli, tmp_path, monkeypatch, board, libraries):
    monkeypatch.chdir(tmp_path)
    cli("bundle", "--board", board)
    with zipfile.ZipFile(f"pocket-snake-{board}.zip") as archive:
        assert archive.namelist()[-1] == "code.py"
        archive.extractall("drive")
    licences = snapshot(tmp_path / "drive" / "licenses")
    assert len(licences) == libraries + 1
    assert all(b"Permission is hereby granted" in text for text in licences.values())
    assert "No problems" in cli("doctor", "drive")
    # A drive that proves larger than the zip allowed for gets more languages.
    assert not re.search(r"\] copy (?!languages/)", cli("install", "drive", "--dry-run"))
    cli("install", "drive")
    assert "No problems" in cli("doctor", "drive")


@pytest.fixture
def unzipped(cli, tmp_path):
    """Drag a board's zip on to a Pico that has these files."""

    def drag(board, files):
        drive = put(tmp_path / "drive", {"boot_out.txt": boot_out("raspberry_pi_pico"), **files})
        cli("bundle", "--board", board, "--out", tmp_path / "game.zip")
        zipfile.ZipFile(tmp_path / "game.zip").extractall(drive)
        return drive

    return drag


@pytest.mark.parametrize("board", [*ADD_ONS, "homemade", "pybadge"])
def test_a_zip_leaves_the_owners_files_alone(unzipped, small_game, board):
    own = {"settings.toml": WIFI.encode(), "README.txt": b"my notes"}
    assert own.items() <= snapshot(unzipped(board, own)).items()


@pytest.mark.parametrize(
    ("settings", "board", "size"),
    [
        (None, ADD_ON, (240, 240)),
        (WIFI, ADD_ON, (240, 240)),
        (WIFI + 'SNAKE_BUZZER = "GP14"', ADD_ON, (240, 240)),
        (WIFI + 'SNAKE_BOARD = "waveshare_pico_lcd_1_14"', "waveshare_pico_lcd_1_14", (240, 135)),
        (OWN_SCREEN, "homemade", (320, 240)),
    ],
)
def test_an_add_on_starts_unless_the_settings_say_otherwise(cli, unzipped, settings, board, size):
    drive = unzipped(ADD_ON, {"settings.toml": settings} if settings else {})
    with Device(drive=drive) as device:
        device.until("snake: title")
        assert (device.board.screen.width, device.board.screen.height) == size
    assert f"{board}, CircuitPython 10.0.3\nNo problems found." in cli("doctor", drive)
    assert f"for {board}," in cli("install", drive)
    assert "No problems found." in cli("doctor", drive)


def test_the_spare_drivers_of_a_home_made_zip_are_no_problem(cli, unzipped):
    drive = unzipped("homemade", {"settings.toml": OWN_SCREEN})
    assert (drive / "lib/adafruit_ili9341.mpy").exists()
    assert "No problems found." in cli("doctor", drive)


def test_an_add_ons_zip_starts_on_firmware(unzipped):
    firmware.require_firmware()
    run = firmware.run(unzipped(ADD_ON, {"settings.toml": WIFI}), "until snake: title")
    assert run.texts("snake: title") and "Traceback" not in run.output


def test_bad_arguments(cli, tmp_path):
    assert "Unknown board" in cli("bundle", "--board", "nes", "--out", tmp_path, status=1)
    nowhere = tmp_path / "no" / "such.zip"
    assert "Cannot write" in cli("bundle", "--board", "pybadge", "--out", nowhere, status=1)
    assert snapshot(tmp_path) == {}


@pytest.mark.parametrize("before", [{}, {"game.zip": b"an earlier zip"}])
def test_a_failed_write_leaves_things_as_they_were(cli, tmp_path, small_game, monkeypatch, before):
    def fill_up(path, data, real=Path.write_bytes):
        real(path, data[:10] if data.startswith(b"PK") else data)
        if data.startswith(b"PK"):
            raise OSError(errno.ENOSPC, "No space left on device")

    folder = put(tmp_path / "out", before)
    monkeypatch.setattr(Path, "write_bytes", fill_up)
    assert "No space" in cli("bundle", "--board", "pybadge", "--out", folder / "game.zip", status=1)
    assert snapshot(folder) == before


@pytest.mark.parametrize("board", ["pajenicko_picopad", "raspberry_pi_pico_w"])
def test_no_zip_of_source_for_a_drive_that_cannot_hold_it(cli, tmp_path, board):
    said = cli("bundle", "--board", board, "--source", "--out", tmp_path, status=1)
    assert "does not fit" in said and snapshot(tmp_path) == {}


def test_a_zip_of_source_is_upgraded_as_source(cli, badge, tmp_path, small_game):
    cli("bundle", "--board", "pybadge", "--source", "--out", tmp_path / "game.zip")
    zipfile.ZipFile(tmp_path / "game.zip").extractall(badge)
    assert "Already up to date" in cli("install", badge)
