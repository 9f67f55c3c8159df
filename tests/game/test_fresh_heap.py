"""The quiet restart. The simulator has no heap, so these say how much of it is free."""

import pytest

from snake.game.rules import WRAP
from snake.options import MODE
from snake.save.store import PAUSED_KEY
from support.player import at_title, playing
from support.screens import go_home, go_to


def leave_little_free(player):
    """From now on, and after every restart."""

    def starve(module):
        if module.__name__ == "snake.memory":
            module.free = lambda *_: 1000

    starve(player.modules["snake.memory"])
    player.import_hooks.append(starve)


def visit(player, screen):
    go_to(player, screen)
    go_home(player)


def restarts(player):
    return player.console.count("soft reboot")


def test_it_comes_at_the_title_with_no_notice_no_tune_and_nothing_lost():
    with playing("pybadge", {MODE: WRAP}) as player:
        player.chase(lambda: player.game.eaten == 2)
        leave_little_free(player)
        player.pause()
        assert not restarts(player)
        player.point_at("Quit")
        player.press("a")  # a button that is still held must not open the hardware test
        player.until("soft reboot")
        sounded = len(player.sounds)
        player.until("snake: title")
        player.release("a")
        player.wait(2000)
        assert (player.screen_name, restarts(player), player.backlight) == ("title", 1, 1)
        assert (player.best(), player.value("Mode")) == (8, "{ Wrap }")
        assert not any(hz for _, hz in player.sounds[sounded:])
        assert not any("notice" in line for line in player.console)


def test_an_option_that_was_changed_a_moment_before_is_saved():
    with at_title() as player:
        leave_little_free(player)
        player.choose("Mode")
        player.set_option("Mode", "Wrap")
        player.back()
        assert (restarts(player), player.value("Mode")) == (1, "{ Wrap }")


def test_it_never_comes_twice_without_play_in_between():
    with at_title() as player:
        leave_little_free(player)
        for screen in ("help", "options", "demo", "map"):
            visit(player, screen)
            assert restarts(player) == 1
        visit(player, "solo result")
        assert restarts(player) == 2


@pytest.mark.parametrize(("failures", "line"), [(1, "snake: play"), (9, "snake: notice")])
def test_it_comes_once_more_if_memory_runs_out_after_a_press(failures, line):
    def fail(loaded):
        if loaded.__name__ == "snake.scenes.play.tileset" and restarts(player) <= failures:
            raise MemoryError

    with at_title(allow_tracebacks=True) as player:
        leave_little_free(player)
        visit(player, "help")
        player.import_hooks.append(fail)
        player.tap("a")
        player.until(line)
        assert restarts(player) == (2 if failures == 1 else 3)


def test_an_error_after_it_is_still_told():
    with at_title(allow_tracebacks=True) as player:
        leave_little_free(player)
        visit(player, "help")
        player.app.scene.tick = lambda now: bytearray(1 << 62)
        assert "Memory ran out" in player.until("snake: notice")


@pytest.mark.parametrize(
    ("route", "line"),
    [
        (("ending", True), "snake: ending"),
        (("help",), "snake: menu help"),
        (("records",), "snake: menu records"),
        (("notice", "Head", "Words", "title"), "snake: notice Words"),
    ],
)
def test_a_page_that_is_only_read_opens_again_if_memory_runs_out_on_it(route, line):
    with at_title(allow_tracebacks=True) as player:
        player.taps("down")
        player.app.go(*route)
        player.until(line)
        for told in (line, "Memory ran out"):  # with no press in between, it is not tried twice
            player.app.scene.tick = lambda now: bytearray(1 << 62)
            player.until("soft reboot")
            assert told in player.until("snake: ")


@pytest.mark.parametrize("nvm", [None, b"SNAKE\x7f\x80"], ids=["no NVM", "a newer save"])
def test_it_never_comes_where_the_records_are_only_in_the_heap(nvm):
    with at_title(nvm=nvm) as player:
        leave_little_free(player)
        visit(player, "solo result")
        assert not restarts(player)


def test_it_does_not_come_while_there_is_enough_free():
    with at_title() as player:
        visit(player, "solo result")
        assert not restarts(player)


def test_it_comes_before_the_lobby_if_no_piece_of_the_heap_would_hold_a_matchs_sheet():
    with at_title("waveshare_pico_lcd_1_3") as player:
        memory = player.modules["snake.memory"]
        memory._reserve = lambda size: bytearray(size) if size < memory.FIELD_BYTES else None
        visit(player, "solo result")
        player.choose("Versus")
        assert not restarts(player)
        player.choose("Link")
        player.until("soft reboot")
        player.until("snake: menu link")


def test_a_round_that_would_leave_too_little_free_begins_after_it():
    with at_title("pybadge") as player:
        player.choose("Versus")
        leave_little_free(player)
        player.choose("Start")
        player.until("soft reboot")
        player.until("snake: play")
        assert (restarts(player), player.game.rules.match) == (1, 1)
        assert not player.stored(PAUSED_KEY)


@pytest.mark.parametrize(
    ("route", "module", "line"),
    [
        (("map", 7), "snake.scenes.adventure", "menu adventure"),
        (("mode", True), "snake.scenes.mode", "menu mode"),
        (("notice", "Head", "Two\nlines/", "title"), "snake.scenes.notices", "notice Two lines/"),
        (("play", "adventure", 3), "snake.scenes.play.tileset", "play"),
    ],
)
def test_a_scene_that_does_not_fit_opens_after_it(route, module, line):
    def fail(loaded):
        if loaded.__name__ == module and not restarts(player):
            raise MemoryError

    with at_title("pybadge") as player, at_title("pybadge") as unhindered:
        player.import_hooks.append(fail)
        for each in (player, unhindered):
            each.app.go(*route)
            each.until("snake: " + line)
        assert restarts(player) == 1 and not player.errors
        assert player.shot().tobytes() == unhindered.shot().tobytes()


def test_between_an_expeditions_rooms_it_leads_on_to_the_room():
    with at_title("pybadge") as player:
        player.choose("Expedition", "New run")
        player.until("snake: room lost")
        leave_little_free(player)
        player.choose("Retry")
        player.until("soft reboot")
        player.until("snake: ready")
        assert (restarts(player), player.contest.lives) == (1, 3)


def test_it_comes_on_the_way_to_any_page():
    with at_title() as player:
        leave_little_free(player)
        player.choose("Options")
        assert (restarts(player), player.screen_name) == (1, "options")


def test_the_demo_leaves_it_for_the_round_that_may_follow():
    with at_title() as player:
        leave_little_free(player)
        go_to(player, "demo")
        assert not restarts(player)


@pytest.mark.parametrize(("route", "expected"), [("records", 0), ("lobby", 1)])
def test_only_the_lobby_gets_it_in_place_of_a_second_try(route, expected):
    def fail(loaded):
        if loaded.__name__ == "snake.scenes." + route:
            player.import_hooks.remove(fail)
            raise MemoryError

    with at_title("pybadge") as player:
        player.import_hooks.append(fail)
        player.app.go(route)
        player.until("snake: menu")
        assert (player.app.route, restarts(player)) == (route, expected)


@pytest.mark.parametrize("row", ["Resume", "Restart"])
@pytest.mark.parametrize("is_low", [True, False])
def test_on_a_low_heap_rivals_leave_for_a_matchs_pause_and_come_back(is_low, row):
    with at_title("pybadge") as player:
        go_to(player, "match moving")
        session = player.app.scene.session
        if is_low:
            leave_little_free(player)
        player.pause()
        assert len(session.players) == (1 if is_low else 2)
        player.choose(row)
        player.until("snake: play")
        assert [type(each).__name__ for each in session.players] == ["Person", "Rivals"]
        assert not restarts(player)


def test_rivals_that_come_back_have_their_blocks_held_while_their_code_loads():
    def note(module):
        if module.__name__ == "snake.players.rival":
            held.append([len(block) for block in memory._rivals_blocks])

    with at_title("pybadge") as player:
        go_to(player, "match moving")
        memory, held = player.modules["snake.memory"], []
        player.until("round over")
        player.import_hooks.append(note)
        player.choose("Next round")
        assert held == [[player.world.grid.size] * 3]
        assert not memory._rivals_blocks


def test_clearing_the_records_loads_no_code_while_its_question_takes_the_heap():
    with at_title("pybadge") as player:
        player.app.go("erase")
        player.until("menu confirm")
        loaded_on = []
        player.import_hooks.append(lambda module: loaded_on.append(player.app.route))
        player.choose("Yes, clear")
        player.until("menu records")
        assert set(loaded_on) == {"records"}
