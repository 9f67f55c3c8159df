"""The import rules of lib/, which docs/architecture.md explains."""

import ast
import graphlib

import pytest

from snake import memory
from support.lib_source import LIB, MODULES, imported, parse, source_of

_GAME = {"codes", "engine", "game", "twists", "mods", "options", "user_files"}
MAY_IMPORT = {
    "engine": set(),
    "codes": set(),
    "memory": set(),
    "user_files": set(),
    "options": {"game", "save", "twists", "ui"},
    "board": {"codes", "user_files"},
    "game": _GAME | {"players", "save"},
    "twists": _GAME,
    "mods": _GAME | {"board"},
    "players": _GAME,
    "save": _GAME | {"ui"},
    "link": _GAME | {"save"},
    "ui": _GAME | {"board", "memory", "save", "scenes"},
    "scenes": _GAME | {"board", "link", "memory", "players", "save", "ui"},
    "app": _GAME | {"board", "memory", "routes", "save", "scenes", "ui"},
    "routes": {"board", "game", "memory", "save", "scenes", "ui"},
    "start": {"app", "board", "memory", "routes", "scenes"},
}
PORTABLE = {
    "array",
    "binascii",
    "collections",
    "gc",
    "io",
    "micropython",
    "os",
    "struct",
    "sys",
    "traceback",
}
MAY_USE_DEVICES = {"board", "ui", "scenes"}

each_module = pytest.mark.parametrize("module", [name for name in MODULES if name != "snake"])


def top_level_imports(module):
    statements = [
        node for node in parse(module).body if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    return [name for name in imported(statements) if name in MODULES and name != module]


@each_module
def test_imports_point_one_way(module):
    layer = module.split(".")[1]
    for name in imported(parse(module).body):
        package, _, rest = name.partition(".")
        if package == "snake":
            assert rest.split(".")[0] in MAY_IMPORT[layer] | {layer, ""}, name
        else:
            assert package not in ("snake_desktop", "typing", "fontio", "time")
            assert package in PORTABLE | {"storage"} or layer in MAY_USE_DEVICES, name


def test_loading_a_module_never_comes_back_to_it():
    needs = {module: top_level_imports(module) for module in MODULES}
    assert len(list(graphlib.TopologicalSorter(needs).static_order())) == len(MODULES)


def files_with(words):
    paths = [path for path in LIB.rglob("*.py") if words in path.read_text(encoding="utf-8")]
    return {path.relative_to(LIB / "snake").as_posix() for path in paths}


def test_only_one_module_unloads_and_only_routes_and_twists_are_imported_by_name():
    assert files_with("del sys.modules") == {"memory.py"}
    assert files_with("import_by_name(") == {"__init__.py", "routes.py", "twists/__init__.py"}


def test_nothing_sleeps_or_asks_where_it_runs():
    for words in (".sleep(", "sys.implementation", "sys.platform"):
        assert not files_with(words), words


@pytest.mark.parametrize("besides", [(), memory.PAGES, memory.PLAY])
def test_what_stays_imports_nothing_that_goes(besides):
    folders = [name for name in MODULES if source_of(name).name == "__init__.py"]
    kept = {*memory.ALWAYS, *besides, *folders}
    for module in kept:
        # An option is plain data, so it does not keep the module that declares it alive.
        assert set(top_level_imports(module)) <= kept | {"snake.options"}, (
            f"{module} would hold on to a copy"
        )
