"""Translating adds calls below every line of text, and older firmware has little stack for them."""

from support.languages import language_files
from support.player import at_title
from support.screens import go_home, go_to
from support.stack import deepest_calls

# CircuitPython 9 has 1,536 bytes. Arguments in transit, which are not counted, take some.
MOST_BYTES = 1340


def test_the_deepest_screens_fit_the_stack_of_circuitpython_9():
    bengali = {"files": language_files("bn"), "settings": {"SNAKE_LANGUAGE": "bn"}}
    with deepest_calls() as found, at_title("seeeduino_wio_terminal", **bengali) as player:
        for screen in ("records", "help", "map", "solo pause", "solo result", "match result"):
            go_to(player, screen)
            go_home(player)
    deepest = max(found, key=found.get)
    assert found[deepest] <= MOST_BYTES, deepest
