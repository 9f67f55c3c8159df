"""Medals, wins and every best score, a leaf at a time."""

from micropython import const

from snake.game.rules import CAMPAIGN, CUSTOM, FIRST_NIGHT, MAZES, RIVALS, SKILLS, custom_twists
from snake.options import MAZE_NAMES, MODES
from snake.save import FOREIGN, NEWER, NO_NVM, progress, records
from snake.save.compaction import record_keys
from snake.save.records import NAMED, OWN_MAZE
from snake.save.store import BEST_RUNS_KEY
from snake.ui.page import Booklet
from snake.ui.tiles import ACCENT, QUIET, TEXT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from snake.app import App

_PROGRESS_ENTRIES = len(MODES) + 4
_NOT_SAVING = {
    NO_NVM: "This board cannot save: records last until it is switched off.",
    NEWER: "The save is from a newer Pocket Snake and is left as it is. Upgrade to use it.",
    FOREIGN: "Another program's data is being kept, so records last until power-off.",
}


class Records(Booklet):
    """The adventure, each mode's medal, the wins, the best expeditions, and the best scores."""

    announcement = "menu records"

    def __init__(self, app: "App") -> None:
        self.app = app
        keys: Any = record_keys(app.store)
        if app.store.has_archive:
            from snake.save.archive import Listing

            keys = Listing(app.store, keys)
        self.keys = keys
        self.progress = progress.Progress(app.store)
        self.runs = []
        if app.store.get(BEST_RUNS_KEY):
            from snake.game.expedition import best_runs

            self.runs = best_runs(app.store)
        self.has_scores = bool(keys or self.runs)
        self.own_mazes: dict[int, str] = {}
        if app.store.status in _NOT_SAVING and not self.has_scores:
            app.go("notice", "Records", _NOT_SAVING[app.store.status], "title")
        hint = f"  {self.button_name(app.yes)} clear" if self.has_scores else ""
        super().__init__(app, "Records", hint, _PROGRESS_ENTRIES + len(self.runs) + len(keys))

    def draw_leaf(self, numbers: range, top: int) -> None:
        for place, number in enumerate(numbers):
            self._draw_entry(number, top + place * self.pitch)

    def _draw_entry(self, number: int, y: int) -> None:
        if number < _PROGRESS_ENTRIES:
            icon, name, value, detail = self._progress_entry(number)
        elif number < _PROGRESS_ENTRIES + len(self.runs):
            from snake import codes

            score, room, code = self.runs[number - _PROGRESS_ENTRIES]
            icon, name, value = "compass", "Expedition", str(score)
            detail = f"room {room}, code {codes.to_text(code)}"
        else:
            icon, name, value, detail = self._score(number - _PROGRESS_ENTRIES - len(self.runs))
        screen = self.screen
        left = (screen.width - self.column) // 2
        font = screen.font
        if icon:
            screen.overlay.append(self.icon(icon, left, y))
            line = screen.text(value, y, ACCENT)
            line.x = left + self.column - line.tile_width
            screen.text(font.clip(name, line.x - left - 14), y, TEXT, left + 10)
            y += font.pitch - 1
        elif not font.is_translated:  # it is the third line of the entry above
            y = max(y - 4, self.top - 1)
        width = self.column
        for words in font.wrap(detail, width) if font.is_translated else [font.clip(detail, width)]:
            screen.text(words, y, QUIET, left)
            y += font.pitch - 1

    def _progress_entry(self, number: int) -> "tuple[str, str, str, str]":
        """Return an entry's icon, name, value and second line."""
        earned = self.progress
        numbers = earned.numbers
        if not number:
            cleared = sum([stars & 1 for stars in earned.stars])
            value = f"{earned.star_count()}/{3 * progress.LEVELS}"
            detail = f"{cleared} of {progress.LEVELS} levels cleared"
            return "crown" if earned.stars[FIRST_NIGHT - 1] else "star", "Adventure", value, detail
        if number <= len(MODES):
            mode = number - 1
            medal, aim = earned.medal(mode)
            value = f"{numbers[mode]} long" if numbers[mode] else "-"
            return f"medal{medal}", MODES[mode][0], value, _next_medal(mode, medal, aim)
        names = SKILLS[1:] + RIVALS
        first, end = ((0, 3), (3, 6), (6, 8))[number - len(MODES) - 1]
        wins = numbers[progress.WINS :][: len(names)]
        term = self.screen.font.term
        detail = "  ".join([f"{term(names[place])} {wins[place]}" for place in range(first, end)])
        if not first:
            return "versus", "Wins against", str(sum(wins[:end])), detail
        if end < len(names):
            return "versus", "Duels won", str(sum(wins[first:])), detail
        return "", "", "", detail

    def _score(self, number: int) -> "tuple[str, str, str, str]":
        key = self.keys[number]
        score = records.best(self.app.store, key)
        name = ""
        if records.settings_of(key)[0] == NAMED:
            from snake.save.named_records import describe

            key, name = describe(self.app.store, key)
        mode, maze, speed, speed_up, fruits, small = records.settings_of(key)
        font = self.screen.font
        if name and mode != CUSTOM:
            from snake import user_files

            name = font.quote(user_files.title(name))
        elif mode == CUSTOM:
            twists = [twist.label for twist in custom_twists() if maze >> twist.switch & 1]
            mods = [mod[:1].upper() + mod[1:] for mod in name.split("/") if mod]
            if font.is_translated:  # its words cannot be cut, so those that do not fit are left out
                name = "  ".join(twists + [font.quote(mod) for mod in mods])
            else:
                twists += mods
                name = "+".join([name[: max(3, 14 // len(twists))] for name in twists])
            name = name or "Custom"
        elif mode != MAZES:
            name = MODES[mode % len(MODES)][0]
        else:
            name = MAZE_NAMES[maze] if maze < OWN_MAZE else self._own_maze(maze, number)
        pace = font.quote(str(speed + 1) + "+" * speed_up)
        count = 2 * fruits + 1
        if small:
            detail = f"speed {pace}, {count} fruits, small" if fruits else f"speed {pace}, small"
        else:
            detail = f"speed {pace}, {count} fruits" if fruits else f"speed {pace}"
        return "cup", name, str(score), detail

    def _own_maze(self, maze: int, number: int) -> str:
        """Name the file of a record that has only its number. One pass serves the whole leaf."""
        if maze not in self.own_mazes:
            from snake import user_files

            end = min(number + self.per_leaf, len(self.keys))
            keys = [self.keys[place] for place in range(number, end)]
            self.own_mazes = {records.settings_of(key)[1]: "Removed maze" for key in keys}
            for name in user_files.maze_names():
                if records.maze_number(name) in self.own_mazes:
                    title = self.screen.font.quote(user_files.title(name))
                    self.own_mazes[records.maze_number(name)] = title
        return self.own_mazes[maze]

    def confirm(self) -> None:
        if self.has_scores:
            self.app.go("erase")
        else:
            self.turn(1)


def _next_medal(mode: int, medal: int, aim: int) -> str:
    if not aim:
        return "Gold medal"
    name = progress.MEDALS[medal]
    if medal + 1 == len(progress.MEDALS):
        speed = progress.GOLD_SPEED
        if mode == CAMPAIGN:
            return f"Gold: all, speed {speed}, 1 fruit"
        return f"Gold: {aim}, speed {speed}, 1 fruit"
    return f"{name} at {aim} mazes" if mode == CAMPAIGN else f"{name} at length {aim}"
