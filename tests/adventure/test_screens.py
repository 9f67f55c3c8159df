"""The map, the cards, a level's bar and result, and the ending, by their buttons."""

from contextlib import contextmanager
from pathlib import Path

import pytest

from snake.engine import EXIT
from snake.game.rules import FIRST_NIGHT
from snake.save.progress import LEVELS, Journey
from snake.save.store import JOURNEY_KEY, STARS_KEY, Store
from snake.ui import tiles
from snake.ui.themes import REGIONS
from snake_desktop.sim import script
from support.game_drive import nvm_with
from support.handhelds import I2C_OLED, TWO_BUTTONS
from support.player import at_title
from support.proofs import button_steps, proof, save_before, shipped
from support.solo_play import begin

OLED = {"board": "raspberry_pi_pico", "settings": I2C_OLED | TWO_BUTTONS}
SQUARE = {"board": "pimoroni_picosystem"}


@contextmanager
def on_the_map(level, board="pybadge", **more):
    with at_title(board, nvm=save_before(level), **more) as player:
        player.choose("Adventure")
        yield player


def dive(player, level):
    """From the map to the moment that a level is won."""
    player.taps("a")
    player.read_cards()
    for step in script.parse(";".join(button_steps(level)[:-1]), player, Path()):
        step()
    player.until(lambda: player.screen_name == "crash")


def won(steps, has_gold):
    game = begin(par=50)
    game.world.steps, game.has_gold = steps, has_gold
    return game


def assert_all_fits(player):
    screen = player.app.screen
    texts = player.texts()
    for text in texts:
        assert text.left >= 0 and text.right <= screen.width and text.bottom <= screen.height, text
        assert not text.words.endswith(".."), text
        for other in texts:
            is_apart = other.left >= text.right or other.right <= text.left
            assert other is text or is_apart or abs(other.top - text.top) >= 9, (text, other)


def test_a_crown_needs_all_three_stars_in_one_run_and_the_best_is_the_fewest_steps():
    store = Store(nvm_with({}))
    for steps, has_gold, best, crown, news in (
        (70, True, 70, False, ""),
        (40, False, 40, False, "New best!"),
        (50, True, 40, True, ""),
        (90, False, 40, True, ""),
    ):
        journey = Journey(store)
        assert journey.note_level(2, won(steps, has_gold)) == news
        store.put(journey.changes())
        journey = Journey(store)
        assert (journey.best(2), journey.has_crown(2)) == (best, crown)


def test_any_one_level_can_be_skipped_but_never_two_together():
    for number in range(LEVELS):
        first = number - number % 6
        journey = Journey(Store(save_before(number)))
        ahead = [each for each in range(number, first + 6) if journey.is_open(each)]
        assert ahead == [number, number + 1][: first + 6 - number]


def test_a_card_shows_until_it_has_been_read_and_then_never_again():
    with on_the_map(0) as player:
        for is_read in (False, True):
            player.taps("a")
            assert "The exit" in player.words()
            if is_read:
                player.taps("a")
            player.until("snake: play")
            player.pause()
            player.choose("Quit")
        player.powercycle()
        player.until("snake: title")
        player.choose("Adventure")
        player.taps("a")
        assert player.screen_name == "ready"


@pytest.mark.parametrize("unit", [OLED, SQUARE], ids=["oled", "square"])
def test_every_level_fits_the_map_and_every_card_is_met_once_and_fits(unit):
    nvm = save_before(LEVELS)
    Store(nvm).put({JOURNEY_KEY: bytes(4) + (222).to_bytes(2, "little") * LEVELS})
    headings = []
    with at_title(nvm=nvm, **unit) as player:
        visits = [(number,) for number in range(LEVELS)] + [(n, True) for n in range(5, 24, 6)]
        for visit in visits:
            player.app.go("map", visit[0])
            player.wait(20)
            player.settle()
            assert player.words()[-1] == shipped(visit[0]).level.name
            assert_all_fits(player)
            player.app.go("cards", *visit)
            player.wait(20)
            player.settle()
            while player.screen_name == "cards":
                assert_all_fits(player)
                headings.append(player.words()[0])
                cards = player.module("snake.scenes.cards")._CARDS
                player.taps(player.yes)
    bosses = {region[1] for region in REGIONS}
    assert bosses <= set(headings)
    assert sorted(each for each in headings if each not in bosses) == sorted(c[2] for c in cards)


def test_two_buttons_go_back_a_world_by_its_sign_and_can_do_so_again_at_once():
    with on_the_map(17, **OLED) as player:
        player.taps("left left left")
        assert "Back to Dunes" in player.words()
        player.taps("right right left")
        assert player.menu.number == 0
        player.taps("left " * 6)
        assert "On to Dunes" in player.words()
        player.taps("right")
        assert player.menu.number == 6


def test_the_snake_dives_and_the_stars_land_one_by_one():
    with on_the_map(1) as player:
        dive(player, 1)
        field, snake = player.field, player.snake
        seen = set()

        def is_over():
            seen.add(sum(bool(field.tiles[cell]) for cell in snake.body()[1:]))
            return player.screen_name == "result"

        player.until(is_over)
        assert seen >= set(range(snake.length - 1))
        assert field.tiles[snake.head] == EXIT
        landed = []
        player.until(lambda: landed.append(player.menu.landed) or not player.menu.falling)
        assert sorted({*landed, player.menu.landed}) == [0, 1, 2, 3, 4]
        steps, par = len(proof(1).steps), shipped(1).par
        assert f"{steps} steps, par {par}" in player.words()
        assert player.drawn_whole()
        player.choose("Map")
        assert f"Best {steps}, par {par}" in player.words()


def test_a_press_skips_the_dive_and_another_lands_every_star():
    with on_the_map(1) as player:
        dive(player, 1)
        player.wait(260)
        player.taps("a")
        assert player.screen_name == "result"
        assert not any(player.field.tiles[cell] for cell in player.snake.body()[1:])
        player.taps("a")
        assert (player.screen_name, player.menu.landed) == ("result", 4)


def test_the_bar_counts_steps_past_par():
    with on_the_map(1) as player:
        player.start()
        player.game.rules.par = 2
        for steps, icon in ((2, tiles.CLOCK), (3, tiles.LATE)):
            player.until(lambda steps=steps: player.world.steps == steps)
            player.wait(30)
            assert list(player.field.bar.wanted[-4:]) == [icon, steps, tiles.SLASH, 2]


def test_in_a_room_to_fill_the_bar_counts_the_cells_that_are_left():
    with on_the_map(FIRST_NIGHT + 3) as player:
        player.start()
        player.next_step()
        player.wait(30)
        assert list(player.field.bar.wanted[:3]) == [tiles.PLUS, 4, 4]  # 48, less snake and gold


@pytest.mark.parametrize("unit", [OLED, SQUARE], ids=["oled", "square"])
def test_the_ending_passes_every_boss_and_then_waits(unit):
    with at_title(nvm=save_before(FIRST_NIGHT), **unit) as player:
        player.app.go("ending")
        player.until("snake: ending")
        for words in [region[1] for region in REGIONS] + ["The End"]:
            player.wait(1000)
            assert words in player.words() and len(player.words()) > 1
            assert_all_fits(player)
            assert player.drawn_whole()
            player.wait(1700)
        player.taps(player.yes)
        assert player.screen_name == "title"
        assert player.stored(STARS_KEY) == b"\7" * FIRST_NIGHT


def test_a_night_opens_when_its_own_boss_is_beaten():
    for cleared in range(FIRST_NIGHT + 1):
        journey = Journey(Store(save_before(cleared)))
        nights = [first for first in range(FIRST_NIGHT, LEVELS, 6) if journey.is_open(first)]
        assert nights == list(range(FIRST_NIGHT, LEVELS, 6))[: cleared // 6]


@pytest.mark.parametrize(("unit", "to_night"), [(SQUARE, "up"), (OLED, "left " * 7 + "right")])
def test_a_night_is_reached_from_its_day_and_looks_like_night_even_after_power_off(unit, to_night):
    with on_the_map(6, **unit) as player:
        player.taps(to_night)
        assert "Beat Sirocco first" in player.words()
        player.app.go("map", 0)
        player.wait(100)
        by_day = player.app.screen.palette[0]
        player.taps(to_night)
        player.start()
        player.wait(250)
        player.pause()
        player.powercycle()
        player.until("snake: pause")
        assert player.contest.number == FIRST_NIGHT
        assert tiles.MOON in player.field.bar.wanted
        assert player.app.screen.one_bit or player.app.screen.palette[0] != by_day
