"""The languages that come with the game, and the --language flag."""

from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path

from snake_desktop.errors import UserError
from snake_desktop.paths import language_packs

ENGLISH = "en"  # it has no pack
# A drive that cannot hold them all gets the first. Any other comes after these.
_ORDER = ("ar", "he", "ug", "vi", "bn", "es", "pt", "fr", "de", "ru", "zh", "ja")


def packs() -> dict[str, Path]:
    """Return each language's pack by its code, in the order in which they go on a drive."""
    found = {path.stem: path for path in sorted(language_packs().glob("*.bin"))}
    return {code: found[code] for code in (*_ORDER, *found) if code in found}


def licence() -> Path:
    """Return the licence of the fonts that the packs were drawn with."""
    return language_packs() / "LICENSES.txt"


def add_argument(parser: ArgumentParser, default: str = "English") -> None:
    codes = ", ".join((ENGLISH, *packs()))
    parser.add_argument("--language", metavar="CODE", help=f"one of {codes} (default: {default})")


def named(name: str | None, others: Iterable[str] = ()) -> str:
    """Return the code that --language gives, or "" without it. `others` are a drive's own."""
    if name is None:
        return ""
    codes = list(dict.fromkeys((ENGLISH, *packs(), *others)))
    if name.lower() not in codes:
        raise UserError(f"Unknown language {name[:20]!r}. Choose from: {', '.join(codes)}.")
    return name.lower()
