"""Things to come back for: Custom's records, medals, wins, stars, worlds and skins."""

import pytest

from snake.game.rules import CUSTOM, FIRST_NIGHT, custom_twists
from snake.options import MODE, SEATS
from snake.save import progress, records
from snake.save.option_values import Options
from snake.save.progress import Journey
from snake.save.store import OPTIONS_KEY, STARS_KEY, Store
from snake.ui.themes import REGIONS, SKINS
from support.game_drive import nvm_with, switch
from support.player import FOUR_BUTTONS, at_title, playing


def with_stars(stars):
    nvm = nvm_with({})
    Store(nvm).put({STARS_KEY: bytes(stars)})
    return nvm


def earned(player):
    return progress.Progress(Store(bytearray(player.nvm)))


def test_left_and_right_change_the_mode_on_the_title_and_a_starts_it():
    with at_title() as player:
        player.taps("left")
        assert player.value("Mode") == "{ Custom }"
        player.taps("right right")
        player.start()
        assert player.game.rules.wrap
        assert Options(player.stored(OPTIONS_KEY))[MODE] == 1
    with at_title("raspberry_pi_pico", settings=FOUR_BUTTONS) as player:
        player.taps("left")
        assert player.value("Mode") == "Custom"


def test_each_twist_can_be_switched_on_and_each_mix_has_its_own_record():
    keys, twists = set(), custom_twists()
    with at_title() as player:
        for number, twist in enumerate(twists):
            player.choose("Mode", "Twists", twist.label)
            player.back()
            assert player.value("Mode") == "Custom"
            player.choose("Play")
            switches = [getattr(player.game.rules, each.name) for each in twists]
            assert switches == [place <= number for place in range(len(twists))]
            keys.add(player.contest.key)
            player.wait(300)
            player.pause()
            player.choose("Quit")
    assert len(keys) == len(twists)
    assert {records.settings_of(key)[0] for key in keys} == {CUSTOM}


def test_longer_wins_is_the_default_in_a_match_and_can_be_switched_off():
    for wanted in (1, 0):
        with at_title() as player:
            player.choose("Versus")
            if not wanted:
                player.choose("Longer wins")
            player.choose("Start")
            assert player.game.rules.longer_wins == wanted


def test_a_long_snake_wins_a_medal_and_records_say_what_is_next():
    with playing() as player:
        player.chase(lambda: player.snake.length == 15)
        player.lose()
        assert "Bronze medal!" in player.words()
        longest = player.snake.length
        player.choose("Menu", "Records")
        assert {f"{longest} long", "Silver at length 30"} <= set(player.words())


def test_a_gentle_snake_wins_no_medal():
    with playing(options={MODE: CUSTOM, switch("gentle"): 1}) as player:
        player.chase(lambda: player.snake.length == 15)
        player.pause()
        player.choose("Quit")
        assert player.best() and not any(earned(player).numbers)


def test_a_match_counts_against_each_level_of_rival_before_it_is_shown():
    with at_title(options={SEATS[0]: 1, SEATS[1]: 3}) as player:
        player.choose("Versus", "Start")
        player.until("snake: play")
        player.contest.wins[0] = 2
        for rival in player.world.snakes[1:]:
            player.world.grid.put(player.world.neighbour(rival.head, rival.heading), 1)
        player.session.players.pop()  # so that they go straight on
        player.until(lambda: player.screen_name == "crash")
        assert earned(player).numbers[progress.WINS : progress.DUELS] == [1, 0, 1]


@pytest.mark.parametrize(
    ("stars", "open_levels"),
    [
        ([], [0, 1]),
        ([1], [0, 1, 2]),
        ([7, 0, 7, 7, 7], [0, 1, 2, 3, 4, 5]),
        ([1] * 6, [0, 1, 2, 3, 4, 5]),
        ([7, 1, 1, 1, 1, 1], [0, 1, 2, 3, 4, 5, 6, 7]),
    ],
)
def test_a_world_opens_with_stars_and_the_last_duel(stars, open_levels):
    held = Journey(Store(with_stars(stars)))
    assert [level for level in range(FIRST_NIGHT) if held.is_open(level)] == open_levels


def test_a_shut_level_says_what_it_needs_and_does_not_start():
    with at_title(nvm=with_stars([1] * 6)) as player:
        player.choose("Adventure")
        assert f"Needs {REGIONS[1][2]} stars" in player.words()
        player.taps("a")
        assert player.screen_name == "map"


def test_stars_unlock_skins_which_a_solo_snake_wears():
    with at_title(nvm=with_stars([7, 7, 7, 1])) as player:
        player.choose("Options")
        seen = []
        for _ in range(3):
            player.choose("Skin")
            seen.append(player.value("Skin"))
        assert seen == [SKINS[1][0], SKINS[0][0], SKINS[1][0]]
        player.back()
        player.start()
        assert player.field.skins == b"\1"


@pytest.mark.parametrize(("stars", "level"), [([], 0), ([7, 7, 7, 7, 0, 7, 1], 7), ([1] * 60, 29)])
def test_the_map_opens_where_the_player_had_got_to_and_not_on_a_skipped_level(stars, level):
    with at_title(nvm=with_stars(stars)) as player:
        player.choose("Adventure")
        assert player.menu.number == level


def test_a_crash_in_a_duel_takes_no_apple_off_the_bar():
    with at_title(nvm=with_stars([7] * 17)) as player:
        player.choose("Adventure")
        player.start()
        before = player.field.bar.wanted[:2]
        player.lose()
        assert (player.snake.alive, player.snake.length) == (False, 2)
        assert player.field.bar.wanted[:2] == before


@pytest.mark.parametrize(
    ("settings", "hint", "button"),
    [(None, "{ } more", "right"), (FOUR_BUTTONS, "Down more", "down")],
)
def test_the_records_say_how_to_turn_their_leaves(settings, hint, button):
    with at_title("raspberry_pi_pico" if settings else "pybadge", settings=settings) as player:
        player.choose("Records")
        assert any(words.startswith(hint) for words in player.words())
        player.taps(button)
        assert "2/3" in player.words()
