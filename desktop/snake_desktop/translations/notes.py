"""What languages/notes.txt says of each phrase: its meaning, and the room that it has."""

import re
from dataclasses import dataclass, field

from snake.game.rules import custom_twists
from snake.options import OPTIONS, switch_of
from snake_desktop.errors import UserError
from snake_desktop.paths import language_packs

FOLDER = language_packs().parent
ROW_WIDTH = 87  # of a row's words and its value together
_LINE_WIDTH = 116
_HEADING = re.compile(r"(?:(\d+)(?:x(\d+))? (?:\((.+?)\) )?)?(.+)")


@dataclass
class Note:
    width: int = 0
    height: int = 1  # in lines or, if it is over 9, in pixels
    samples: list[str] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)

    def lines(self, pitch: int) -> int:
        return self.height // pitch if self.height > 9 else self.height

    def room(self) -> str:
        width = f"{self.width} px (about {self.width // 5} letters)"
        most, least = self.lines(10), self.lines(15)
        tall = f", or {least} in a tall script" if least < most else ""
        return f"Room: {most} lines of {width}{tall}." if most > 1 else f"Room: {width}."


def notes(phrases: dict[str, list[str]]) -> dict[str, Note]:
    found = {phrase: Note() for phrase in phrases}
    for paragraph in (FOLDER / "notes.txt").read_text(encoding="utf-8").split("\n\n")[1:]:
        heading, *lines = paragraph.splitlines()
        match = _HEADING.fullmatch(heading)
        assert match
        width, height, samples, comment = match.groups()
        names = " | ".join(lines).split(" | ")
        listed = [
            phrase
            for phrase, files in phrases.items()
            if not found[phrase].width and any(f"@{file}" in names for file in files)
        ]
        for phrase in dict.fromkeys(listed + [name for name in names if name[0] != "@"]):
            if phrase not in found:
                raise UserError(f"languages/notes.txt has {phrase!r}, which the game does not.")
            note = found[phrase]
            note.comments.append(comment)
            if width and int(width) < (note.width or 999):
                note.width, note.height = int(width), int(height or 1)
                note.samples = samples.split() if samples else []
    for note in found.values():
        note.width = note.width or _LINE_WIDTH
    return found


def rows() -> list[tuple[str, str]]:
    """Return the words of each row with each value that it must show in full."""
    options = [*OPTIONS, *map(switch_of, custom_twists())]
    pairs = [(re.sub(r"\d", "{0}", one.name), label) for one in options for label in one.labels]
    return [
        *dict.fromkeys(pair for pair in pairs if pair[1]),
        ("Twists", "{0} on"),
        ("Maze", "{0} of {1}"),
        ("Continue", "room {0}"),
        ("Restart", "-1 life"),
        ("Quit", "-1 life"),
    ]
