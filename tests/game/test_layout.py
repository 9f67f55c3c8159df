"""No text leaves the screen or runs into other text, on any page or panel, at any size."""

from dataclasses import replace

import pytest

from snake.game.rules import CAMPAIGN, MAZES, custom_twists
from snake.options import (
    FRUITS,
    MAZE,
    MODE,
    OPTIONS,
    SEATS,
    SMALL,
    SMOOTH,
    SPEED,
    SPEED_UP,
    switch_of,
)
from snake.save import records
from snake.save.campaign import Campaign
from snake.save.option_values import Options
from snake.save.records import OWN_MAZE
from snake.save.store import CAMPAIGN_KEY, OPTIONS_KEY, Store
from snake_desktop import catalog
from support.game_drive import nvm_with
from support.player import FIVE_SIZES, at_title, playing
from support.proofs import save_before
from support.screens import SCREENS, go_home, go_to
from support.table import Table

LONG_NAME = "a maze with a very long name indeed.txt"

_BADGE = catalog.find("pybadge")
LOW_COLOUR = pytest.param(replace(_BADGE, screen=replace(_BADGE.screen, height=80)), id="160x80")
SIZES = (*FIVE_SIZES, "adafruit_macropad_rp2040", "lilygo_t_display_rp2040", LOW_COLOUR)
at_each_size = pytest.mark.parametrize("board", SIZES)


def check(player):
    player.settle()
    screen, texts = player.app.screen, player.texts()
    assert texts or player.screen_name in ("moving", "crash")
    for text in texts:
        assert 1 <= text.left < text.right < screen.width, text
        assert 0 <= text.top < text.bottom <= screen.height, text
        touching = [
            other
            for other in texts
            if other.left < text.right + 2 and text.left < other.right + 2
            if other.top < text.bottom and text.top < other.bottom
        ]
        assert touching == [text]


def check_each_row(player):
    check(player)
    for words in player.rows[1:]:
        player.point_at(words)
        assert words in player.words()
        check(player)


def crowded_save():
    options = {MODE: MAZES, MAZE: OWN_MAZE, FRUITS: 2}
    options |= {SPEED_UP: 1, SMALL: 1}
    nvm = nvm_with(options | dict(zip(SEATS, (0, 2, 2, 2), strict=False)), LONG_NAME)
    store = Store(nvm)
    key = records.key_of(Options(store.get(OPTIONS_KEY)))
    store.put({key + 16 * n: (99999).to_bytes(3, "little") for n in range(5)})
    return {"nvm": nvm, "files": {"mazes/" + LONG_NAME: "..>."}}


@pytest.mark.parametrize("screen", SCREENS)
@at_each_size
def test_every_screen(board, screen):
    with at_title(board, **crowded_save()) as player:
        if screen == "lobby" and not player.app.handheld.has_link:
            player.choose("Versus", "Link")
            assert player.screen_name == "notice"
        else:
            go_to(player, screen)
        check(player)
        if screen in ("solo ready", "match ready"):
            player.wait(1200)
            check(player)
        for _ in range(getattr(player.menu, "leaves", 1) - 1):
            player.taps(player.down)
            check(player)
        if getattr(player.menu, "rows", ()):
            check_each_row(player)


@at_each_size
def test_every_value_of_every_option(board):
    with at_title(board, **crowded_save()) as player:
        for page, *further in (["Mode"], ["Versus"], ["Options"], ["Mode", "Twists"]):
            player.choose(page, *further)
            for option in [*OPTIONS, *map(switch_of, custom_twists())]:
                if option.name in player.rows and (page, option.name) != ("Versus", "Mode"):
                    for _ in option.labels:
                        player.choose(option.name)
                        check(player)
            go_home(player)


@at_each_size
def test_the_questions_and_notices(board):
    save = crowded_save()
    save["files"]["mazes/" + LONG_NAME] = "#?#"
    with at_title(board, **save, allow_tracebacks=True) as player:
        player.choose("Records")
        player.taps(player.yes)
        assert player.screen_name == "erase"
        check(player)
        go_home(player)
        player.choose("Play")
        assert player.screen_name == "notice"
        check(player)
        player.back()
        player.set_option("Mode", "Classic")
        player.choose("Play")
        player.app.scene.tick = lambda now: bytearray(1 << 62)  # a MemoryError
        player.until("Your round is saved")
        check(player)
    with at_title(board, nvm=None) as player:
        check(player)
        player.choose("Records")
        check(player)


@at_each_size
def test_the_campaigns_panels(board):
    nvm = nvm_with({MODE: CAMPAIGN})
    progress = Campaign(difficulty=records.key_of(Options()) & 255)
    progress.maze, progress.score = 6, 99000
    Store(nvm).put({CAMPAIGN_KEY: progress.pack()})
    with playing(board, nvm=nvm) as player:
        player.pause()
        check(player)
        player.start()
        for heading in ("2 lives left", "7 of 8 cleared", "The End"):
            if "lives" not in heading:
                player.game.eaten = player.game.rules.goal - 1
                player.chase(lambda: player.world.result)
            player.lose()
            assert heading in player.words()
            check(player)
            player.start()


@at_each_size
def test_the_end_of_a_match(board):
    with at_title(board, {SEATS[0]: 2, SPEED: 8, SMOOTH: 0}) as player:
        player.choose("Versus", "Start")
        while "round over" in player.until(" over winner="):
            check(player)
            player.choose("Next round")
        check(player)


@pytest.mark.parametrize("board", FIVE_SIZES[1:])  # the smallest has no link pins
def test_the_links_pages_and_panels(board):
    with Table() as table:
        devices = table.seat(board, board)

        def check_both(line):
            table.until(line)
            for device in devices:
                check(device)

        check_both("link 2 players")
        table.tap(devices[0], "a")
        check_both("link ready")
        table.until("snake: play")
        table.tap(devices[0], "a")
        check_both("snake: pause")
        devices[0].choose("Resume")
        table.until("round over")
        devices[0].choose("Next round")
        table.wait(600)
        assert devices[1].value("Next round") == "1/2"
        check(devices[1])
        table.sockets[0].next = None
        check_both("link waiting")
        check_both("A player is gone")


@pytest.mark.parametrize("board", [LOW_COLOUR])
@pytest.mark.parametrize("level", [None, 0, 5, 29])
def test_a_countdown_beside_the_field_breaks_no_word(board, level):
    is_match = level is None
    nvm = nvm_with({SEATS[0]: 0}) if is_match else save_before(level)
    with at_title(board, nvm=nvm) as player:
        if is_match:
            player.choose("Versus", "Start")
        else:
            player.choose("Adventure")
            player.taps("a")
            player.read_cards()
            player.wait(100)
        for line in player.menu.lines:
            assert set(line.split()) <= set(" ".join(player.words()).split())
            player.wait(1000)
