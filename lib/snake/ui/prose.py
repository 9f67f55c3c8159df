"""Fitting text of unknown length to the screen."""

from snake.ui.font import Font


def clip(font: Font, text: str, width: int) -> str:
    """Return the text, cut short with dots if it is too wide."""
    if font.measure(text) <= width:
        return text
    return text[: _fitting(font, text, width - 4)] + ".."


def wrap(font: Font, text: str, width: int) -> "list[str]":
    """Break text into lines, between words where it can."""
    lines = []
    for rest in text.split("\n"):
        while True:
            end = _fitting(font, rest, width)
            if end == len(rest):
                break
            space = rest.rfind(" ", 0, end + 1)
            if space > 0:
                end = space
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
        lines.append(rest)
    return lines


def _fitting(font: Font, text: str, width: int) -> int:
    for count, character in enumerate(text):
        width -= font.measure(character) + 1
        if width < -1:
            return count
    return len(text)
