"""The simulator has no heap, so these raise the MemoryError themselves."""

import pytest

from snake.game.rules import CAMPAIGN, MAZES
from snake.options import MAZE, MAZE_NAMES, MODE
from snake.save.campaign import Campaign
from snake.save.records import OWN_MAZE
from snake.save.store import CAMPAIGN_KEY, OPTIONS_KEY
from snake_desktop import catalog
from support.player import Player, at_title, playing
from support.screens import SCREENS, go_to
from support.solo_play import state


def strike_once(owner, name):
    real = getattr(owner, name)

    def fail(*_):
        setattr(owner, name, real)
        raise MemoryError

    setattr(owner, name, fail)


def strike_at_import(player, name):
    def fail(module):
        if module.__name__ == name:
            raise MemoryError

    player.import_hooks.append(fail)


def restarts(player):
    return player.console.count("snake: restarting")


# test_fresh_heap.py has the pages that are only read.
@pytest.mark.parametrize("screen", [each for each in SCREENS if each not in ("help", "records")])
def test_any_screen_restarts_once_and_says_so(screen):
    with at_title("pybadge", allow_tracebacks=True) as player:
        go_to(player, screen)
        strike_once(player.app.scene, "tick")
        line = player.until("snake: notice")
        has_round = screen.partition(" ")[2] in ("ready", "moving", "pause")
        assert "Memory ran out" in line and ("Your round is saved" in line) == has_round
        player.wait(20_000)
        assert (player.screen_name, restarts(player), len(player.errors)) == ("restarted", 1, 1)
        assert player.backlight == 1 and player.drawn_whole()
        player.taps("a")
        assert player.screen_name == ("pause" if has_round else "title")


@pytest.mark.parametrize("board", catalog.HANDHELDS)
def test_the_round_goes_on_from_where_it_was_and_its_score_is_a_record(board):
    with playing(board, allow_tracebacks=True) as player:
        player.chase(lambda: player.game.eaten == 2)
        before = state(player.world)
        strike_once(player.app.scene, "tick")
        player.until("snake: notice")
        player.choose("Resume")
        assert (state(player.world), player.game.score, player.best()) == (before, 8, 8)


@pytest.mark.parametrize("cleared", [False, True])
def test_a_result_that_could_not_be_saved_is_saved_and_its_round_stays_over(cleared):
    with playing("pybadge", {MODE: CAMPAIGN}, allow_tracebacks=True) as player:
        strike_once(player.app.store, "put")
        game = player.game
        player.chase(lambda: game.eaten == (7 if cleared else 1))
        if cleared:
            player.chase(lambda: player.errors)
        assert "Your records are safe" in player.until("snake: notice")
        progress = Campaign(player.stored(CAMPAIGN_KEY))
        assert (progress.maze, progress.lives) == ((1, 3) if cleared else (0, 2))
        assert player.best() == game.score


@pytest.mark.parametrize("module", ["snake.board.assemble", "snake.app", "snake.ui.page"])
def test_striking_at_every_start_ends_in_advice_and_not_in_a_loop(module):
    with Player("pybadge", allow_tracebacks=True) as player:
        strike_at_import(player, module)
        assert "out of memory" in player.until("snake: error")
        player.wait(20_000)
        assert (restarts(player), len(player.errors)) == (1, 2)
        if module != "snake.board.assemble":  # which is what finds the screen
            assert player.running and player.backlight == 1
            assert (255, 255, 255) in {colour for _, colour in player.shot().getcolors()}


def test_a_saved_round_that_never_fits_does_not_lock_the_player_out():
    with playing(allow_tracebacks=True) as player:
        player.pause()
        strike_at_import(player, "snake.scenes.play.field")
        player.powercycle()
        for count in (1, 2):
            player.until("Your round is saved")
            player.wait(20_000)
            assert restarts(player) == count
            player.point_at("Resume")
            player.tap("a")
        player.until("Your round is saved")
        player.choose("Menu")
        assert player.screen_name == "title"


def test_a_demo_that_never_fits_does_not_restart_for_ever():
    with at_title(allow_tracebacks=True) as player:
        strike_at_import(player, "snake.players.autopilot")
        player.wait(120_000)
        assert restarts(player) == 1


@pytest.mark.parametrize("module", ["snake.game.level_layout", "snake.scenes.play.surround"])
def test_a_level_that_does_not_fit_is_named_and_another_can_be_chosen(module):
    files = {"mazes/big.txt": "Big\n..>..@\n" + "......\n" * 3}
    options = {MODE: MAZES, MAZE: OWN_MAZE}
    with at_title("pybadge", options, "big.txt", files=files, allow_tracebacks=True) as player:
        strike_at_import(player, module)
        player.tap("a")
        assert "big.txt" in player.until("snake: notice")
        while player.screen_name != "title":
            player.taps("b")
        errors = len(player.errors)
        player.choose("Mode")
        player.wait(1000)
        player.set_option("Maze", MAZE_NAMES[0])
        assert len(player.errors) == errors


@pytest.mark.parametrize(("board", "usual"), [("waveshare_pico_lcd_1_3", 12), ("pybadge", 8)])
def test_a_small_level_gets_larger_cells_only_if_the_heap_is_ample(board, usual):
    files = {"mazes/small.txt": "Small\n..>..@\n" + "......\n" * 3}
    cells = []
    for free in (45_000, 75_000):
        with at_title(board, {MODE: MAZES, MAZE: OWN_MAZE}, "small.txt", files=files) as player:
            player.modules["snake.memory"].free = lambda *_, free=free: free
            player.choose("Play")
            cells.append(player.app.scene.field.cell)
    assert cells[0] == usual < cells[1]


@pytest.mark.parametrize("is_in_pieces", [False, True])
def test_a_save_with_no_block_of_its_own_takes_the_fields_only_if_it_must(is_in_pieces):
    with at_title() as player:
        memory = player.modules["snake.memory"]
        memory._save_block = None
        if is_in_pieces:
            memory._reserve = lambda size: None
        assert len(memory.save_block(4096)) == 4096
        assert (memory._field_block is None) == is_in_pieces


def test_an_option_is_saved_from_a_heap_with_no_piece_as_large_as_a_window():
    with at_title() as player:
        memory, store = player.modules["snake.memory"], player.app.store

        class HardToRead(bytearray):
            def __getitem__(self, place):
                if memory._field_block:
                    raise MemoryError
                return super().__getitem__(place)

        player.choose("Mode")
        store.memory = HardToRead(store.memory[:])
        before = player.app.options.pack()
        player.set_option("Speed", "5")
        player.app.scene.close()
        assert store.get(OPTIONS_KEY) == player.app.options.pack() != before


def test_a_round_with_no_space_for_smooth_motion_is_played_without():
    with at_title() as player:
        strike_at_import(player, "snake.scenes.play.glide")
        player.start()
        player.chase(lambda: player.game.eaten == 1)
        assert not player.app.scene.field.glides and player.drawn_whole()
        assert not player.errors and not restarts(player)


def test_a_solo_round_unloads_what_was_kept_to_find_the_saves_block():
    with at_title() as player:
        memory = player.modules["snake.memory"]
        memory._save_block = None
        memory._reserve = lambda size: (
            None if "snake.options" in player.modules else bytearray(size)
        )
        player.start()
        assert memory._save_block


@pytest.mark.parametrize("block", ["_field_block", "_page_block"])
def test_the_title_unloads_even_the_pages_to_find_a_block(block):
    with at_title() as player:
        player.choose("Options")
        memory = player.modules["snake.memory"]
        memory._field_block = memory._field_block if block == "_page_block" else None
        memory._reserve = lambda size: (
            None if "snake.ui.menu" in player.modules else bytearray(size)
        )
        player.back()
        assert player.screen_name == "title" and "soft reboot" not in player.console


def test_a_match_holds_a_block_for_the_parts_of_its_sheet_until_that_is_made():
    with at_title() as player:
        player.choose("Versus")
        memory, held = player.modules["snake.memory"], {}
        player.import_hooks.append(
            lambda module: held.update({module.__name__: memory._page_block})
        )
        player.choose("Start")
        assert held["snake.scenes.play.tileset"] and not memory._page_block


def test_a_thumbnail_that_fills_the_heap_gives_up_a_block_so_that_its_code_can_be_unloaded():
    with at_title() as player:
        memory = player.modules["snake.memory"]
        loaded_besides = memory._loaded_besides

        def needs_space(kept):
            if memory._field_block:
                raise MemoryError
            return loaded_besides(kept)

        def fill(module):
            if module.__name__ == "snake.ui.thumbnail":
                memory._loaded_besides = needs_space
                raise MemoryError

        player.import_hooks.append(fill)
        player.choose("Mode")
        player.wait(2000)
        assert memory._loaded_besides is needs_space and player.screen_name == "mode"
