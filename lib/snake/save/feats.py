"""What is earned besides best scores: the adventure's stars, medals, and wins against rivals."""

import struct

from micropython import const

from snake.choices import CAMPAIGN, FEATS_KEY, STARS_KEY
from snake.game.game import Game
from snake.looks import SKINS, WORLDS
from snake.save.store import Store

A_WORLD = const(6)  # levels
LEVELS = const(30)
# A level's stars.
CLEARED = const(1)
UNDER_PAR = const(2)
GOLDEN = const(4)
_STAR_COUNTS = (0, 1, 1, 2, 1, 2, 2, 3)

# Places among the numbers. The first eight are the longest snake in each mode.
MAZES_CLEARED = const(8)
WINS = const(9)  # against Easy, Normal and Hard
DUELS = const(12)  # against each world's rival
_NUMBERS = "<17H"

MEDALS = ("Bronze", "Silver", "Gold")
_LENGTHS = (15, 30, 60)
_MAZES = (3, 6, 8)


class Feats:
    """What is stored. Change it, and then save `changes()`."""

    def __init__(self, store: Store) -> None:
        self.stars = bytearray((store.get(STARS_KEY) + bytes(LEVELS))[:LEVELS])
        blank = bytes(struct.calcsize(_NUMBERS))
        self.numbers = list(struct.unpack_from(_NUMBERS, store.get(FEATS_KEY) + blank))

    def changes(self) -> "dict[int, bytes]":
        numbers = struct.pack(_NUMBERS, *[min(number, 0xFFFF) for number in self.numbers])
        return {STARS_KEY: bytes(self.stars).rstrip(b"\0"), FEATS_KEY: numbers.rstrip(b"\0")}

    def star_count(self) -> int:
        return sum([_STAR_COUNTS[each & 7] for each in self.stars])

    def is_open(self, level: int) -> bool:
        """A world needs stars and the last one's duel. Within it, one level may be skipped."""
        world, place = divmod(level, A_WORLD)
        first = level - place
        if self.star_count() < WORLDS[world][2] or (world and not self.stars[first - 1]):
            return False
        return not place or any(self.stars[max(first, level - 2) : level + 1])

    def medal(self, mode: int) -> "tuple[int, int]":
        """Return a mode's medal, from 0 for none, and the length or mazes that the next needs."""
        marks, value = _LENGTHS, self.numbers[mode]
        if mode == CAMPAIGN:
            marks, value = _MAZES, self.numbers[MAZES_CLEARED]
        medal = sum([value >= mark for mark in marks])
        return medal, (marks + (0,))[medal]

    def note_round(self, mode: int, game: Game, cleared: int) -> str:
        """Take in a solo round, and return its news. `cleared` counts the campaign's mazes."""
        if game.rules.gentle:  # a snake that cannot die earns no medal
            return ""
        before = self.medal(mode)[0]
        self.numbers[mode] = max(self.numbers[mode], game.world.snakes[0].length)
        self.numbers[MAZES_CLEARED] = max(self.numbers[MAZES_CLEARED], cleared)
        medal = self.medal(mode)[0]
        return MEDALS[medal - 1] + " medal!" if medal > before else ""

    def note_level(self, level: int, game: Game) -> str:
        """Take in a level that has been won, and return its news, a line for each."""
        before = self.star_count()
        closed = [first for first in range(0, LEVELS, A_WORLD) if not self.is_open(first)]
        self.stars[level] |= stars_of(game)
        self.numbers[DUELS + level // A_WORLD] += bool(game.rules.rival)
        news = [
            WORLDS[first // A_WORLD][0] + " is open!" for first in closed if self.is_open(first)
        ]
        news += ["New skin: " + name for name, cost in SKINS if before < cost <= self.star_count()]
        return "\n".join(news)


def stars_of(game: Game) -> int:
    """Return the stars of a round that has been won."""
    return CLEARED | UNDER_PAR * (game.world.steps <= game.rules.par) | GOLDEN * game.has_gold
