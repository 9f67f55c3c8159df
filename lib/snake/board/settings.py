"""Reads the game's lines of settings.toml.

`os.getenv` is not used: its answers differ between firmware versions, and it misses a key
after a byte order mark.
"""

import io

from micropython import const

from snake.user_files import lines

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

SIZE_LIMIT = 16384
OLEDS = ("SSD1306", "SH1106")  # the values of SNAKE_DISPLAY that have one bit a pixel
# Curly quotes, as Unicode and as Windows-1252 number them.
_SINGLE_QUOTES = (0x2018, 0x2019, 0x91, 0x92)
_DOUBLE_QUOTES = (0x201C, 0x201D, 0x201E, 0x93, 0x94)


def parse(source: "bytes | BinaryIO", faults: "list[str]") -> "dict[str, str]":
    """Return the SNAKE_ keys and their values as text. What is wrong is added to `faults`."""
    found: dict[str, str] = {}
    try:
        for count, line in enumerate(plain_lines(source), 1):
            if line.lstrip("\"'")[:6].upper() != "SNAKE_" or len(faults) >= 20:
                continue  # a comment, or another program's setting
            key, equals, rest = line.partition("=")
            key = key.strip("\"' \t").upper()
            value = _value(rest.strip()) if equals else None
            if value is None:
                fault = f'cannot read {shown(line)} - write it as KEY = "value".'
            elif found.setdefault(key, value) != value:
                fault = f"{shown(key)} is set twice. Remove one of the lines."
            else:
                continue
            faults.append(f"settings.toml line {count}: {fault}")
    except ValueError as error:
        faults[:] = [str(error)]
        return {}
    return found


def plain_lines(source: "bytes | BinaryIO") -> "Iterator[str]":
    """Yield stripped ASCII lines, with "?" for other letters. A ValueError refuses the file."""
    file = io.BytesIO(source) if isinstance(source, bytes) else source
    if file.seek(0, 2) > SIZE_LIMIT:
        raise ValueError("settings.toml is over 16 KB. Shorten it.")
    for line in lines(file):
        data = line.encode() + b" "
        if min(data) < 9 or line.startswith("{\\rtf"):
            raise ValueError(
                "settings.toml is not plain text. Save it again as plain text (UTF-8)."
            )
        if max(data) > 126:
            for code in _SINGLE_QUOTES + _DOUBLE_QUOTES:
                line = line.replace(chr(code), "'" if code in _SINGLE_QUOTES else '"')
            # In UTF-8, every byte of a letter but its first begins with the bits 10.
            data = bytes(byte if byte < 127 else 63 for byte in line.encode() if byte >> 6 != 2)
        yield data.decode().strip()


def _value(text: str) -> "str | None":
    """Take off the quotes and the comment. None if the quotes are wrong."""
    if text[:1] not in ('"', "'"):
        return text.partition("#")[0].strip()
    value, closed, rest = text[1:].partition(text[0])
    return value.strip() if closed and rest.strip()[:1] in ("", "#") else None


def number(text: str) -> int:
    """Read a whole number as TOML writes it; -1 if it is none."""
    text = text.lower().replace("_", "").lstrip("+")
    if len(text) <= 12:
        if text.isdigit():
            return int(text)
        if text[:2] == "0x" and text[2:] and not text[2:].strip("0123456789abcdef"):
            return int(text[2:], 16)
    return -1


def shown(text: str) -> str:
    """Cut the player's text down to what fits a small screen."""
    text = bytes(max(byte, 32) for byte in text[:41].encode()).decode()
    return text if len(text) <= 40 else text[:37] + "..."


def library_of(driver: str) -> str:
    """Return the Adafruit library for a value of SNAKE_DISPLAY."""
    return ("adafruit_displayio_" if driver in OLEDS else "adafruit_") + driver.lower()


def bad_value(key: str, value: str, accepted: str) -> str:
    """Return a fault that names the key, the value and what is accepted."""
    return f'{key} = "{shown(value)}" in settings.toml: use {accepted}.'
