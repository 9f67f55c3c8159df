"""The import rules of lib/, which docs/architecture.md explains."""

import ast
import graphlib
from collections import Counter

import pytest

from snake import loader
from support.lib_source import LIB, MODULES, imported, loaded_by_name, parse

_GAME = {"engine", "game"}
_SHARED = {"choices", "offered", "looks", "device", "ui", "save"}
MAY_IMPORT = {
    "choices": {"offered"},
    "offered": {"looks", "game"},
    "looks": set(),
    "loader": set(),
    "text": set(),
    "engine": set(),
    "device": set(),
    "game": {"engine", "levels"},
    "levels": _GAME | {"choices", "offered", "looks", "text"},
    "players": _GAME | {"text"},
    "link": _GAME,
    "save": _GAME | {"choices", "looks"},
    "setup": {"device", "text"},
    "ui": {"device", "looks"},
    "menus": _SHARED | _GAME | {"levels"},
    "lobby": _SHARED | _GAME | {"levels", "link", "menus"},
    "play": _SHARED | _GAME | {"players", "levels", "breaks", "motion"},
    "motion": _SHARED | _GAME | {"play"},
    "breaks": _SHARED | _GAME | {"players", "levels", "link", "menus", "play"},
    "app": _SHARED | {"play"},
    "failure": {"device", "ui"},
    "start": {"app", "setup", "failure", "game", "device"},
}
PORTABLE = {"array", "binascii", "gc", "io", "micropython", "os", "struct", "sys", "traceback"}
MAY_USE_DEVICES = {"device", "setup", "ui", "menus", "play", "motion", "breaks", "failure"}
# Firmware modules that only some boards, or no PC, have.
INNER_IMPORTS = {"storage", "audioio", "audiobusio", "i2cdisplaybus"}

each_module = pytest.mark.parametrize("module", [name for name in MODULES if name != "snake"])


def top_level_imports(module):
    statements = [
        node for node in parse(module).body if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    return [name for name in imported(statements) if name in MODULES and name != module]


@each_module
def test_imports_point_one_way(module):
    layer = module.split(".")[1]
    for name in [*imported(parse(module).body), *loaded_by_name(module)]:
        package, _, rest = name.partition(".")
        if package == "snake":
            assert rest.split(".")[0] in MAY_IMPORT[layer] | {layer, "loader", ""}, name
        else:
            assert package not in ("snake_desktop", "typing", "__future__", "fontio")
            assert package in PORTABLE | INNER_IMPORTS or layer in MAY_USE_DEVICES, name


def test_there_is_no_cycle_even_through_the_loader():
    needs = {module: [*top_level_imports(module), *loaded_by_name(module)] for module in MODULES}
    assert len(list(graphlib.TopologicalSorter(needs).static_order())) == len(MODULES)


@each_module
def test_imports_are_at_the_top(module):
    functions = [node for node in ast.walk(parse(module)) if isinstance(node, ast.FunctionDef)]
    assert set(imported(functions)) <= INNER_IMPORTS


def test_only_the_loader_unloads_and_nothing_asks_where_it_runs():
    for path in LIB.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        assert "sys.modules" not in source or path.name == "loader.py", path
        assert "sys.implementation" not in source and "sys.platform" not in source, path


def test_each_folder_that_stays_has_room_for_all_of_its_modules():
    passing = Counter(
        parent.removeprefix("snake")
        for module in MODULES
        if not loader.is_in(loader.ALWAYS, module)
        and loader.is_in(loader.ALWAYS, parent := module.rpartition(".")[0])
    )
    del passing[".device"]  # a board's drivers are all loaded at the start
    assert dict(loader.PASSING) == passing


@pytest.mark.parametrize("folder", ["", "title", "break", "moving"])
def test_what_stays_imports_nothing_that_goes(folder):
    kept = loader.ALWAYS + loader.lifetime(folder)
    for module in MODULES:
        if loader.is_in(kept, module):
            for name in top_level_imports(module):
                assert loader.is_in(kept, name), f"{module} would hold on to {name}"
