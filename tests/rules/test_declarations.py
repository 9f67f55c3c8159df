"""Twists and options declare their own numbers, so a slip in one must be caught and named."""

import pytest

from snake.options import OPTIONS
from snake.twists import TWISTS
from support.lib_source import source_of
from support.player import Player, at_title

FREE_NUMBER = 200


def refusal(files):
    with Player("pybadge", files=files, allow_tracebacks=True) as player:
        return player.until("snake: error")


def with_option(number):
    source = source_of("snake.options").read_text(encoding="utf-8")
    line = f'MINE = _declare({number}, "Mine", "heart", OFF_ON, page="options")\n'
    return {"lib/snake/options.py": source + line}


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ('_hidden(17, "mine")', "number that is taken"),
        ('_hidden(31, "mine")', "number that is taken"),
        ('_offered(200, "mine", 1, "Mine", "heart", "")', "switch that is taken"),
        ('_offered(200, "mine", 16, "Mine", "heart", "")', "over 15"),
    ],
)
def test_a_twist_that_would_be_stored_as_another_is_refused(row, words):
    source = source_of("snake.twists").read_text(encoding="utf-8")
    line = refusal({"lib/snake/twists/__init__.py": f"{source}TWISTS += ({row},)\n"})
    assert "twists/__init__.py" in line and words in line


def test_the_twists_run_in_the_order_of_their_numbers():
    assert list(TWISTS) == sorted(TWISTS) and TWISTS[-1].number < 255


def test_the_table_of_twists_names_every_file_of_its_folder():
    files = {path.stem for path in source_of("snake.twists").parent.glob("[a-z]*.py")}
    assert files == {twist.name for twist in TWISTS}


def test_no_twist_is_loaded_before_a_round_needs_it():
    loaded = []
    with Player("pybadge") as player:
        player.import_hooks.append(lambda module: loaded.append(module.__name__))
        player.until("snake: title")
        player.start()
    assert [name for name in loaded if name.startswith("snake.twists.")] == ["snake.twists.extras"]


def test_an_option_with_a_free_number_is_offered_and_kept():
    with at_title(files=with_option(FREE_NUMBER)) as player:
        player.choose("Options", "Mine")
        player.back()
        player.powercycle()
        player.until("snake: title")
        player.choose("Options")
        player.point_at("Mine")
        assert player.value("Mine") == "On"


@pytest.mark.parametrize("number", [OPTIONS[0].number, OPTIONS[-1].number, 17, 32])
def test_an_option_with_a_number_that_is_taken_is_refused_by_name(number):
    assert "the option Mine needs a number of its own" in refusal(with_option(number))
