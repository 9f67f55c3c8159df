"""Sets the board and the language in the user's settings.toml, and undoes that. No line is lost."""

import codecs
import re

from snake.board.settings import SIZE_LIMIT, parse, plain_lines
from snake.board.wiring import ADD_ONS, BUILT_IN, DEFAULT_BOARD
from snake_desktop.errors import UserError
from snake_desktop.install.drive import Drive

NAME = "settings.toml"
NOTEPAD_NAME = NAME + ".txt"
DEFAULT_NAME = DEFAULT_BOARD.removeprefix("/")
BOARD = "SNAKE_BOARD"
LANGUAGE = "SNAKE_LANGUAGE"

_ADDED = "# The next line was added by pocket-snake install."
_REPLACED = "# Before pocket-snake install: "
_LINE_START = r"(?<![^\r\n])"
_KEY = r"""[ \t\xa0]*["']?(?:{})\b"""
_EITHER_KEY = _KEY.format(f"{BOARD}|{LANGUAGE}")
_LINE = r"[^\r\n]*(?:\r\n|\r|\n|\Z)"


def read(drive: Drive) -> bytes:
    """Return the settings that the game would read, cut off just past the size limit."""
    return drive.read(NAME, SIZE_LIMIT + 1) or drive.read(NOTEPAD_NAME, SIZE_LIMIT + 1) or b""


def values(data: bytes) -> dict[str, str]:
    """Return the game's keys, as the board reads them."""
    return parse(data, [])


def text_of(data: bytes) -> str:
    """Return the file as text, whichever way it was saved."""
    return _decode(data)[2]


def require_readable(data: bytes) -> None:
    """Refuse a file that is too large, or is not text."""
    try:
        list(plain_lines(data))
    except ValueError as error:
        raise UserError(str(error)) from error


def with_board(data: bytes, board: str) -> bytes:
    """Return settings that lead to this board. They are unchanged if they already do."""
    return _with_value(data, BOARD, board, is_implied=board in BUILT_IN)


def with_language(data: bytes, code: str) -> bytes:
    """Return settings that name this language. With no code they are unchanged."""
    return _with_value(data, LANGUAGE, code) if code else data


def changed_keys(old: bytes, new: bytes) -> str:
    """Name, for the user, which of the installer's keys these settings give differently."""

    def lines(data: bytes, key: str) -> list[str]:
        return re.findall(_LINE_START + _KEY.format(key) + _LINE, text_of(data), re.IGNORECASE)

    keys = [key for key in (BOARD, LANGUAGE) if lines(old, key) != lines(new, key)]
    return " and ".join(keys) or "a comment"


def _with_value(data: bytes, key: str, value: str, is_implied: bool = False) -> bytes:
    """Make any other value a comment. One that `is_implied` needs no line."""
    named = values(data).get(key, "").lower()
    mark, encoding, text = _decode(data)
    setting = _KEY.format(key)
    lines = len(re.findall(_LINE_START + setting, text, re.IGNORECASE))
    if (named == value and lines == 1) or (is_implied and not lines):
        return data
    newline = "\r\n" if "\r\n" in text else "\n"
    text = _unadd(text, setting)
    text = re.sub(f"{_LINE_START}(?={setting})", _REPLACED, text, flags=re.IGNORECASE)
    if not is_implied:
        # At the top, because a key below a [table] would belong to that table.
        text = f'{_ADDED}{newline}{key} = "{value}"{newline}{text}'
    return _encode(mark, encoding, text)


def default_board(data: bytes | None) -> str:
    """Return the add-on that a zip's file of DEFAULT_NAME gives, if it gives one."""
    name = (data or b"").decode(errors="replace").strip()
    return name if name in ADD_ONS else ""


def with_default(data: bytes, default: str) -> bytes:
    """Return settings that do alone what these do beside a zip's default board."""
    given = values(data)
    applies = default and not given.get(BOARD) and "SNAKE_DISPLAY" not in given
    return with_board(data, default) if applies else data


def as_before(data: bytes) -> bytes:
    """Undo `with_board` and `with_language`, keeping whatever else has been written since."""
    mark, encoding, text = _decode(data)
    undone = re.sub(_LINE_START + re.escape(_REPLACED), "", _unadd(text, _EITHER_KEY))
    return data if undone == text else _encode(mark, encoding, undone)


def _unadd(text: str, setting: str) -> str:
    """Remove an added setting with its comment, and any such comment that has lost its line."""
    comment = f"{_LINE_START}{re.escape(_ADDED)}(?:\r\n|\r(?!\n)|\n|\\Z)"
    return re.sub(f"{comment}(?:{setting}{_LINE}|(?!{_EITHER_KEY}))", "", text)


def _decode(data: bytes) -> tuple[bytes, str, str]:
    """Return the byte order mark, the encoding, and text that encodes back to the same bytes."""
    marks = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    mark = next((mark for mark in marks if data.startswith(mark)), b"")
    body = data[len(mark) :]
    if mark == codecs.BOM_UTF16_BE or data[:1] == b"\0":
        encoding = "utf-16-be"
    elif mark == codecs.BOM_UTF16_LE or data[1:2] == b"\0":
        encoding = "utf-16-le"
    else:
        return mark, "utf-8", body.decode("utf-8", "surrogateescape")
    return mark, encoding, body[: len(body) & ~1].decode(encoding, "surrogatepass")


def _encode(mark: bytes, encoding: str, text: str) -> bytes:
    errors = "surrogateescape" if encoding == "utf-8" else "surrogatepass"
    return mark + text.encode(encoding, errors)
