"""Finding the phrases in the game's source.

The game looks a phrase up as it draws it, so no call marks one. A phrase is any string that reads
as words, outside the code whose messages stay English.
"""

import ast
import re
from collections.abc import Iterator

from snake.game.rules import RIVALS
from snake.save.progress import MEDALS
from snake.ui.themes import REGIONS, SKINS
from snake_desktop.art import adventure
from snake_desktop.paths import game_package

_TECHNICAL = re.compile(
    r"(board|engine|link|mods|players)/|game/(level_|maze_|modes)|scenes/error"
    r"|save/(un)?packing|(codes|routes)\.py"
)
_WORDS = re.compile(r"\b[A-Z][a-z]|\bOK\b|[a-z]{2} | [a-z]{2}")
_ENGLISH_ONLY = re.compile(
    r"[0-9a-f]{6} |Pocket Snake $|CircuitPython $|English$|Option$|the paused game is|P2: "
    r"|\w+Error$|(NUMBER|SWITCH) |(Bronze|Silver)$"
    r"|.* never (returned|chose)|Look for an endless loop"
    r"|\{0\}: (eat|get out)"  # a translation has the name on a line of its own
)
_REGIONS = [region[0] for region in REGIONS]
# These become a phrase for each name, since other words may have to agree with it.
_NAMES = {
    "Back to {0}": _REGIONS,
    "On to {0}": _REGIONS,
    "{0} is open!": _REGIONS,
    "Beat {0} first": RIVALS,
    "You beat {0}!": RIVALS,
    "{0} wins": RIVALS,
    "Next: {0}": RIVALS,
    "New skin: {0}": [skin[0] for skin in SKINS[1:]],
    "{0} medal!": MEDALS,
    "{0} at {1} mazes": MEDALS[:2],
    "{0} at length {1}": MEDALS[:2],
}
# For each phrase whose words depend on its first number, its singular.
SINGULARS = {
    "{0} lives left": "{0} life left",
    "{0} steps": "{0} step",
    "{0} steps, par {1}": "{0} step, par {1}",
    "{0} players": "{0} player",
    "Needs {0} stars": "Needs {0} star",
    "Next at {0} stars": "Next at {0} star",
    "Bronze at {0} mazes": "Bronze at {0} maze",
    "Silver at {0} mazes": "Silver at {0} maze",
    "speed {0}, {1} fruits": "speed {0}, {1} fruit",
    "speed {0}, {1} fruits, small": "speed {0}, {1} fruit, small",
}
ARROWS = {"{": "◀", "}": "▶"}  # as a translator sees them, since braces are placeholders
PLACEHOLDER = re.compile(r"\{(\d)\}")
_VALUE = "\1"


def _is_for_the_console(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return getattr(node.func, "id", "") == "print"
    targets = getattr(node, "targets", ())
    return any(ast.unparse(target).endswith("announcement") for target in targets)


def _strings(node: ast.AST) -> Iterator[str]:
    """Yield the strings that a player may see, with _VALUE for whatever is filled in."""
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if is_docstring or isinstance(node, ast.Raise) or _is_for_the_console(node):
        return
    if isinstance(node, ast.JoinedStr):
        yield "".join(
            str(part.value) if isinstance(part, ast.Constant) else _VALUE for part in node.values
        )
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield PLACEHOLDER.sub(_VALUE, node.value)
    else:
        types = getattr(node, "annotation", None), getattr(node, "returns", None)
        for child in ast.iter_child_nodes(node):
            if child not in types:
                yield from _strings(child)


def _numbered(text: str) -> str:
    first, *rest = text.split(_VALUE)
    return first + "".join(f"{{{number}}}{piece}" for number, piece in enumerate(rest))


def _phrases_of(text: str) -> Iterator[str]:
    """The game looks up each line by itself, and each part of a list, which two spaces divide."""
    for part in re.split(r"\n| {2,}", text.translate(str.maketrans(ARROWS))):
        part = re.sub(r"^Snake \d$", f"Snake {_VALUE}", part)
        phrase = _numbered(part)
        if phrase in _NAMES:
            for name in _NAMES[phrase]:
                yield _numbered(PLACEHOLDER.sub(_VALUE, phrase.replace("{0}", name)))
        elif _WORDS.search(phrase) and not _ENGLISH_ONLY.match(phrase):
            yield phrase


def key_of(phrase: str) -> bytes:
    """Return what `snake.ui.language` looks a phrase up by."""
    text = re.sub(r"\{\d\}|\d+", _VALUE, phrase)
    return text.translate({ord(arrow): brace for brace, arrow in ARROWS.items()}).encode()


def phrases() -> dict[str, list[str]]:
    """Return each phrase, and the files that have it."""
    found: dict[str, list[str]] = {}
    singulars = set(map(key_of, SINGULARS.values()))
    for path in sorted(game_package().rglob("*.py")):
        name = path.relative_to(game_package()).as_posix()
        if not _TECHNICAL.match(name):
            for text in _strings(ast.parse(path.read_text(encoding="utf-8"))):
                for phrase in _phrases_of(text):
                    if key_of(phrase) not in singulars:
                        found.setdefault(phrase, []).append(name)
    for path in adventure.paths():
        level = adventure.rules_of(path).level
        assert level
        found.setdefault(level.name, []).append("levels")
    return found
