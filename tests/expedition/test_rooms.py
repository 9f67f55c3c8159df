"""An expedition's codes, rooms and offers."""

import itertools
import random
from types import SimpleNamespace
from zlib import crc32

import pytest

from snake import codes
from snake.engine import CRACK, CREATURE, DOOR, FRUIT, PORTAL, WALL, Grid
from snake.game import rooms
from snake.game.expedition import PERKS, Run
from snake.twists import perks
from support import explorer, fair_rooms


def test_every_sign_reads_back_in_either_case():
    assert sorted(codes.SIGNS) == sorted(set("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") - set("IO01"))
    for code in (0, 2**30 - 1, *random.Random(1).sample(range(2**30), 200)):
        text = codes.to_text(code)
        assert codes.from_text(text) == codes.from_text(text.lower()) == code


@pytest.mark.parametrize(
    "text",
    ["", "ABCDE", "ABCDEFG", "ABCDEO", "IBCDEF", "AB0DEF", "1BCDEF", "ABC EF", "ABCDEÉ", "ABCDß"],
)
def test_a_bad_code_is_refused(text):
    assert codes.from_text(text) == -1


@pytest.mark.parametrize("number", range(60))
def test_a_room_is_fair(number):
    run = fair_rooms.seeded_run(number)
    assert fair_rooms.survives_a_second(run)
    assert fair_rooms.survives_a_second(run, random.Random(number))
    assert fair_rooms.can_be_finished(run)


def test_the_fairness_check_notices_a_wall_on_the_route(monkeypatch):
    build = rooms.build

    def walled(code, number):
        room = build(code, number)
        room.rules.level.cells[room.route[-2]] = WALL
        return room

    monkeypatch.setattr(rooms, "build", walled)
    assert not fair_rooms.can_be_finished(Run(5))


@pytest.mark.parametrize("room", [6, 11, 16, 21, 31, 36, 41, 46])
def test_the_last_try_at_a_room_always_has_a_route(room, monkeypatch):
    """It is forced here with every layout, entrance and sweep, and every second twist."""
    layout = rooms._layout

    def walled_until_last(dice, number, twists):
        if number > 1:
            return bytearray([WALL] * 160)
        return layout(dice, number, twists)

    monkeypatch.setattr(rooms, "_layout", walled_until_last)
    for draws in itertools.product(range(4 if room > 25 else 1), range(4), range(10), range(3)):
        left = list(draws[room <= 25 :])
        dice = SimpleNamespace(below=lambda limit, left=left: left.pop(0) % limit if left else 0)
        monkeypatch.setattr(rooms, "Random", lambda seed, dice=dice: dice)
        assert len(rooms.build(0, room).route) >= 72, draws


def test_no_layout_has_a_dead_end_for_an_apple_to_run_into():
    grid = Grid(16, 10)
    quarter = [y * 16 + x for y in range(5) for x in range(8)]
    beside = {cell: {grid.neighbour(cell, way) for way in range(4)} - {-1} for cell in quarter}
    halves = list(itertools.product(range(len(rooms._QUARTERS)), range(4)))
    for left, right in itertools.product(halves, halves):
        draws = [*left, 0, *right]
        cells = rooms._layout(SimpleNamespace(below=lambda _, draws=draws: draws.pop(0)), 19, (1,))
        for cell in quarter:
            ways = [other for other in beside[cell] if not cells[other]]
            assert cells[cell] or len(ways) > 1, (left, right, cell)


def test_the_search_gives_up_on_an_apple_that_is_walled_in(monkeypatch):
    build = rooms.build

    def walled(code, number):
        room = build(code, number)
        cells = room.rules.level.cells
        cells[cells.index(FRUIT)] = 0
        cells[0], cells[1], cells[16] = FRUIT, WALL, WALL
        return room

    run = Run(0)
    run.perks[0] = perks.RUNNERS
    monkeypatch.setattr(fair_rooms, "_TRIES", 10)
    assert fair_rooms.can_be_finished(run)
    monkeypatch.setattr(rooms, "build", walled)
    assert not fair_rooms.can_be_finished(run)


def test_each_region_brings_its_twist_and_every_fifth_room_a_boss():
    for first, kinds in ((6, [DOOR]), (11, [CRACK]), (16, range(CREATURE, 23)), (21, [PORTAL])):
        for number, is_expected in ((first, True), (1, False)):
            levels = [rooms.build(code, number).rules.level for code in range(20)]
            count = sum(any(level.has(kind) for kind in kinds) for level in levels)
            assert count >= 17 if is_expected else not count
    run = Run(7)
    for run.room in range(1, 31):
        rules = explorer.game_of(run).rules
        assert bool(rules.rival) == (run.room % 5 == 0)
        assert (rules.region, rules.width, rules.height) == ((run.room - 1) // 5 % 5 + 1, 16, 10)


def test_layouts_vary():
    levels = [rooms.build(code, 19).rules.level for code in range(200)]
    assert len({bytes(kind == WALL for kind in level.cells) for level in levels}) > 50


def test_an_offer_never_has_a_perk_that_could_still_be_carried():
    run, offers = Run(99), []
    for run.room in range(2, 40):
        offers.append(run.offer())
        recent = [perk for offer in offers[-3:] for perk in offer]
        assert len(set(recent)) == len(recent)
    assert {perk for offer in offers for perk in offer} == set(range(PERKS))


def test_what_was_chosen_changes_no_later_room_or_offer():
    plain, other = Run(42), Run(42)
    plain.room = other.room = 8
    other.length, other.perks = 70, [perks.MOULT, perks.DRILL, perks.WRAP]
    assert plain.offer() == other.offer()
    assert explorer.game_of(plain).world.grid.cells == explorer.game_of(other).world.grid.cells


def test_a_code_keeps_its_rooms_and_offers():
    """Players pass codes on, so a change here spoils every code that is written down."""
    run, digest = Run(codes.from_text("SNAKE2")), 0
    for run.room in range(1, 40):
        digest = crc32(rooms.build(run.code, run.room).rules.level.cells, digest)
        digest = crc32(bytes(run.offer()), digest)
    assert digest == 517533857
