from dataclasses import replace

import pytest

from snake_desktop import catalog
from snake_desktop.paths import game_root
from support.player import Player, at_title
from support.texts import labelled

WAVESHARE = "waveshare_pico_lcd_1_3"
COMMON = (game_root() / "lib/snake/data/common.bin").read_bytes()


def failure(player):
    """Return the advice, and whether it is on the screen."""
    line = player.until("snake: error")
    player.wait(1000)
    assert "Traceback (most recent call last):" in player.console
    return line, player.running and (255, 255, 255) in {c for _, c in player.shot().getcolors()}


@pytest.mark.parametrize(
    ("files", "words", "on_screen"),
    [
        ({"lib/adafruit_display_text/label.py": None}, "adafruit_display_text", True),
        ({"lib/adafruit_st7789.py": None}, "adafruit_st7789", False),
        ({"lib/snake/data/common.bin": COMMON[:1500]}, "missing or damaged", True),
        ({"lib/snake/data/common.bin": COMMON[:3000]}, "missing or damaged", True),
        ({"lib/snake/data/common.bin": b"t"}, "missing or damaged", False),
        ({"lib/snake/data/common.bin": None}, "missing or damaged", False),
    ],
)
def test_a_missing_or_damaged_file_says_to_install_again(files, words, on_screen):
    with Player(WAVESHARE, files=files, allow_tracebacks=True) as player:
        if words == "adafruit_display_text":  # the title does without it
            player.until("snake: title")
            player.choose("Help")
        line, shown = failure(player)
        assert words in line and "pocket-snake install" in line
        assert shown == on_screen


@pytest.mark.parametrize("file", ["app.py", "scenes/title.py", "twists/__init__.py"])
@pytest.mark.parametrize(
    ("typo", "cause"),
    [
        ("if True print()", "SyntaxError"),
        ("size = widht", "NameError: name 'widht'"),
        ("from snake.engine import FRIUT", "ImportError"),
    ],
)
def test_a_typo_is_shown_with_its_file_line_and_cause_and_is_not_called_damage(file, typo, cause):
    lines = (game_root() / "lib/snake" / file).read_text(encoding="utf-8").splitlines()
    files = {"lib/snake/" + file: "\n".join([*lines, typo, ""])}
    with Player(WAVESHARE, files=files, allow_tracebacks=True) as player:
        line, shown = failure(player)
        assert shown
        for text in (line, labelled(player.find("ErrorPage").display.root_group)):
            assert f"{file}, line {len(lines) + 1} {cause}" in text
            assert "damaged" not in text and "pocket-snake install" not in text


def test_an_unknown_board_with_a_screen_is_told_so_on_it():
    known = catalog.find("pybadge")
    other = replace(known, build=replace(known.build, board_id="other_board"))
    with Player(other, allow_tracebacks=True) as player:
        line, shown = failure(player)
        assert shown and "other_board" in line


def test_a_pin_in_use_is_named():
    with Player(WAVESHARE, settings={"SNAKE_BUZZER": "GP9"}, allow_tracebacks=True) as player:
        line, shown = failure(player)
        assert shown and "GP9" in line


def test_an_unexpected_error_is_explained_and_ctrl_c_still_works():
    def fail(now):
        raise KeyError(7)

    with at_title(allow_tracebacks=True) as player:
        player.app.scene.tick = fail
        line, shown = failure(player)
        assert shown and "KeyError: 7" in line
        player.ctrl_c()
        player.wait(1100)
        assert not player.running


def test_ctrl_c_ends_the_game():
    with at_title(allow_tracebacks=True) as player:
        player.ctrl_c()
        player.wait(100)
        assert not player.running
        assert not any("snake: error" in line for line in player.console)
