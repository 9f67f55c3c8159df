"""What is compiled has fewer names than the source, and is otherwise the same program."""

import ast
import re

import pytest

from snake_desktop.install import name_table, payload
from snake_desktop.install.compiling import game_slimmer, is_available
from snake_desktop.install.slimming import Slimmer
from snake_desktop.sim.device import Device

SOURCES = {name: data for name, data in payload.package_files().items() if name.endswith(".py")}

TOUR = "a down a down a up a up a down down a a a up a b b up a a b"
PACKAGE = {
    "lib/snake/numbers.py": b"LOW = const(-2)\nHIGH = const(LOW + 9)",
    "lib/snake/user.py": b'''"""Words,
on two lines."""
from snake.numbers import HIGH, LOW

def work(amount, named=1):
    total = [
        amount + each
        for each in (LOW**2, HIGH)
    ]
    if named:
        return f"{{{total[0]:03d}}} {'a'!r} {HIGH}"
    raise KeyError

def call():
    return work(1, named=1)
''',
}


def test_constants_and_parameters_lose_their_names_and_nothing_else():
    text = Slimmer(PACKAGE).slim("lib/snake/user.py", PACKAGE["lib/snake/user.py"]).decode()
    assert not any(name in text for name in ("HIGH", "LOW", "amount", "import"))
    scope = {}
    exec(text, scope)
    assert scope["call"]() == "{005} 'a' 7"
    with pytest.raises(KeyError) as raised:
        scope["work"](1, 0)
    assert raised.tb.tb_next.tb_lineno == 12


def test_private_names_are_shared_only_where_they_cannot_meet():
    source = b"""
_TABLE = (5, 6)
class Base:
    def __init__(self):
        self._first, self._second = _TABLE
class Child(Base):
    def _swap(self):
        self._first, self._second = self._second, self._first
    def work(self):
        self._third = 7
        self._swap()
        return self._first, self._second, self._third
"""
    text = Slimmer({"lib/snake/a.py": source}).slim("lib/snake/a.py", source).decode()
    scope = {}
    exec(text, scope)
    assert scope["Child"]().work() == (6, 5, 7)
    assert len(set(re.findall(r"\b_[a-zA-Z]\w*", text))) == 4
    assert re.search(r"= self._p\d, self._p\d\n", text), "brackets would make a swap allocate"


@pytest.mark.skipif(not is_available(), reason="it needs mpy-cross")
def test_all_names_are_taken_in_at_the_start_and_stay_below_the_next_doubling():
    files = payload.game_files("waveshare_pico_lcd_1_3")
    first = set(name_table.names_in(files[name_table.FIRST])[0])
    for module in ("menus/map", "link/session", "players/rival", "save/compaction"):
        assert first >= set(name_table.names_in(files[f"lib/snake/{module}.mpy"])[0]), module
    assert b"snake.menus.title" in first and b"Resume" not in first
    # The firmware's table grows by 8 KB at 1,260 names, and has about 220 of these built in.
    # The rest is left for the rare modules.
    assert len(first) < 1340


def test_source_for_a_wide_screen_lists_its_names_and_stays_below_the_next_doubling():
    listed = payload.game_files("seeeduino_wio_terminal", source=True)[name_table.LIST]
    names = listed.decode().splitlines()
    assert {"snake.menus.title", "begin_round", "_FRAME_MS", "Resume"} <= set(names)
    assert "Clear the levels before" not in names
    assert len(names) < 2540  # where the firmware's table grows by 16 KB
    assert name_table.LIST not in payload.game_files("waveshare_pico_lcd_1_3", source=True)


def test_every_statement_of_the_game_keeps_its_line():
    def lines(source):
        functions = [n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.FunctionDef)]
        return [
            (function.lineno, node.lineno)
            for function in functions
            for node in ast.walk(function)
            if isinstance(node, ast.stmt)
        ]

    for name, source in SOURCES.items():
        assert lines(game_slimmer().slim(name, source)) == lines(source), name


def test_the_slimmed_game_plays_as_the_source_does():
    def play(files):
        seen = []
        with Device("pimoroni_picosystem", seed=3, files=files) as device:
            device.until("snake: title")
            for button in TOUR.split():
                device.tap(button)
                device.wait(900)
                device.settle()
                seen.append(device.shot().tobytes())
            return seen, device.console, device.nvm

    slimmed = {name: game_slimmer().slim(name, source) for name, source in SOURCES.items()}
    assert play(slimmed) == play({})


def test_the_public_engine_keeps_its_constants_and_parameter_names():
    files = {name: game_slimmer().slim(name, source) for name, source in SOURCES.items()}
    code = (
        "from snake.engine import DOWN, LEFT, OVER, PLAYING, RIGHT, UP, WON, World\n"
        "world = World(width=8, height=6, seed=1, wrap=False)\n"
        "print(world.add_snake(body=[19, 18]).turn(direction=DOWN), UP, RIGHT, LEFT, WON)\n"
    )
    with Device("pybadge", files=files, code=code) as device:
        assert device.until("True") == "True 0 1 3 2"


def test_a_file_of_constants_alone_is_not_needed_once_they_are_numbers():
    assert Slimmer(PACKAGE).only_constants() == {"lib/snake/numbers.py"}


@pytest.mark.parametrize(
    "more",
    [
        {"lib/snake/numbers.py": PACKAGE["lib/snake/numbers.py"] + b"\nBOTH = (LOW, HIGH)"},
        {"lib/snake/other.py": b"from snake import numbers\nprint(numbers.LOW)"},
    ],
)
def test_it_is_needed_if_it_holds_anything_else_or_is_read_by_name(more):
    assert not Slimmer(PACKAGE | more).only_constants()
