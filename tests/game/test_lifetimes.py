"""What each screen has loaded, whichever screens came before it."""

import pytest

from snake import memory
from snake.game.rules import MAZES
from snake.options import MODE, SEATS
from snake_desktop.sim.firmware import modules
from support.player import at_title
from support.screens import SCREENS, go_home, go_to
from support.table import Table


def loaded(player):
    """Return the modules that are loaded, but for the game's folders."""
    return {
        name
        for name, module in player.modules.items()
        if name.startswith("adafruit_") or (name[:6] == "snake." and "__path__" not in vars(module))
    }


MOTION = {"snake.scenes.play." + name for name in ("cues", "glide", "motion")}


@pytest.mark.parametrize("board", ["waveshare_pico_lcd_1_3", "pybadge"])
def test_a_page_has_no_other_scene_and_a_moving_snake_no_menu(board):
    with at_title(board, {MODE: MAZES}) as player:
        for screen in [*SCREENS, *reversed(SCREENS)]:
            go_to(player, screen)
            besides = loaded(player) - {*memory.ALWAYS}
            if player.screen_name in ("moving", "demo"):
                assert besides - {*memory.PLAY} == MOTION, screen
            elif player.app.route != "play":
                own = {kind.__module__ for kind in type(player.app.scene).__mro__}
                kept = {*memory.PLAY, *memory.STARTING} if screen == "title" else set()
                assert {name for name in besides if ".scenes." in name} <= own | kept, screen
                assert ("adafruit_display_text" in besides) == (screen == "help")
            go_home(player)


def test_solo_play_loads_nothing_of_versus_or_the_link():
    with at_title() as player:
        for screen in ("match result", "lobby", "demo"):
            go_to(player, screen)
            go_home(player)
        at_the_title = loaded(player)
        player.start()
        others = ("snake.game.match", "snake.players.rival", "snake.players.auto", "snake.link")
        assert not [name for name in at_the_title | loaded(player) if name.startswith(others)]


def test_a_linked_match_unloads_the_lobby_and_leaving_it_unloads_the_link():
    with Table() as table:
        first, second = table.seat("pybadge", "pybadge")
        table.start()
        assert loaded(first) == loaded(second) <= {*memory.ALWAYS, *memory.PLAY, *MOTION}
        table.tap(first, "a")
        table.until("snake: pause")
        first.choose("Leave")
        table.until("A player has left", second)
        assert not [name for name in loaded(first) | loaded(second) if ".link." in name]


@pytest.mark.parametrize("screen", ["solo pause", "solo result", "match pause", "match result"])
def test_another_round_is_laid_out_only_once_the_panel_has_gone(screen):
    with at_title() as player:
        go_to(player, screen)
        session, seen = player.app.scene.session, []
        begin_round = session.begin_round
        session.begin_round = lambda: seen.append(loaded(player)) or begin_round()
        player.choose("Restart" if "pause" in screen else player.rows[0])
        assert len(seen) == 1 and seen[0] <= {*memory.ALWAYS, *memory.PLAY}
        assert player.screen_name == "ready"


def test_the_block_that_is_reserved_for_a_sheet_fits_the_largest():
    friend_and_three_rivals = dict(zip(SEATS, (0, 3, 3, 3), strict=True))
    with at_title(options=friend_and_three_rivals) as player:
        go_to(player, "match ready")
        sheet = player.field.sheet
        words = -(-sheet.width // 8) * sheet.height  # 8 pixels a word
        assert 4 * words == memory.FIELD_BYTES


def test_a_roomy_heap_keeps_the_menus_through_play(monkeypatch):
    monkeypatch.setattr(modules, "_FREE_HEAP", 200 * 1024)
    with at_title() as player:
        player.start()
        assert loaded(player) >= {*memory.PAGES}


@pytest.mark.parametrize(
    ("free", "keeps_phases", "keeps_pages"),
    [(60_000, True, True), (22_000, False, True), (18_000, False, False)],
)
def test_a_roomy_heap_keeps_less_as_a_round_crowds_it(free, keeps_phases, keeps_pages):
    with at_title() as player:
        heap = player.modules["snake.memory"]
        heap.free = lambda *_: 200_000
        heap.at_power_on()
        heap.free = lambda *_: free
        go_to(player, "solo pause")
        assert ("snake.scenes.play.motion" in player.modules) == keeps_phases
        assert ("snake.scenes.title" in player.modules) == keeps_pages
        assert "soft reboot" not in player.console
