"""Copying the game by hand leaves a release's other files on the drive. None may get in the way."""

import json

import pytest

from snake_desktop.install import manifest
from snake_desktop.paths import game_root
from support.golden import GOLDEN, GOLDEN_2
from support.player import at_title
from support.screens import SCREENS, go_home, go_to

STALE = 'raise RuntimeError("a file of an earlier release was imported")\n'


def left_over(release, ending):
    """Return the release's files that a copy does not replace, with its code under this ending."""
    stored = json.loads((release / manifest.NAME).read_bytes())["files"]
    names = [name.replace(".mpy", ".py") for name in stored if name.startswith("lib/snake/")]
    names = [name.replace(".py", ending) for name in names]
    files = {name: STALE for name in names if not (game_root() / name).is_file()}
    # These folders now have no such file, so the old one is run. It holds only a docstring.
    for folder in ("game", "link", "players", "ui"):
        if files.pop(f"lib/snake/{folder}/__init__{ending}", None):
            files[f"lib/snake/{folder}/__init__.py"] = '"""What the folder is for."""\n'
    return files


@pytest.mark.parametrize("ending", [".py", ".mpy"])
@pytest.mark.parametrize(
    ("release", "in_the_way"),
    [(GOLDEN, "scenes/play"), (GOLDEN_2, "engine/grid")],
    ids=["release-1", "release-2"],
)
def test_the_game_starts_and_every_screen_opens(release, in_the_way, ending):
    files = left_over(release, ending)
    assert f"lib/snake/{in_the_way}{ending}" in files
    with at_title("pybadge", files=files) as player:
        for screen in SCREENS:
            go_to(player, screen)
            go_home(player)
        assert not player.errors
