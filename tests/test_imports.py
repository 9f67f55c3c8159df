"""The import rules of lib/, which docs/architecture.md explains."""

import ast

import pytest

from support.lib_source import LIB, imported

FILES = sorted(LIB.rglob("*.py"))

_GAME = {"engine", "modes"}
_BELOW_SCENES = _GAME | {"ui", "players", "link", "save", "hardware", "choices"}
MAY_IMPORT = {
    "__init__": set(),
    "lazy": set(),
    "choices": set(),
    "engine": set(),
    "modes": {"engine"},
    "players": _GAME,
    "link": _GAME | {"players"},
    "save": _GAME | {"choices"},
    "hardware": set(),
    "boards": {"hardware"},
    "ui": _GAME | {"hardware"},
    "scenes": _BELOW_SCENES,
    "app": _BELOW_SCENES | {"scenes"},
    "failure": {"hardware", "ui"},
    "start": {"app", "boards", "failure"},
}
PORTABLE = {"array", "binascii", "gc", "micropython", "os", "struct", "sys"}
MAY_USE_DEVICES = {"ui", "hardware", "boards"}


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.relative_to(LIB).as_posix())
def test_imports_point_one_way_and_nothing_asks_where_it_runs(path):
    layer = path.relative_to(LIB / "snake").parts[0].removesuffix(".py")
    source = path.read_text(encoding="utf-8")
    for name in imported(ast.parse(source).body):
        package, _, rest = name.partition(".")
        if package == "snake":
            assert rest.split(".")[0] in MAY_IMPORT[layer] | {layer, "lazy"}, name
        else:
            assert package not in ("snake_desktop", "typing", "__future__")
            assert package in PORTABLE or layer in MAY_USE_DEVICES, name
    assert "sys.implementation" not in source and "sys.platform" not in source
