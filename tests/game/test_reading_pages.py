"""The running text of the pages that are there to be read is set by adafruit_display_text."""

import pytest

from snake.game.rules import MAZES
from snake.options import MAZE, MODE
from snake.save.records import OWN_MAZE
from support.player import at_title
from support.texts import labelled

LIBRARY = ("lib/adafruit_display_text", "lib/adafruit_display_text/label.py")


def on_the_page(player):
    return labelled(player.app.screen.overlay)


def stop_with_an_error(player):
    """Return the group that the error page shows."""
    display = player.app.handheld.display
    player.app.scene.tick = lambda now: 1 // 0
    player.until("snake: error")
    player.wait(1000)
    return display.root_group


def test_help_on_every_leaf():
    with at_title() as player:
        player.choose("Help")
        topics, read = player.menu.topics, [on_the_page(player)]
        for _ in topics:
            player.taps("right")
            read.append(on_the_page(player))
        assert all(read)
        assert not [detail for _, detail, _ in topics if detail not in " ".join(read)]


def test_a_notice():
    with at_title(options={MODE: MAZES, MAZE: OWN_MAZE}, maze_file="gone.txt") as player:
        player.choose("Play")
        message = player.until("snake: notice").removeprefix("snake: notice ")
        assert "gone.txt" in message and message in on_the_page(player)


def test_the_ending():
    with at_title() as player:
        player.app.go("ending")
        player.until("snake: ending")
        assert "Wait for me!" in on_the_page(player)
        player.taps("a")
        assert "The crown is yours!" in on_the_page(player)


def test_a_question():
    with at_title() as player:
        player.app.go("erase")
        player.until("menu confirm")
        assert "Clear every best score?" in on_the_page(player)


def test_the_error_page():
    with at_title(allow_tracebacks=True) as player:
        text = labelled(stop_with_an_error(player))
        assert text.startswith("Pocket Snake stopped.") and "ZeroDivisionError" in text


@pytest.mark.parametrize("missing", LIBRARY)
def test_the_error_page_looks_the_same_without_the_library(missing):
    with at_title(allow_tracebacks=True) as player:
        assert labelled(stop_with_an_error(player))
        picture = player.shot().tobytes()
    with at_title(files={missing: None}, allow_tracebacks=True) as player:
        assert not labelled(stop_with_an_error(player))
        assert player.shot().tobytes() == picture
