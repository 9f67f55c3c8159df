"""--language, wherever the simulator opens the game."""

from pathlib import Path

import pytest

from snake_desktop import cli, languages, launch
from snake_desktop.install.payload import fill_folder
from support.drives import put, snapshot

MAZE = "..........\n..>.......\n..........\n"


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """Run a command as far as the title. Return its language, and the packs on its drive."""
    seen = []

    def look(device, *_):
        device.until("snake: title")
        font = device.find("App").screen.font
        packs = device.module("snake.ui.language_packs").installed()
        language = Path(font.file.name).stem if font.is_translated else "en"
        seen.extend((language, {code for code, _ in packs}))

    def run(*words):
        seen.clear()
        assert cli.main([str(word) for word in words]) == 0
        return tuple(seen)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(launch, "data_folder", lambda: tmp_path / "data")
    monkeypatch.setattr(launch, "_run_window", look)
    put(tmp_path, {"maze.txt": MAZE})
    return run


@pytest.mark.parametrize(
    "command", ["play", "--board waveshare_pico_lcd_1_3 --seed 1", "maze maze.txt --play"]
)
def test_it_opens_in_that_language_with_every_pack(opened, command):
    assert opened(*command.split()) == ("en", set(languages.packs()))
    assert opened(*command.split(), "--language", "AR") == ("ar", set(languages.packs()))


def test_a_folder_has_its_own_language_unless_the_flag_gives_one(opened, tmp_path):
    drive = fill_folder(tmp_path / "drive", "pybadge", 'SNAKE_LANGUAGE = "sw"')
    before = snapshot(put(drive, {"languages/sw.bin": languages.packs()["fr"].read_bytes()}))
    assert opened("--drive", drive) == ("sw", {"sw"})
    assert opened("--drive", drive, "--language", "sw") == ("sw", {"sw"})
    assert opened("--drive", drive, "--language", "en") == ("en", {"sw"})
    assert opened("--drive", drive, "--language", "bn") == ("bn", {"sw", "bn"})
    assert snapshot(drive) == before


@pytest.mark.parametrize("command", ["play", "--headless --save new.nvm", "maze maze.txt --play"])
def test_an_unknown_code_is_refused_before_anything_is_written(opened, tmp_path, capsys, command):
    assert cli.main([*command.split(), "--language", "xx"]) == 1
    assert "Unknown language 'xx'. Choose from: en, ar, he," in capsys.readouterr().err
    assert list(snapshot(tmp_path)) == ["maze.txt"]
