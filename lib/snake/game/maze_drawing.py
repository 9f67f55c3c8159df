"""From the text of a maze file to its name and rows."""

from micropython import const

from snake.user_files import lines

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import BinaryIO

MAX_BYTES = const(16384)
STARTS = "^>v<"  # in the order of the engine's directions
MAX_NAME = const(32)
_MAX_CELLS = const(64)
_MAX_LINE = const(255)
_MARKS = "#. ^>v<"
THINGS = "@$%abAB~E123cCo"  # what only a level has


class MazeError(ValueError):
    """A file that is not a playable maze. `line` counts from 1, and is 0 for the whole file."""

    size: "tuple[int, int] | None" = None  # the drawing's, if only the field is too small for it

    def __init__(self, file: str, line: int, cause: str) -> None:
        super().__init__(f"{file}, line {line}: {cause}" if line else f"{file}: {cause}")
        self.file = file
        self.line = line
        self.cause = cause


class Drawing:
    """A maze as it was drawn: `rows` of marks, with # for every wall and no trailing spaces."""

    def __init__(self, file_name: str, file: "BinaryIO") -> None:
        self.file_name = file_name
        self.name = ""  # if the file gives one
        self.rows: list[str] = []
        self.settings: list[tuple[int, str, str]] = []  # line, name, value
        self.is_level = False  # it has settings or things
        self.first_line = 0  # the line of rows[0]
        self.start: tuple[int, int] | None = None  # x, y
        if file.seek(0, 2) > MAX_BYTES:
            raise self.error(0, "the file is over 16 KB")
        top = None  # the first line, which is a name or a row according to what follows it
        first = None  # the same, for good
        for number, line in enumerate(lines(file), 1):
            if line := line.rstrip():
                self._check(number, line)
                first = first or (number, line.strip())
                if (top or self.settings) and not self.rows and _is_setting(line):
                    self.name = title(first[1])
                    self._add_setting(number, line)
                elif top or self.rows or self.settings:
                    if top:
                        self._add_top(top[0], top[1], line)
                    self._add_row(number, line, THINGS)
                top = None if self.rows or self.settings else (number, line)
        if top:
            self._add_top(top[0], top[1], "")
        if not self.rows:
            raise self.error(0, "no maze in the file")
        if not self.start:
            raise self.error(0, "no start: add one of > < ^ v")
        self.width: int = max(map(len, self.rows))
        if first and _is_setting(first[1]):
            self._reconsider_name(*first)

    def error(self, line: int, cause: str) -> MazeError:
        """Return an error in this file."""
        return MazeError(self.file_name, line, cause)

    def _check(self, number: int, text: str) -> None:
        if len(text) > _MAX_LINE:
            raise self.error(number, "too wide for any field")
        if text.startswith("{\\rtf") or (text.strip(_MARKS) and min(text.encode()) < 9):
            raise self.error(0, "not plain text: save it as .txt")

    def _add_top(self, number: int, text: str, below: str) -> None:
        if _is_row(text, below):
            self._add_row(number, text)
        else:
            self.name = title(text.strip())

    def _add_setting(self, number: int, text: str) -> None:
        name, value = _split(text)
        if name in [setting[1] for setting in self.settings]:
            raise self.error(number, f"{title(name[:20])} is set twice")
        self.settings.append((number, name, value))
        self.is_level = True

    def _reconsider_name(self, number: int, text: str) -> None:
        """Make a first line such as `par: 20` a setting. `Speed: fast` is a name, and stays one."""
        from snake.game.level_file import setting_called, value_of

        name, value = _split(text)
        setting = setting_called(name)
        is_valid = setting and value_of(setting, value) is not None
        if text[0].islower():
            is_known = bool(setting) or name == "mods"
            is_meant = bool(is_valid or self.settings) or (is_known and self.is_level)
        else:
            is_new = name not in [each[1] for each in self.settings]
            is_meant = bool(is_valid) and self.is_level and is_new
        if is_meant:
            self.name = ""
            self._add_setting(number, text)
            self.settings.sort()

    def _add_row(self, number: int, text: str, things: str = "") -> None:
        text = _plain_walls(text)
        self.is_level = self.is_level or bool(text.lstrip(_MARKS))
        if rest := text.lstrip(_MARKS + things):
            column = len(text) - len(rest) + 1
            if _is_setting(text):
                raise self.error(number, "settings go between name and drawing")
            raise self.error(number, f"{_show(rest[0])} in column {column}: use # or .")
        self.first_line = self.first_line or number
        y = number - self.first_line
        if len(text) > _MAX_CELLS or y >= _MAX_CELLS:
            raise self.error(number, "too large for any field")
        while len(self.rows) < y:
            self.rows.append("")  # a free row, trimmed to nothing
        self.rows.append(text)
        rest = text
        while rest := rest.lstrip("#. " + things):
            x = len(text) - len(rest)
            if self.start:
                raise self.error(number, f"a second start in column {x + 1}")
            self.start = (x, y)
            rest = rest[1:]


def title(text: str) -> str:
    """Return text as the name of a maze: short, and with spaces for control characters."""
    return bytes(max(byte, 32) for byte in text[:MAX_NAME].encode()).decode().rstrip()


def _is_setting(line: str) -> bool:
    name, colon, _ = line.replace("=", ":").partition(":")
    return bool(colon) and "".join(name.replace("_", " ").split()).isalpha()


def _split(setting: str) -> "tuple[str, str]":
    name, _, value = setting.lower().replace("=", ":").partition(":")
    return "_".join(name.split()), value.strip()


def _plain_walls(text: str) -> str:
    return text.replace("X", "#").replace("x", "#").replace("*", "#").replace("\u2588", "#")


def _is_row(line: str, below: str) -> bool:
    """Return whether a first line is meant as a row. As a name, it would leave the maze open."""
    text, under = line.strip(), _plain_walls(below).strip()
    strangers = marks = _plain_walls(text)
    for mark in _MARKS + "\t":
        strangers = strangers.replace(mark, "")
    # By how much it overhangs the row below, if an indent stands for as much at the other end.
    over = 2 * len(line) - len(text) - 2 * len(below) + len(under)
    is_trimmed = under[:1] == "#" != under[-1:]
    closes = len(text) > 2 and under.strip("#") and (-2 < over < 2 or (over > 0 and is_trimmed))
    if not strangers:
        if _plain_walls(below) != below:  # the maze has walls of X or * itself
            spans = len(text) > 2 and 2 * len(text) > len(under)
            return marks == text or spans or len(text) > 3 or line != text
        return marks == text or bool(closes and not (" " in text and "." in under))
    if len(strangers) == 1:  # a wall with one slip in it
        return " " not in line and (text.count("#") > 2 or bool(closes and marks.count("#") > 4))
    for comma in ",;":  # as a spreadsheet saves a row
        cells = text.split(comma)
        if max(map(len, cells)) < 2 and len(cells) >= max(4, len(under.split(comma)[0])):
            return True
    unknown = under.lstrip(_MARKS + THINGS)[:1]
    if unknown and unknown in text and not over:  # the whole drawing is in other marks
        return True
    return bool(closes) and "#" in under[0] + under[-1] and _is_wordless(text, strangers)


def _is_wordless(text: str, strangers: str) -> bool:
    """Return whether a line is a wall of other marks: one letter, or signs and box lines."""
    if len(text) < 5 or sum(map(text.count, STARTS)) > 1:  # as in (^_^)
        return False
    repeats = not strangers.replace(strangers[0], "")
    return all(
        repeats or not (mark.isalpha() or mark.isdigit())
        if mark <= "~"
        else 0x2500 <= ord(mark) < 0x2600
        for mark in strangers
    )


def _show(mark: str) -> str:
    if mark == "\t":
        return "a tab"
    # The board's font has little beyond ASCII.
    return f"'{mark}'" if " " < mark <= "~" else f"U+{ord(mark):04X}"
