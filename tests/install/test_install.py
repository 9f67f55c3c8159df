"""Installing, upgrading and uninstalling."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest

from snake_desktop.install import choosing, manifest, payload
from snake_desktop.install.drive import Drive
from support.drives import boot_out, documented_settings, put, snapshot

WAVESHARE = ("--board", "waveshare_pico_lcd_1_3")
FIXTURE = Path(__file__).resolve().parents[1] / "fixtures" / "install-1.json"
SHADOWS = {
    "code.txt": "print('first in line')",
    "snake.py": "another snake",
    "adafruit_st7789.mpy": "C",
    "adafruit_display_text/label.py": "a copy in the root",
    "binascii.py": "a stand-in",
    "io.py": "pin exercises",
    "lib/snake.mpy": "C",
    "lib/snake/app.py": "another game",
    "lib/adafruit_st7789/__init__.py": "a folder wins over a file",
    "lib/adafruit_st7789.py": "a source file wins over a compiled one",
}
UNTOUCHED = {
    "main.py": "runs only without code.py",
    "lib/neopixel.mpy": "C",
    "lib/adafruit_display_text/bitmap_label.mpy": "C",
    "mazes/mine.txt": ">..",
    "snake-save.bak": b"\xff\1",
}
REPLACED = {
    "code.py": "print('mine')",
    "boot.py": "import storage",
    "lib/adafruit_display_text/label.mpy": "C, another version",
}
USERS = {**SHADOWS, **UNTOUCHED, **REPLACED, "settings.toml": 'WIFI = "home"\r\n[table]\r\nx = 1'}


def holds_the_game(folder, board="waveshare_pico_lcd_1_3"):
    return payload.game_files(board).items() <= snapshot(folder).items()


def libraries(folder):
    return {name for name in snapshot(folder) if name.startswith("lib/adafruit") and "." in name}


def next_version(game, release):
    release()
    (game / "lib/snake/app.py").unlink()
    code = (game / "code.py").read_bytes() + b"# newer\n"
    put(game, {"lib/snake/app/__init__.py": "app = 2\n", "code.py": code})
    shutil.rmtree(game / "lib/snake/data")
    put(game, {"lib/snake/data.py": "art = 'no longer a folder'\n"})


def test_the_real_game_goes_into_an_empty_folder_with_code_py_last(cli, tmp_path, flushes):
    plan = cli("install", tmp_path, *WAVESHARE, "--dry-run")
    copies = [line.split()[-1] for line in plan.splitlines() if "] copy " in line]
    assert copies[-1] == "code.py"
    cli("install", tmp_path, *WAVESHARE)
    assert holds_the_game(tmp_path)
    assert len(flushes) >= len(copies)
    assert {Path(name).suffix for name in copies} == {".py", ".mpy", ".bin", ".txt"}
    assert 'SNAKE_BOARD = "waveshare_pico_lcd_1_3"\n' in (tmp_path / "settings.toml").read_text()
    cli("uninstall", tmp_path)
    assert snapshot(tmp_path) == {}


@pytest.mark.parametrize("board", choosing.BOARDS)
def test_each_board_gets_just_its_libraries(cli, tmp_path, small_game, board):
    folder = put(tmp_path / "drive", {})
    put(small_game, {"lib/snake/__pycache__/app.pyc": "", "lib/snake/._app.py": ""})
    cli("install", folder, "--board", board)
    drivers = {
        "waveshare_pico_lcd_1_3": ["st7789"],
        "waveshare_pico_lcd_1_14": ["st7789"],
        "waveshare_pico_lcd_1_44": ["st7735r"],
        "pimoroni_pico_display": ["st7789"],
        "pimoroni_pico_display_2": ["st7789"],
        "homemade": ["st7789", "st7735r", "ili9341", "displayio_ssd1306", "displayio_sh1106"],
    }.get(board, [])
    assert libraries(folder) == {
        "lib/adafruit_display_text/__init__.mpy",
        "lib/adafruit_display_text/label.mpy",
        *(f"lib/adafruit_{driver}.mpy" for driver in drivers),
    }
    assert (folder / "settings.toml").exists() == bool(drivers)
    assert not [name for name in snapshot(folder) if "pycache" in name or "._" in name]


def test_a_homemade_drive_needs_no_question_and_one_driver(cli, pico, small_game):
    put(pico, {"settings.toml": documented_settings()})
    assert "for homemade" in cli("install", pico)
    assert (pico / "settings.toml").read_text() == documented_settings()
    assert [name for name in libraries(pico) if "text" not in name] == ["lib/adafruit_st7735r.mpy"]


def test_settings_that_are_still_missing_are_listed(cli, pico, small_game):
    assert "SNAKE_DISPLAY is missing" in cli("install", pico, "--board", "homemade")


def test_users_files_are_backed_up_and_come_back(cli, pico, small_game):
    before = snapshot(put(pico, USERS))
    cli("install", pico, *WAVESHARE)
    after = snapshot(pico)
    assert holds_the_game(pico)
    assert not after.keys() & SHADOWS.keys()
    assert all(after[name] == before[name] for name in UNTOUCHED)
    assert all(
        after[f"snake-backup/original/{name}"] == before[name] for name in SHADOWS | REPLACED
    )
    cli("uninstall", pico)
    assert snapshot(pico) == before


@pytest.mark.parametrize("files", [{"lib": "a file"}, {"code.py/inside": "x", "lib/snake": "x"}])
def test_a_file_or_folder_in_the_way_is_backed_up(cli, badge, small_game, files):
    before = snapshot(put(badge, files))
    cli("install", badge)
    assert holds_the_game(badge, "pybadge")
    cli("uninstall", badge)
    assert snapshot(badge) == before


def test_a_second_run_writes_nothing(cli, pico, small_game, flushes):
    cli("install", put(pico, USERS), *WAVESHARE)
    flushes.clear()
    assert "Already up to date" in cli("install", pico)
    assert not flushes


def test_only_the_users_own_files_are_listed_and_a_terminal_gets_a_bar(
    cli, pico, small_game, monkeypatch
):
    put(pico, {"code.py": "print('mine')"})
    assert cli("install", pico, *WAVESHARE).splitlines()[1:4] == [
        "  move code.py to snake-backup/original/code.py",
        "  set SNAKE_BOARD in settings.toml",
        "Installed and verified.",
    ]
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    said = cli("uninstall", pico)
    assert said.startswith("  put back code.py\nPocket Snake is off")
    assert "[###" in said


def test_an_upgrade_removes_stale_files_and_keeps_the_first_backup(cli, pico, small_game, release):
    before = snapshot(put(pico, USERS))
    cli("install", pico, *WAVESHARE)
    backup = snapshot(pico / "snake-backup")
    next_version(small_game, release)
    assert "copy boot.py" not in cli("install", pico, "--dry-run")
    cli("install", pico)
    assert holds_the_game(pico)
    assert not {"lib/snake/app.mpy", "lib/snake/data"} & snapshot(pico).keys()
    assert snapshot(pico / "snake-backup") == backup
    cli("uninstall", pico)
    assert snapshot(pico) == before


def test_work_done_after_an_install_is_never_lost(cli, badge, small_game):
    cli("install", put(badge, {"code.py": "first"}), "--source")
    cli("install", put(badge, {"code.py": "second", "lib/snake/app.py": "my cheat"}), "--source")
    said = cli("uninstall", put(badge, {"code.py": "third", "lib/snake/app.py": "my other cheat"}))
    assert "lib/snake/app.py was left" in said
    assert {name: data for name, data in snapshot(badge).items() if data and "out" not in name} == {
        "code.py": b"first",
        "lib/snake/app.py": b"my other cheat",
        "snake-backup/later-1/code.py": b"second",
        "snake-backup/later-1/lib/snake/app.py": b"my cheat",
        "snake-backup/later-2/code.py": b"third",
    }


@pytest.mark.parametrize("options", [(), ("--source",)])
def test_a_library_that_the_user_already_had_survives(cli, badge, small_game, options):
    name = "lib/adafruit_display_text/label.py"
    before = snapshot(put(badge, {name: payload.game_files("pybadge", source=True)[name]}))
    cli("install", badge, *options)
    cli("uninstall", badge)
    assert snapshot(badge) == before


def test_a_game_copied_by_hand_is_not_taken_for_the_users_program(cli, badge, small_game, release):
    payload.fill_folder(badge, "pybadge", source=True)
    next_version(small_game, release)
    cli("install", badge)
    cli("uninstall", badge)
    assert not (badge / "code.py").exists()


def test_a_stale_snake_board_is_commented_out_on_a_board_that_names_itself(cli, badge, small_game):
    before = snapshot(put(badge, {"settings.toml": 'SNAKE_BOARD = "waveshare_pico_lcd_1_3"\n'}))
    cli("install", badge)
    assert "No problems" in cli("doctor", badge)
    cli("uninstall", badge)
    assert snapshot(badge) == before


def test_dry_runs_show_the_plan_and_change_nothing(cli, pico, small_game):
    before = snapshot(put(pico, USERS))
    said = cli("install", pico, *WAVESHARE, "--dry-run")
    assert "move code.txt to snake-backup/original/code.txt" in said
    assert snapshot(pico) == before
    cli("install", pico, *WAVESHARE)
    installed = snapshot(pico)
    assert "put back code.py" in cli("uninstall", pico, "--dry-run")
    assert snapshot(pico) == installed


def test_no_apple_double_files_are_left(cli, badge, small_game, monkeypatch):
    def replace_like_macos(source, target, replace=os.replace):
        replace(source, target)
        for path in (source, target, *target.parents):
            if badge.resolve() in path.parents:
                path.with_name("._" + path.name).write_bytes(b"\0\5\x16\7")

    monkeypatch.setattr(os, "replace", replace_like_macos)
    cli("install", put(badge, {"code.py": "mine"}))
    assert not list(badge.rglob("._*"))


@pytest.mark.parametrize("stage", ["install", "upgrade", "uninstall"])
def test_an_interruption_at_any_file_is_repaired(
    cli, tmp_path, small_game, release, monkeypatch, stage
):
    start = put(tmp_path / "start", {"boot_out.txt": boot_out("raspberry_pi_pico"), **USERS})
    original = snapshot(start)
    if stage != "install":
        cli("install", start, *WAVESHARE)
    if stage == "upgrade":
        next_version(small_game, release)
    command, *options = ("uninstall",) if stage == "uninstall" else ("install", *WAVESHARE)
    left = None

    def unplugging(act):
        def wrapped(*arguments, **keywords):
            nonlocal left
            if left == 0:
                left = None
                raise OSError(5, "Input/output error")
            left = left and left - 1
            return act(*arguments, **keywords)

        return wrapped

    monkeypatch.setattr(os, "replace", unplugging(os.replace))
    monkeypatch.setattr(Drive, "remove", unplugging(Drive.remove))
    whole = shutil.copytree(start, tmp_path / "whole")
    left = 1000
    cli(command, whole, *options)
    changes = 1000 - left
    assert changes >= 6
    for cut in range(changes):
        folder = shutil.copytree(start, tmp_path / str(cut))
        left = cut
        assert "run this again to finish" in cli(command, folder, *options, status=1)
        cli(command, folder, *options)
        assert snapshot(folder) == snapshot(whole), cut
    left = None
    if stage != "uninstall":
        cli("uninstall", whole)
    assert snapshot(whole) == original


def test_files_cut_short_by_a_pulled_cable_are_repaired(cli, badge, small_game):
    cli("install", badge)
    whole = snapshot(badge)
    for name in payload.game_files("pybadge"):
        put(
            badge,
            {name: whole[name][: len(whole[name]) // 2].rstrip(), "snake-install.tmp": "half"},
        )
        cli("install", badge)
        assert snapshot(badge) == whole


@pytest.mark.parametrize("damage", [b"", b'{"format": 1, "files": [', b"[]", b"\xff", b"[" * 9999])
def test_a_damaged_manifest_is_made_again(cli, badge, small_game, damage):
    cli("install", put(badge, {"code.py": "mine"}))
    assert "no record of an install" in cli(
        "uninstall", put(badge, {manifest.NAME: damage}), status=1
    )
    cli("install", badge)
    cli("uninstall", badge)
    assert (badge / "code.py").read_text() == "mine"


@pytest.mark.parametrize("command", ["install", "uninstall"])
def test_a_manifest_cannot_name_other_files(cli, badge, small_game, tmp_path, command):
    cli("install", badge)
    outside = put(tmp_path, {"outside.py": "keep"}) / "outside.py"
    put(badge, {"mazes/a.txt": "keep", "snake-save.bak": "keep"})
    stored = json.loads((badge / manifest.NAME).read_text())
    names = ["../outside.py", str(outside), "lib/snake/../../../outside.py", "..\\outside.py"]
    for name in [*names, "mazes/a.txt", "snake-save.bak"]:
        stored["files"][name] = [manifest.digest(b"keep")]
    cli(command, put(badge, {manifest.NAME: json.dumps(stored)}))
    assert outside.exists()
    assert {"mazes/a.txt", "snake-save.bak"} <= snapshot(badge).keys()


def test_a_format_1_manifest_is_still_understood(cli, badge, small_game):
    old = {"code.py": "version one\n", "lib/snake/gone/old.py": "version one\n"}
    cli("install", put(badge, {**old, manifest.NAME: FIXTURE.read_bytes()}))
    assert not (badge / "lib/snake/gone").exists()
    cli("uninstall", badge)
    kept = {name for name, data in snapshot(badge).items() if data}
    assert kept == {"boot_out.txt", *(f"snake-backup/later-1/{name}" for name in old)}
