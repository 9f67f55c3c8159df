"""The font and the height of a line for each script."""

import re
from dataclasses import dataclass
from pathlib import Path

from babel import Locale
from babel.core import get_global, parse_locale

from snake_desktop.errors import UserError
from snake_desktop.translations.notes import FOLDER

_MODULES = FOLDER / "node_modules"
_NOTICE = re.compile(r"Copyright (\([cC]\) )?\d{4}")


@dataclass(frozen=True)
class Typeface:
    name: str
    file: Path
    licence: Path
    size: int  # in pixels


@dataclass(frozen=True)
class Script:
    """With no typeface, the letters are the game's own."""

    typeface: Typeface | None = None
    pitch: int = 10
    rise: int = 0  # above the top of the game's digits
    has_spaces: bool = True
    drop: int = 0  # of its baseline, below that of the digits


def _fontsource(name: str, subset: str, size: int) -> Typeface:
    package = name.lower().replace(" ", "-")
    folder = _MODULES / "@fontsource" / package
    file = folder / "files" / f"{package}-{subset}-400-normal.woff"
    return Typeface(name, file, folder / "LICENSE", size)


_GALMURI = _MODULES / "galmuri" / "dist"
# By the language, or else by its script's ISO 15924 code.
SCRIPTS = {
    "Latn": Script(),
    "Cyrl": Script(),
    "vi": Script(
        Typeface("Galmuri7", _GALMURI / "Galmuri7.ttf", _GALMURI / "LICENSE.txt", 8), 12, 2
    ),
    "Arab": Script(_fontsource("Noto Kufi Arabic", "arabic", 11), 15, 3),
    "Beng": Script(_fontsource("Hind Siliguri", "bengali", 12), 15, 3, drop=1),
    "Hebr": Script(_fontsource("Noto Sans Hebrew", "hebrew", 10)),
    "Hans": Script(_fontsource("Fusion Pixel 10px Proportional SC", "latin", 10), 12, 2, False),
    "Jpan": Script(_fontsource("Fusion Pixel 10px Proportional JP", "latin", 10), 12, 2, False),
}


def script_of(locale: Locale) -> Script:
    likely = get_global("likely_subtags").get(locale.language, locale.language)
    code = locale.script or parse_locale(likely)[2]
    script = SCRIPTS.get(locale.language) or SCRIPTS.get(code or "")
    if not script:
        raise UserError(f"No font is set for the script {code}. Add one to {Path(__file__)}.")
    if script.typeface and not script.typeface.file.exists():
        raise UserError(f"{script.typeface.name} is missing. Run npm ci in {FOLDER}.")
    return script


def licences() -> str:
    """Return the notice for the packs. All of the fonts have the same licence."""
    texts = {
        script.typeface.name: script.typeface.licence.read_text(encoding="utf-8")
        for script in SCRIPTS.values()
        if script.typeface
    }
    lines = ["The packs of languages hold letters drawn from these fonts.", ""]
    for name, text in texts.items():
        notices = [part.strip() for part in text.split("\n\n") if _NOTICE.search(part)]
        # One of them repeats its notice for each weight.
        lines += [
            f"{name}:",
            *dict.fromkeys(re.split(r" \S+\.ttf: ", one)[0] for one in notices),
            "",
        ]
    terms = texts["Noto Kufi Arabic"]
    return "\n".join([*lines, "Each is under this licence.", "", terms[terms.index("SIL OPEN") :]])
