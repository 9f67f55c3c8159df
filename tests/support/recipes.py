"""Follows the recipes of the manual as a reader would."""

import re
import shutil

from snake_desktop.paths import game_root

PAGE = (game_root() / "docs" / "architecture.md").read_text("utf-8")
LEVEL = (game_root() / "examples" / "mazes" / "orbit.txt").read_text("utf-8")


def copy_of_clone(folder):
    for name in ("lib", "desktop"):
        shutil.copytree(game_root() / name, folder / name, ignore=shutil.ignore_patterns("__pyc*"))
    for name in ("code.py", "boot.py"):
        shutil.copy(game_root() / name, folder)
    return folder


def apply_recipes(folder):
    """Make every edit. One with no old lines goes at the end of its file."""
    for name, edits in re.findall(r"```diff\n--- (\S+)\n(.*?)```", PAGE, re.S):
        path = folder / name
        text = path.read_text("utf-8") if path.exists() else ""
        for edit in edits.split("@@\n"):
            lines = edit.splitlines(keepends=True)
            old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
            assert not old or text.count(old) == 1, (
                f"Update the example in docs/architecture.md: {name} does not have, once:\n{old}"
            )
            text = text.replace(old, new) if old else text + new
        path.write_text(text, "utf-8")
    art = folder / "desktop" / "snake_desktop" / "art"
    plum = (game_root() / "examples" / "mods" / "plum.py").read_text("utf-8").split('"""')[3]
    with (art / "cells12.txt").open("a", encoding="utf-8") as file:
        file.write("\nplum" + plum)
    names = (art / "sheets.py").read_text("utf-8")
    (art / "sheets.py").write_text(names.replace('creature3 "', 'creature3 " "plum "'), "utf-8")
    return folder
