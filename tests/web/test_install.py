"""The install page, held to the commands: they must accept its drive, and refuse what it does."""

import json

import pytest

from snake_desktop.cli import main
from snake_desktop.install import manifest
from support import browser_drive
from support.browser_drive import install
from support.drives import boot_out, documented_settings, put, snapshot

OWN_PROGRAM = {
    "boot_out.txt": boot_out("pybadge", "9.2.8"),
    "code.py": "print('my clock')\n",
    "boot.py": "import storage\n",
    "code.txt": "print('runs first')\n",
    "settings.toml": 'WIFI = "home"\r\n',
    "snake/notes.py": "mine = 1\n",
    "lib/adafruit_display_text/label.mpy": b"C\6an older library",
    "lib/neopixel.mpy": b"C\6lights",
    "mazes/mine.txt": "..>.\n",
}


@pytest.fixture
def tab(visit):
    tab = visit("install.html", own_clock=False, script=browser_drive.PICKER)
    tab.page.locator("main:not([inert])").wait_for()
    return tab


def assert_healthy(drive, capsys):
    assert main(["doctor", str(drive)]) == 0, capsys.readouterr()


def assert_uninstall_leaves(drive, files, tmp_path):
    assert main(["uninstall", str(drive)]) == 0
    assert snapshot(drive) == snapshot(put(tmp_path / "before", files))


def test_it_installs_over_a_program_that_uninstall_brings_back(tab, tmp_path, capsys):
    browser_drive.fill(tab, OWN_PROGRAM)
    assert "snake-backup" in install(tab)
    written = tab.page.evaluate("written")
    assert (written[0], written[-1]) == (manifest.NAME, "code.py")
    assert "settings.toml" not in written
    assert tab.page.evaluate("progress.value") > 100
    assert install(tab) == "Already up to date."
    assert tab.page.evaluate("written") == written

    drive = browser_drive.copy_out(tab, tmp_path / "drive")
    assert_healthy(drive, capsys)
    assert (drive / "mods/plum.py").exists() and not (drive / "mazes/orbit.txt").exists()
    assert main(["install", str(drive), "--dry-run"]) == 0
    steps = [line for line in capsys.readouterr().out.splitlines() if line.startswith("[")]
    assert steps == [f"[1/1] write {manifest.NAME}"]  # it spaces its JSON differently
    assert main(["install", str(drive)]) == 0
    assert_uninstall_leaves(drive, OWN_PROGRAM, tmp_path)


def test_cut_short_again_and_again_it_finishes_and_loses_nothing(tab, tmp_path, capsys):
    browser_drive.fill(tab, OWN_PROGRAM)
    for writes in (0, 1, 2, 2, 3, 40):
        tab.page.evaluate("count => { writesLeft = count }", writes)
        assert "install again to finish" in install(tab)
    tab.page.evaluate("writesLeft = Infinity")
    assert "Installed" in install(tab)
    drive = browser_drive.copy_out(tab, tmp_path / "drive")
    assert_healthy(drive, capsys)
    assert_uninstall_leaves(drive, OWN_PROGRAM, tmp_path)


def test_an_upgrade_from_source_keeps_only_what_was_edited(tab, tmp_path, capsys):
    old = put(tmp_path / "old", {"boot_out.txt": boot_out("pybadge")})
    assert main(["install", "--source", str(old)]) == 0
    edits = {"lib/snake/options.py": b"# mine\n", "lib/snake/gone/extra.py": b"x = 1\n"}
    files = {name: data for name, data in snapshot(old).items() if data is not None}
    browser_drive.fill(tab, files | edits)
    assert "Installed" in install(tab)
    drive = browser_drive.copy_out(tab, tmp_path / "drive")
    assert_healthy(drive, capsys)
    kept = snapshot(drive / "snake-backup")
    assert {name: data for name, data in kept.items() if data is not None} == {
        f"later-1/{name}": data for name, data in edits.items()
    }
    assert not (drive / "lib/snake/gone").exists()


def test_a_pico_is_asked_about_and_its_settings_are_believed(tab, tmp_path, capsys):
    pico = {"boot_out.txt": boot_out("raspberry_pi_pico")}
    browser_drive.fill(tab, pico)
    assert install(tab) == ""
    tab.page.get_by_label("Screen and buttons").select_option("waveshare_pico_lcd_1_3")
    assert "Installed" in install(tab, "Install for this")
    drive = browser_drive.copy_out(tab, tmp_path / "add-on")
    assert_healthy(drive, capsys)
    assert_uninstall_leaves(drive, pico, tmp_path)

    browser_drive.fill(tab, pico | {"settings.toml": documented_settings().encode("utf-8")})
    assert "Your own build" in install(tab)
    assert_healthy(browser_drive.copy_out(tab, tmp_path / "homemade"), capsys)


REFUSED = [
    ({"boot_out.txt": boot_out("pybadge", "8.2.10")}, "needs 9 or newer"),
    ({"boot_out.txt": boot_out("raspberry_pi_pico_w", "9.2.4")}, "needs 9.2.5 or newer"),
    ({"boot_out.txt": boot_out("trinket_m0")}, "cannot run on"),
    (
        {
            "boot_out.txt": boot_out("adafruit_feather_rp2040"),
            "settings.toml": 'SNAKE_BOARD = "waveshare_pico_lcd_1_3"',
        },
        "plugs on to a Pico",
    ),
    ({"INFO_UF2.TXT": "UF2"}, "bootloader"),
    ({"holiday.jpg": "x"}, "no boot_out.txt"),
    ({"boot_out.txt": boot_out("pybadge"), manifest.NAME: json.dumps({"format": 9})}, "newer"),
]


def test_it_refuses_what_the_command_refuses(tab, tmp_path, capsys):
    for number, (files, words) in enumerate(REFUSED):
        drive = put(tmp_path / str(number), files)
        assert main(["install", str(drive)]) == 1
        assert words in capsys.readouterr().err
        browser_drive.fill(tab, files)
        assert words in install(tab)
        assert browser_drive.contents(tab) == snapshot(drive)


def test_a_boards_zip_is_the_commands_own(tab, tmp_path):
    tab.page.get_by_label("Board", exact=True).select_option("pybadge")
    name, content = tab.download("Download the zip")
    assert main(["bundle", "--board", "pybadge", "--out", str(tmp_path)]) == 0
    assert content == (tmp_path / name).read_bytes()
