"""A round or its score remains, whatever stops the game."""

from pathlib import Path

import pytest

from snake.engine import FRUIT
from snake.game import rules
from snake.game.rules import CLASSIC
from snake.options import MODE
from snake.save import records, resuming
from snake.save.campaign import Campaign
from snake.save.compaction import record_keys
from snake.save.option_values import Options
from snake.save.store import CAMPAIGN_KEY, OPTIONS_KEY, PAUSED_KEY, Store
from support.player import Player, at_title, playing
from support.screens import SCREENS, go_home, go_to
from support.solo_play import state
from support.table import Table

FROM_A_PICOSYSTEM = Path(__file__).parents[1] / "fixtures" / "paused-on-picosystem.nvm"
CAMPAIGN = {MODE: rules.CAMPAIGN}


def saves_until_the_result(player):
    """Resume, and return each state in which a power cut, every 2 ms, would leave the NVM.

    A SAMD51 erases its NVM for every save, so there the round's copy on the drive is what remains.
    That copy is made at power-on.
    """
    switch_on_again(player, bytes(player.nvm))
    saves = {bytes(player.nvm): None}
    player.tap("a")
    while not player.console[-1].startswith("snake: over"):
        player.wait(2)
        saves[bytes(player.nvm)] = None
    return list(saves)


def switch_on_again(player, nvm):
    player.close()
    player.nvm[:] = nvm
    player.powercycle()
    said = len(player.console)
    player.until(lambda: any("snake: " in line for line in player.console[said:]))


def switch_on(board, nvm):
    player = Player(board, nvm=nvm, seed=3)
    player.until("snake: ")
    return player


@pytest.mark.parametrize("board", ["pimoroni_picosystem", "pybadge"])
def test_a_cut_from_resume_to_result_leaves_the_round_or_its_score(board):
    with playing(board) as player:
        player.chase(lambda: player.game.eaten == 3)
        player.pause()
        saves = saves_until_the_result(player)
        final = player.game.score
        outcomes = set()
        for nvm in saves:
            switch_on_again(player, nvm)
            name = player.screen_name
            outcomes.add((name, player.game.score if name == "pause" else player.best()))
    assert outcomes == {("pause", 12), ("title", final)}


def the_last_apple_is_ahead(player):
    grid, snake = player.world.grid, player.snake
    ahead = grid.neighbour(snake.head, snake.heading)
    return player.game.eaten == 7 and ahead >= 0 and grid.cells[ahead] == FRUIT


@pytest.mark.parametrize("board", ["pimoroni_picosystem", "pybadge"])
def test_a_cut_as_a_maze_is_cleared_leaves_the_round_or_the_next_maze_and_the_record(board):
    with playing(board, CAMPAIGN) as player:
        player.chase(lambda: the_last_apple_is_ahead(player))
        player.pause()
        before = player.game.score
        saves = saves_until_the_result(player)
        assert "1 of 8 cleared" in player.words()
        outcomes = set()
        for nvm in saves:
            switch_on_again(player, nvm)
            if player.screen_name == "title":
                player.choose("Play")
            game = player.game
            outcomes.add((game.rules.level.name, game.score, player.contest.lives, player.best()))
    assert outcomes == {("Corners", before, 3, 0), ("Rails", before + 4, 3, before + 4)}


def test_the_result_is_saved_before_its_animation():
    with playing() as player:
        player.chase(lambda: player.game.eaten == 1)
        player.until(lambda: player.screen_name == "crash")
        player.powercycle()
        player.until("snake: title")
        assert player.value("Records") == "best 4"


def saved_records(player):
    store = Store(bytearray(player.nvm))
    return {records.settings_of(key)[0]: records.best(store, key) for key in record_keys(store)}


def test_a_round_too_large_for_the_screen_is_announced_and_counted():
    nvm = FROM_A_PICOSYSTEM.read_bytes()
    game, _ = resuming.unpack(Store(bytearray(nvm)).get(PAUSED_KEY))
    assert game.score
    with switch_on("pybadge", nvm) as player:
        assert f"Its score of {game.score} has been counted" in " ".join(player.words())
        assert saved_records(player) == {CLASSIC: game.score}
        player.taps("a")
        assert player.screen_name == "title"
        player.powercycle()
        player.until("snake: title")


def test_a_round_belongs_to_its_own_rules_whatever_the_options_now_say():
    nvm = bytearray(FROM_A_PICOSYSTEM.read_bytes())
    chosen = Options()
    chosen[MODE] = rules.CAMPAIGN
    Store(nvm).put({OPTIONS_KEY: chosen.pack()})
    with switch_on("pimoroni_picosystem", nvm) as player:
        player.start()
        player.pause()  # now it is saved in today's format
        player.powercycle()
        player.until("snake: pause")
        player.start()
        player.lose()
        assert saved_records(player) == {CLASSIC: player.game.score}
        assert Campaign(player.stored(CAMPAIGN_KEY)).lives == 3


def test_ctrl_c_saves_the_round():
    with playing() as player:
        player.chase(lambda: player.game.eaten == 2)
        before = state(player.world)
        player.ctrl_c()
        player.wait(500)
        assert not player.running
        player.powercycle()
        player.until("snake: pause")
        assert (state(player.world), player.game.score) == (before, 8)


def test_ctrl_c_saves_an_option_that_was_just_changed():
    with at_title() as player:
        player.choose("Mode")
        player.set_option("Mode", "Wrap")
        player.ctrl_c()
        player.wait(500)
        player.powercycle()
        player.until("snake: title")
        assert player.value("Mode") == "{ Wrap }"


def test_auto_reload_is_off_in_a_round_or_a_link_and_on_in_the_menus():
    off = set()
    with at_title() as player:
        for screen in SCREENS:
            go_to(player, screen)
            if not player.machine.runtime.autoreload:
                off.add(screen)
            go_home(player)
            assert player.machine.runtime.autoreload
    phases = ("ready", "moving", "pause", "crash")
    rounds = {f"{kind} {phase}" for kind in ("solo", "match") for phase in phases}
    assert off == rounds | {"match result", "lobby"}  # a match's wins are not saved


def test_auto_reload_is_off_until_a_link_ends():
    with Table() as table:
        first, second = table.seat("pybadge", "pybadge")
        table.start()
        assert not first.machine.runtime.autoreload
        table.until("round over")
        assert not first.machine.runtime.autoreload
        first.choose("Leave")
        table.until("A player has left", second)
        assert first.machine.runtime.autoreload and second.machine.runtime.autoreload
