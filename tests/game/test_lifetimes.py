"""What each screen has in memory, whichever screens came before it."""

import pytest

from snake import choices, loader
from support.game_drive import every_twist
from support.player import at_title
from support.screens import SCREENS, go_home, go_to
from support.table import Table

ALWAYS = {"app", "choices", "device", "engine", "game", "loader", "save", "start", "ui"}
BARE = {"breaks", "levels", "motion"}  # these folders stay, but none of their modules
PAGE = {"menus", "offered", "looks"}
ROUND = {"play", "players"}
PANEL = {"breaks", "menus", "looks"}
# The folders that a screen may have besides. No moving snake shares the heap with a menu.
FOLDERS = {
    "title": PAGE | ROUND,
    "mode": PAGE | {"levels"},
    "versus": PAGE | {"levels"},
    "options": PAGE,
    "records": PAGE | {"levels"},
    "help": PAGE | {"adafruit_display_text"},
    "test": PAGE,
    "lobby": PAGE | {"lobby", "link"},
    "demo": ROUND | {"motion"},
    "ready": ROUND | {"breaks"},
    "moving": ROUND | {"motion"},
    "pause": ROUND | PANEL,
    "crash": ROUND | {"breaks"},
    "twists": PAGE,
    "map": PAGE,
    "result": ROUND | PANEL,
}


def loaded(player):
    names = [name for name in player.modules if name.startswith(("snake.", "adafruit_"))]
    return {name.removeprefix("snake.") for name in names}


def folders(player):
    return {name.partition(".")[0] for name in loaded(player) - BARE} - ALWAYS


@pytest.mark.parametrize("board", ["waveshare_pico_lcd_1_3", "pybadge"])
def test_each_screen_has_only_its_own_folders(board):
    with at_title(board, {choices.MODE: choices.MAZES}) as player:
        for screen in [*SCREENS, *reversed(SCREENS)]:
            go_to(player, screen)
            assert folders(player) <= FOLDERS[player.screen_name], screen
            if player.screen_name in ("moving", "demo"):
                assert {name for name in loaded(player) if "save." in name} == {"save.store"}
            go_home(player)


def test_solo_play_loads_nothing_of_versus_or_the_link():
    with at_title() as player:
        for screen in ("match result", "lobby", "demo"):
            go_to(player, screen)
            go_home(player)
        at_the_title = loaded(player)
        player.start()
        for name in at_the_title | loaded(player):
            assert not name.startswith(
                ("game.match", "players.rival", "players.auto", "link", "lobby")
            )


def test_a_linked_match_drops_the_lobby_and_leaving_it_drops_the_link():
    with Table() as table:
        first, second = table.seat("pybadge", "pybadge")
        table.start()
        assert folders(first) == folders(second) == ROUND | {"link", "motion"}
        table.tap(first, "a")
        table.until("snake: pause")
        first.choose("Leave")
        table.until("A player has left", second)
        assert folders(first) <= FOLDERS["versus"]
        assert folders(second) <= FOLDERS["help"]


def before_each_drop(player, note):
    its_loader = player.modules["snake.loader"]
    lifetime = its_loader.lifetime
    its_loader.lifetime = lambda folder: note() or lifetime(folder)


def test_the_table_of_modules_need_not_grow_with_every_twist_and_four_rivals():
    counts = []
    with at_title(
        options=every_twist() | dict.fromkeys(range(choices.SEATS, choices.SEATS + 4), 3)
    ) as player:
        before_each_drop(player, lambda: counts.append(len(loaded(player)) + 1))  # and `snake`
        for screen in SCREENS:
            go_to(player, screen)
            go_home(player)
    assert max(counts) <= loader.MOST_MODULES


@pytest.mark.parametrize("screen", ["solo pause", "solo result", "match pause", "match result"])
def test_another_round_is_laid_out_only_once_the_panel_has_gone(screen):
    with at_title() as player:
        go_to(player, screen)
        session, seen = player.app.scene.session, []
        begin_round = session.begin_round
        session.begin_round = lambda: seen.append(folders(player)) or begin_round()
        player.choose("Restart" if "pause" in screen else player.rows[0])
        assert seen == [ROUND]
        assert player.screen_name == "ready"


def test_the_block_that_is_held_for_a_sheet_fits_the_largest():
    friend_and_three_rivals = dict(enumerate((0, 3, 3, 3), choices.SEATS))
    with at_title(options=friend_and_three_rivals) as player:
        go_to(player, "match ready")
        sheet, screen = player.field.sheet, player.app.screen
        assert screen.claim_room()
        words = -(-sheet.width // 8) * sheet.height  # 8 pixels a word
        assert 0 < len(screen._room[0]) - words <= 4
