"""A round as bytes, exact down to the next fruit. docs/formats.md gives the layout.

What its contest must remember goes with it as parts: bytes under a number, which
`resuming.parts_of` reads without the round.
"""

from micropython import const

from snake.engine import WALL
from snake.game.game import MOD_NUMBERS, TRAIL, Game
from snake.save.packing import Writer

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from snake.game.session import Session

VERSION = const(3)

# The parts.
RECORD_NAME = const(1)
MATCH = const(2)
RUN = const(3)

HEAD_LAYOUT = "<BII"
NUMBERS_LAYOUT = "<IIHHBBB"
SNAKE_LAYOUT = "<HHH"
ENDING_LAYOUT = "<BB"
PART_LAYOUT = "<BH"


def pack_session(session: "Session") -> bytes:
    """Return a session's round, with what it counts for."""
    contest: Any = session.contest
    if contest.is_solo:
        return pack(session.game, contest.key, contest.parts())
    from snake.save.records import FIRST_KEY

    writer = Writer()
    writer.text(str(contest.seed))
    writer.numbers("<H", contest.round)
    writer.counted("B", session.skills)
    writer.data.extend(contest.wins + "/".join(session.bot_files).encode())
    return pack(session.game, FIRST_KEY, {MATCH: bytes(writer.data)})


def pack(game: Game, key: int, parts: "dict[int, bytes] | None" = None) -> bytes:
    """Return a round that is still being played, with the key of the record that it is after."""
    world = game.world
    writer = Writer()
    writer.numbers(HEAD_LAYOUT, VERSION, key, game.score)
    for number, part in (parts or {}).items():
        if part:
            writer.numbers(PART_LAYOUT, number, len(part))
            writer.data.extend(part)
    writer.numbers(PART_LAYOUT, 0, 0)
    writer.rules(game.rules, may_be_crowded=True)
    writer.text(str(game.seed))
    # fmt: off
    writer.numbers(
        NUMBERS_LAYOUT,
        world.steps, game.eaten, world.random.first, world.random.second,
        game.speed, game.slow_left, game.extra_left,
    )
    # fmt: on
    own = len(game.counters) - MOD_NUMBERS * len(game.mods)
    writer.counted("H", game.counters[:own])
    writer.data.extend(bytes(game.counters[own:]))
    _write_changes(writer, game)
    writer.data.append(len(world.snakes))
    for snake in world.snakes:
        writer.numbers(SNAKE_LAYOUT, snake.growth, snake.tail, snake.length)
        writer.moves(snake)
    writer.numbers(ENDING_LAYOUT, game.has_gold | game.alarm << 1, world.fruit_missing)
    writer.counted("H", game.trail[: TRAIL * len(world.snakes)])
    for first in range(0, min(world.steps, len(game.moves)), 4):
        moves = game.moves[first : min(first + 4, world.steps)]
        writer.data.append(sum([(way & 3) << 2 * place for place, way in enumerate(moves)]))
    return bytes(writer.data)


def _write_changes(writer: Writer, game: Game) -> None:
    """Add which of the level's things are gone, and then what is new."""
    cells = game.world.grid.cells
    if game.rules.level:
        was = game.rules.level.cells
        changes = bytearray(len(cells))
        for index in range(len(cells)):
            if was[index] and was[index] != cells[index]:
                changes[index] = WALL
        writer.cells(changes, WALL)
        for index in range(len(cells)):
            changes[index] = 0 if was[index] == cells[index] else cells[index]
        cells = changes
    writer.cells(cells, WALL)
