"""What each perk gives, and what it takes."""

import pytest

from snake.engine import DOWN, FRUIT, GOLD, LEFT, OVER, PLAYING, RIGHT, ROCK, UP, WALL
from snake.game.expedition import Run
from snake.game.game import Game
from snake.game.rules import Level, Rules
from snake.twists import perks
from support import explorer

ROW = 5 * 16


def arrived(carried=0, length=3, things=None):
    """Return an open room whose snake is past its first second, at column 8 of ROW."""
    rules = Rules(width=16, height=10, goal=9, speed=4, arrival=length, perks=carried)
    rules.level = Level("Room", bytearray(160), [ROW + 2, ROW + 1, ROW])
    for cell, kind in {0: FRUIT, **(things or {})}.items():
        rules.level.cells[cell] = kind
    game = Game(rules)
    game.begin(1)
    go(game, *[RIGHT] * 6)
    return game


def go(game, *ways):
    for way in ways:
        game.world.snakes[0].turn(way)
        game.step()


def length(game):
    return game.world.snakes[0].length + game.world.snakes[0].growth


def choosing(perk, **state):
    run = Run(3)
    vars(run).update(state)
    run.choose(perk.bit_length() - 1)
    return run


def test_the_whole_length_follows_the_snake_in_and_goes_on_to_the_next_room():
    game = arrived(length=12)
    go(game, UP, UP, UP, UP)
    assert (game.world.snakes[0].length, game.world.snakes[0].growth) == (12, 0)
    run = Run(1)
    run.end_room(arrived(length=80), True)
    assert (run.room, run.length, run.may_choose) == (2, 80, True)


@pytest.mark.parametrize(
    ("perk", "start", "points", "cells"),
    [
        (0, 3, 8, 2),
        (0, 30, 8, 1),
        (perks.RUNNERS, 3, 16, 2),
        (perks.DAREDEVIL | perks.RUNNERS, 3, 48, 2),
        (perks.STROLL, 3, 10, 2),
        (perks.TONGUE, 3, 8, 2),
        (perks.WRAP, 3, 4, 2),
        (perks.DIET, 30, 4, -1),
        (perks.STREAK, 3, 16, 2),
    ],
)
def test_what_two_apples_are_worth(perk, start, points, cells):
    game = arrived(perk, start, {ROW + 9: FRUIT, ROW + 10: FRUIT})
    go(game, RIGHT, RIGHT)
    assert (game.score, length(game) - start) == (points, cells)


@pytest.mark.parametrize(("steps", "points"), [(6, 8), (7, 0)])
def test_a_streak_allows_six_steps_from_one_apple_to_the_next(steps, points):
    game = arrived(perks.STREAK, things={ROW + 9: FRUIT, ROW - 16 + 8 + steps: FRUIT})
    go(game, RIGHT, UP, *[RIGHT] * (steps - 1))
    assert (game.eaten, game.score) == (2, 8 + points)


def test_a_shield_holds_for_one_crash_and_a_close_call_does_not_use_it():
    game = arrived(perks.SHIELD, things={ROW + 9: WALL, ROW - 24: WALL})
    go(game, RIGHT, UP)
    assert perks.has_shield(game)
    go(game, UP, UP, UP, LEFT)
    assert game.world.result == PLAYING and not perks.has_shield(game)
    run = choosing(perks.SHIELD)
    run.end_room(game, True, perks.spent(game))
    assert perks.SHIELD not in run.perks
    go(game, DOWN, RIGHT, RIGHT, DOWN)
    assert game.world.result == OVER


def test_a_shield_does_not_wait_for_ever():
    game = arrived(perks.SHIELD, things={ROW + 9: WALL})
    go(game, *[RIGHT] * 10)
    assert game.world.result == PLAYING
    go(game, RIGHT)
    assert game.world.result == OVER


def test_a_shield_shrinks_a_snake_that_is_boxed_in_until_it_is_free():
    game = arrived(perks.SHIELD, 40)
    go(game, RIGHT, UP, UP, LEFT, LEFT, DOWN, RIGHT, *[DOWN] * 11)
    assert game.world.result == PLAYING and game.world.snakes[0].head > ROW + 16


def test_the_tongue_takes_an_apple_from_the_side():
    game = arrived(perks.TONGUE, things={ROW - 7: FRUIT})
    go(game, RIGHT)
    assert (game.eaten, length(game), game.world.grid.cells[ROW - 7]) == (1, 5, 0)
    assert game.score == 12


def test_fangs_turn_the_bitten_tail_to_stone():
    game = arrived(perks.FANGS, 12)
    go(game, UP, LEFT, DOWN)
    assert game.world.result == PLAYING
    assert list(game.world.grid.cells[ROW : ROW + 7]) == [ROCK] * 7
    assert length(game) == 4


def test_the_drill_eats_walls_but_not_the_edge():
    game = arrived(perks.DRILL, things={ROW + 9: WALL})
    go(game, *[RIGHT] * 7)
    assert (game.world.result, length(game)) == (PLAYING, 6)
    go(game, RIGHT)
    assert game.world.result == OVER


def test_whiskers_are_fast_in_the_open_and_slow_before_a_wall():
    game = arrived(perks.WHISKERS, things={ROW + 11: WALL})
    assert game.speed == 5
    go(game, RIGHT)
    assert game.speed == 2


def test_lefty_shrinks_only_so_far():
    game = arrived(perks.LEFTY, 12)
    go(game, DOWN)
    assert length(game) == 13
    lap = [RIGHT] * 4 + [UP] * 4 + [LEFT] * 4 + [DOWN] * 4
    go(game, *lap * 4)
    assert (game.world.result, length(game)) == (PLAYING, 4)


def test_perks_that_change_a_run_or_a_room():
    plain = explorer.game_of(Run(3))

    def room(perk):
        return explorer.game_of(choosing(perk))

    assert choosing(perks.MOULT, length=30).length == 20
    assert room(perks.MOULT).rules.speed == plain.rules.speed + 1
    assert (choosing(perks.HEART).lives, choosing(perks.HEART).length) == (5, 18)
    stroll = room(perks.STROLL)
    assert (stroll.rules.speed, stroll.rules.goal) == (plain.rules.speed - 1, plain.rules.goal + 2)
    assert stroll.world.grid.cells.count(FRUIT) == stroll.rules.goal
    assert room(perks.GOLD_RUSH).world.grid.find(GOLD) >= 0 > plain.world.grid.find(GOLD)
    assert room(perks.WRAP).world.grid.wrap and room(perks.RUNNERS).rules.runaway
    assert room(perks.DAREDEVIL).rules.crumble


def test_a_perk_lasts_three_rooms():
    run = choosing(perks.DRILL)
    for number in (2, 3, 4):
        assert perks.DRILL in run.perks
        run.choose(number)
    assert perks.DRILL not in run.perks


def test_a_race_counts_apples_and_not_the_length_that_arrives():
    run = Run(3)
    run.room, run.length = 10, 60
    game = explorer.game_of(run)
    wanted = game.apples_to_go(game.world.snakes[0])
    go(game, RIGHT)
    assert game.apples_to_go(game.world.snakes[0]) == wanted > 0
