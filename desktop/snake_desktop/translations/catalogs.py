"""The template and the .po files: bringing them up to date, checking them, and building packs."""

import gettext
import io
import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message, pofile

from snake_desktop.errors import UserError
from snake_desktop.translations import notes, packing
from snake_desktop.translations.notes import FOLDER, ROW_WIDTH, Note
from snake_desktop.translations.phrases import PLACEHOLDER, SINGULARS, key_of, phrases
from snake_desktop.translations.scripts import script_of
from snake_desktop.translations.shaping import BREAK, SPACE, MissingGlyphError, Piece, Shaper, Value

TEMPLATE = FOLDER / "snake.pot"
_HEADER = """\
# Pocket Snake's phrases. docs/languages.md says how to correct or add a translation.
# The translations are model-made, and no native speaker has checked them."""
# These have no words, but their order depends on the direction of the script.
_SIGNS = ("{0} {1}", "+ {0}", "- {0}")
# Headers that would change with each run, or that nobody fills in.
_UNUSED_HEADERS = re.compile(
    r'^"(Report-|POT?-|Last-Translator|Language-Team|Generated-By).*\n', re.MULTILINE
)


@cache
def _notes() -> dict[str, Note]:
    return notes.notes(phrases())


def codes() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.po"))


def locale_of(code: str) -> Locale:
    try:
        return Locale.parse(code)
    except (UnknownLocaleError, ValueError):
        raise UserError(f"{code!r} is not the code of a language, such as fr or bn.") from None


def _template() -> Catalog:
    catalog = Catalog(project="Pocket Snake", version="2", header_comment=_HEADER, fuzzy=False)
    for phrase, note in _notes().items():
        name = (SINGULARS[phrase], phrase) if phrase in SINGULARS else phrase
        message = catalog.add(name, auto_comments=[*dict.fromkeys(note.comments), note.room()])
        message.flags = {"python-brace-format"} if PLACEHOLDER.search(phrase) else set()
    return catalog


def _text(catalog: Catalog) -> str:
    pofile.write_po(file := io.BytesIO(), catalog, width=0)
    return _UNUSED_HEADERS.sub("", file.getvalue().decode()).rstrip() + "\n"


def template_text() -> str:
    return _text(_template())


def read(path: Path) -> Catalog:
    """Return a language's catalog, with the template's phrases and notes. A new one is empty."""
    locale = locale_of(path.stem)
    catalog = Catalog(locale, project="Pocket Snake", version="2", header_comment=_HEADER)
    catalog.fuzzy = False
    if path.exists():
        try:
            lines = path.read_text(encoding="utf-8-sig").splitlines()
            catalog = pofile.read_po(lines, locale, abort_invalid=True)
        except (pofile.PoFileError, ValueError) as error:
            raise UserError(f"{path.name}: {error}") from None
    catalog.update(_template(), no_fuzzy_matching=True)
    return catalog


@dataclass
class Built:
    """A language's .po file as it should be, its pack, and what is wrong or missing."""

    text: str
    pack: bytes = b""
    faults: list[str] = field(default_factory=list)
    untranslated: list[str] = field(default_factory=list)


def _filled(run: list[Piece], samples: list[str]) -> list[Piece]:
    values = [[ord(letter) - 32 for letter in value] for value in [*samples, "88", "88", "88"]]
    return [
        each
        for piece in run
        for each in (values[piece.number] if type(piece) is Value else [piece])
    ]


def _width(run: list[Piece]) -> int:
    return sum(map(packing.advance, run)) - 1


def _lines(run: list[Piece], width: int) -> list[list[Piece]]:
    """Break a run as the game does, but never within a word."""
    ends = [place for place, piece in enumerate(run) if piece in (SPACE, BREAK)] + [len(run)]
    end = max([end for end in ends if _width(run[:end]) <= width], default=ends[0])
    return [run[:end], *(_lines(run[end + 1 :], width) if end < len(run) else [])]


def _misfit(run: list[Piece], note: Note, pitch: int) -> str:
    run = _filled(run, note.samples)
    lines = _lines(run, note.width) if note.height > 1 else [run]
    widest = max(map(_width, lines))
    if widest > note.width:
        return f"is {widest} px wide, and has {note.width}"
    if len(lines) > note.lines(pitch):
        return f"takes {len(lines)} lines of {note.width} px, and has {note.lines(pitch)}"
    return ""


def _wrong_placeholders(phrase: str, text: str) -> bool:
    wanted, used = set(PLACEHOLDER.findall(phrase)), set(PLACEHOLDER.findall(text))
    count = re.search(r"\{(\d)\} (lives|steps|players|stars|mazes|fruits)", phrase)
    spare = {count[1]} if count and phrase in SINGULARS else set()  # a form may say "two" itself
    is_stray = re.search("[{}]", PLACEHOLDER.sub("", text))
    return bool(is_stray) or not wanted - spare <= used <= wanted


def _for_the_game(run: list[Piece], phrase: str) -> list[Piece]:
    """Renumber the values, among which the game also counts a phrase's own numbers."""
    places = re.findall(r"\{\d\}|\d+", phrase)
    return [Value(places.index(f"{{{p.number}}}")) if type(p) is Value else p for p in run]


def _forms(message: Message) -> list[str]:
    text = message.string or ""
    return [text] if isinstance(text, str) else list(text)


def build(path: Path) -> Built:
    catalog = read(path)
    locale = locale_of(path.stem)
    shaper = Shaper(script_of(locale), locale.language, locale.text_direction == "rtl")
    built = Built(_text(catalog))
    runs = {key_of(phrase): [shaper.shape(phrase)] for phrase in _SIGNS}
    runs[key_of("◀ {0} ▶")] = [shaper.shape("▶ {0} ◀" if shaper.is_rtl else "◀ {0} ▶")]
    widths = {}
    for phrase, note in _notes().items():
        message = catalog[SINGULARS.get(phrase, phrase)]
        forms = _forms(message)
        if message.fuzzy or not all(forms):
            built.untranslated.append(phrase)
            continue
        shaped = []
        for text in forms:
            try:
                if _wrong_placeholders(phrase, text):
                    fault = "has the wrong placeholders"
                else:
                    shaped.append(shaper.shape(text.strip(), note.height > 1))
                    fault = _misfit(shaped[-1], note, shaper.script.pitch)
            except MissingGlyphError as error:
                fault = f"has {error.args[0]!r} (U+{ord(error.args[0]):04X}), which the font lacks"
            if fault:
                built.faults.append(f"{phrase!r}: {text!r} {fault}")
        if len(shaped) == len(forms):
            widths[phrase] = _width(_filled(shaped[0], ["8", "8"] if phrase != "room {0}" else []))
            for name in (phrase, SINGULARS.get(phrase, phrase)):
                runs[key_of(name)] = [_for_the_game(run, phrase) for run in shaped]
    for words, value in notes.rows():
        width = widths.get(words, 0) + widths.get(value, 5)
        if width > ROW_WIDTH:
            built.faults.append(
                f"{words!r} and {value!r} are {width} px wide, and share {ROW_WIDTH}"
            )
    name = locale.get_language_name() or path.stem
    plural = gettext.c2py(catalog.plural_expr)
    built.pack = packing.pack(shaper, name[0].upper() + name[1:], plural, runs)
    return built
