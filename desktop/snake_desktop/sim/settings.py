"""settings.toml as the firmware reads it, which is not quite TOML."""

import json
import re
from collections.abc import Mapping

_STRING = re.compile(rb'"((?:[^"\\]|\\.)*)"\s*(#.*)?', re.DOTALL)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|.)", re.DOTALL)
_LETTERS = {"b": "\b", "r": "\r", "n": "\n", "t": "\t", "v": "\v", "f": "\f"}


def to_text(settings: Mapping[str, object]) -> str:
    return "".join(
        f"{key} = {json.dumps(value)}\n" for key, value in settings.items() if value is not None
    )


def lookup(content: bytes, key: str) -> tuple[str, bool] | None:
    """Return a key's text and whether it was quoted. A broken string raises ValueError."""
    for line in content.split(b"\n"):
        if line.lstrip().startswith(b"["):
            break
        name, equals, value = (part.strip() for part in line.partition(b"="))
        if not equals or name != key.encode():
            continue
        if not value.startswith(b'"'):
            return value.partition(b"#")[0].strip().decode(errors="replace"), False
        match = _STRING.fullmatch(value)
        if not match:
            raise ValueError("Invalid byte")
        return _ESCAPE.sub(_unescape, match[1].decode()), True
    return None


def _unescape(match: re.Match[str]) -> str:
    code = match[1]
    if code in ("u", "U"):
        raise ValueError("Invalid unicode escape")
    return chr(int(code[1:], 16)) if len(code) > 1 else _LETTERS.get(code, code)


def getenv(content: bytes, key: str, default: object, version: tuple[int, ...]) -> object:
    """Up to 10.1 a bare value is an int, or an error. From 10.2 every value is a str."""
    if version >= (10, 2):
        try:
            found = lookup(content, key)
        except ValueError:
            return default
        return found[0] if found and (found[0] or found[1]) else default
    found = lookup(content, key)
    if found is None:
        return default
    text, quoted = found
    if quoted:
        return text
    try:
        return int(text, 10 if text.isdigit() else 0)
    except ValueError:
        raise ValueError("invalid syntax for integer") from None
