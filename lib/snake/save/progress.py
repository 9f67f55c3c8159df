"""What is earned besides best scores: stars, medals, wins against rivals, and open levels."""

import struct

from micropython import const

from snake.engine import WON
from snake.game.game import Game
from snake.game.rules import CAMPAIGN, FIRST_NIGHT, Rules
from snake.save.store import JOURNEY_KEY, PROGRESS_KEY, STARS_KEY, Store
from snake.ui.themes import REGIONS, SKINS

REGION_LEVELS = const(6)
LEVELS = const(60)
# A level's stars.
CLEARED = const(1)
UNDER_PAR = const(2)
GOLDEN = const(4)
ALL_STARS = const(7)
_CROWN = const(0x8000)  # beside a level's fewest steps
_JOURNEY = "<I60H"
_STAR_COUNTS = (0, 1, 1, 2, 1, 2, 2, 3)

# Places among the numbers. The first eight are the longest snake in each mode.
MAZES_CLEARED = const(8)
WINS = const(9)  # against Easy, Normal and Hard
DUELS = const(12)  # against each region's rival
# A bit for each mode whose length or mazes would make Gold, but came only from too easy a game.
# Releases that gave Gold at any difficulty left it 0, so their medals stay.
_GOLD_WITHHELD = const(17)
_EASY_MAZE = const(256)  # its bit for a campaign under way that has had such a game
_NUMBERS = "<18H"

MEDALS = ("Bronze", "Silver", "Gold")
_LENGTHS = (15, 30, 60)
_MAZES = (3, 6, 8)
_GOLD = const(3)
GOLD_SPEED = const(4)  # or faster, and with one fruit


class Progress:
    """What is stored. Change it, and then save `changes()`."""

    def __init__(self, store: Store) -> None:
        self.stars = bytearray((store.get(STARS_KEY) + bytes(LEVELS))[:LEVELS])
        blank = bytes(struct.calcsize(_NUMBERS))
        self.numbers = list(struct.unpack_from(_NUMBERS, store.get(PROGRESS_KEY) + blank))

    def changes(self) -> "dict[int, bytes]":
        numbers = struct.pack(_NUMBERS, *[min(number, 0xFFFF) for number in self.numbers])
        return {STARS_KEY: bytes(self.stars).rstrip(b"\0"), PROGRESS_KEY: numbers.rstrip(b"\0")}

    def star_count(self) -> int:
        return sum([_STAR_COUNTS[each & 7] for each in self.stars])

    def medal(self, mode: int) -> "tuple[int, int]":
        """Return a mode's medal, from 0 for none, and the length or mazes that the next needs."""
        marks, value = _LENGTHS, self.numbers[mode]
        if mode == CAMPAIGN:
            marks, value = _MAZES, self.numbers[MAZES_CLEARED]
        medal = sum([value >= mark for mark in marks])
        if medal == _GOLD and self.numbers[_GOLD_WITHHELD] >> mode & 1:
            medal -= 1
        return medal, (marks + (0,))[medal]

    def note_round(self, mode: int, game: Game, cleared: int) -> str:
        """Take in a solo round, and return its news. `cleared` counts the campaign's mazes."""
        if game.rules.gentle or game.mods:  # either could make a medal a gift
            return ""
        before = self.medal(mode)[0]
        numbers = self.numbers
        length = game.world.snakes[0].length
        numbers[mode] = max(numbers[mode], length)
        numbers[MAZES_CLEARED] = max(numbers[MAZES_CLEARED], cleared)
        is_easy = bool(bar_to_gold(game.rules))
        is_enough = length >= _LENGTHS[-1]
        if mode == CAMPAIGN:
            is_enough = cleared == _MAZES[-1]
            if game.world.result == WON:
                is_easy = is_easy or (cleared > 1 and numbers[_GOLD_WITHHELD] & _EASY_MAZE > 0)
                self._withhold(_EASY_MAZE, is_easy)
        if is_enough and before < _GOLD:
            self._withhold(1 << mode, is_easy)
        medal = self.medal(mode)[0]
        return f"{MEDALS[medal - 1]} medal!" if medal > before else ""

    def _withhold(self, bit: int, is_on: bool) -> None:
        self.numbers[_GOLD_WITHHELD] = self.numbers[_GOLD_WITHHELD] & ~bit | bit * is_on

    def next_medal(self, mode: int, game: Game) -> "tuple[int, str]":
        """Return the next medal, if that goes by length, and how a round's snake measures up."""
        medal, aim = self.medal(mode)
        if mode == CAMPAIGN or game.rules.gentle or game.mods or not aim:
            return 0, ""
        bar = bar_to_gold(game.rules) if medal + 1 == _GOLD else ""
        return medal + 1, bar or f"Length {game.world.snakes[0].length}/{aim}"


def bar_to_gold(rules: Rules) -> str:
    """Return why a game is too easy for Gold, or "" if it is not."""
    if rules.speed < GOLD_SPEED or rules.puzzle:
        return f"Gold needs speed {GOLD_SPEED}"
    return "Gold needs 1 fruit" if rules.fruits > 1 else ""


def stars_of(game: Game) -> int:
    """Return the stars of a round that has been won."""
    return CLEARED | UNDER_PAR * (game.world.steps <= game.rules.par) | GOLDEN * game.has_gold


def region_of_level(number: int) -> int:
    """Return a level's place in REGIONS."""
    return number % FIRST_NIGHT // REGION_LEVELS


class Journey(Progress):
    """Also what is open in the adventure, each level's best run, and a bit for each card read."""

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        stored = store.get(JOURNEY_KEY) + bytes(struct.calcsize(_JOURNEY))
        self.cards, *self._runs = struct.unpack_from(_JOURNEY, stored)

    def changes(self) -> "dict[int, bytes]":
        changes = super().changes()
        changes[JOURNEY_KEY] = struct.pack(_JOURNEY, self.cards, *self._runs).rstrip(b"\0")
        return changes

    def best(self, number: int) -> int:
        """Return the fewest steps in which a level has been won, or 0."""
        return self._runs[number] % _CROWN

    def has_crown(self, number: int) -> bool:
        """Return whether one run has won all three of a level's stars."""
        return self._runs[number] >= _CROWN

    def is_open(self, number: int) -> bool:
        """A day needs stars and the last region's boss, and a night its own region's boss.

        Within either, one level at a time may be skipped.
        """
        first = number - number % REGION_LEVELS
        if number >= FIRST_NIGHT:
            if not self.stars[first - FIRST_NIGHT + REGION_LEVELS - 1]:
                return False
        elif first and not (
            self.stars[first - 1] and self.star_count() >= REGIONS[region_of_level(number)][2]
        ):
            return False
        return number < first + 2 or any(self.stars[number - 2 : number + 1])

    def next_level(self) -> int:
        """Return the level after the furthest that is cleared by day, and then any night's."""
        number = len(bytes(self.stars[:FIRST_NIGHT]).rstrip(b"\0"))
        while number < LEVELS and self.stars[number]:
            number += 1
        return number if number < LEVELS else FIRST_NIGHT - 1

    def note_level(self, number: int, game: Game) -> str:
        """Take in a level that has been won, and return its news, a line for each."""
        before = self.star_count()
        shut = [first for first in range(0, FIRST_NIGHT, REGION_LEVELS) if not self.is_open(first)]
        stars = stars_of(game)
        self.stars[number] |= stars
        self.numbers[DUELS + region_of_level(number)] += bool(game.rules.rival)
        steps = min(game.world.steps, _CROWN - 1)
        best = self.best(number)
        is_crowned = stars == ALL_STARS or self.has_crown(number)
        self._runs[number] = min(best or steps, steps) + _CROWN * is_crowned
        news = [
            f"{REGIONS[region_of_level(first)][0]} is open!"
            for first in shut
            if self.is_open(first)
        ]
        news += [f"New skin: {name}" for name, cost in SKINS if before < cost <= self.star_count()]
        return "\n".join(news + ["New best!"] * (steps < best))
