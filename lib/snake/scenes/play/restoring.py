"""Taking up a paused round again, with what it counts for."""

from micropython import const

from snake import memory
from snake.game.rules import EXPEDITION, MAZES
from snake.save import records
from snake.save.store import PAUSED_KEY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App
    from snake.game.game import Game
    from snake.game.session import Contest

_EASY = const(1)
_SKILLS = (0, 1, 2, 3, 5)  # a person, the three rivals and a bot


def load(app: "App") -> "tuple[Contest, bytes, list[str]]":
    """Return the contest and, for a match, each seat's skill and bot. Raises ValueError."""
    from snake.save import paused, resuming

    data = app.store.get(PAUSED_KEY)
    game, key = resuming.unpack(data)
    parts = resuming.parts_of(data)
    if game.mods:  # what loaded them has to go
        memory.before_step()
    try:
        if game.rules.match:
            return _load_match(app, game, parts.get(paused.MATCH, b""))
        return _load_solo(app, game, key, parts), b"", []
    except ValueError:
        raise ValueError(resuming.DAMAGED) from None


def _load_solo(app: "App", game: "Game", key: int, parts: "dict[int, bytes]") -> "Contest":
    if records.settings_of(key)[0] == EXPEDITION:
        from snake.save.paused import RUN
        from snake.scenes.play.expedition import Expedition

        run = parts.get(RUN, b"\1")
        return Expedition(app, game, run[0], int.from_bytes(run[1:4], "little"))
    from snake.save.paused import RECORD_NAME
    from snake.scenes.play.solo import Solo

    if not key:
        from snake.game.modes import options_of

        key = records.key_of(options_of(game.rules, app.options.maze_file))
    name = parts.get(RECORD_NAME, b"").decode()
    is_maze = records.settings_of(key)[0] == MAZES
    # Earlier releases kept only the number of a maze file.
    if not name and is_maze and key >> 8 == records.key_of(app.options) >> 8:
        name = records.name_of(app.options)
    return Solo(app, game, key, name)


def _load_match(app: "App", game: "Game", part: bytes) -> "tuple[Contest, bytes, list[str]]":
    from snake.game.match import WINS_NEEDED, Match
    from snake.save.unpacking import Reader, check

    reader = Reader(part)
    seed = int(reader.text())
    number = reader.numbers("<H")[0]
    skills = reader.counted("B")
    wins = bytearray(reader.take(len(skills)))
    files = part[reader.place :].decode().split("/")
    check(len(skills) == len(files) == len(game.world.snakes) and max(wins) < WINS_NEEDED)
    check(all(skill in _SKILLS for skill in skills) and not skills[0] and all(skills[2:]))
    if not (skills[1] or app.can_share):  # the save has come from a unit with more buttons
        skills[1] = _EASY
    match = Match(game.rules, len(skills), seed)
    match.game, match.round, match.wins = game, number, wins
    return match, bytes(skills), files
