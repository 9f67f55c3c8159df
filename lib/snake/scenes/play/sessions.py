"""Each way to begin playing. They return a session, or go to a notice that says why not."""

import os

from micropython import const

from snake import ModError, memory
from snake.board.buttons import DOWN, LEFT, RIGHT, START, UP, A, B
from snake.game.game import Game
from snake.game.rules import CAMPAIGN, MAZES, STEP_MS, Rules
from snake.game.session import Contest, Session
from snake.options import MAZE, MODE, SEATS, SMALL, TURNS
from snake.players.player import TURN_LEFT, TURN_RIGHT, Person, Player
from snake.save.option_values import Options
from snake.save.store import BOTS_KEY, PAUSED_KEY
from snake.ui import layout, sheets
from snake.ui.tiles import FIRST_LEVEL

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from snake.app import App
    from snake.game.match import Match
    from snake.link.packets import Wire

_ONE_PERSON = b"\0"
_AUTOPILOT = b"\4"
_EASY = const(1)
_BOT = const(5)
_SMALL_FILE_BYTES = const(700)  # a level for large cells, on any screen
_SMALL_CELLS = const(40)  # or more to a row
_PACK_GOAL = const(10)  # for a plain maze, which otherwise could hardly be won
_DEMO_SPEED = const(6)
_PAD_CHORD_MS = const(80)
# Left and then right is an ordinary sidestep, so two buttons that turn must be closer to pause.
_TURNS_CHORD_MS = const(50)
_FRIEND_CHORD_MS = const(30)


def solo(app: "App", level: str = "") -> "Session | None":
    """A round by the options, or a `level` of a pack."""
    from snake.save import records

    chosen = app.options
    if level:
        chosen = Options(chosen.pack())
        chosen[MODE], chosen[MAZE], chosen.maze_file = MAZES, records.OWN_MAZE, level
    name = records.name_of(chosen)
    if name.endswith("/"):
        app.go("pack")
        return None
    key = records.key_of_level(0) if level else records.key_of(chosen)
    try:
        rules = _chosen_rules(app, chosen)
    except ValueError as error:
        app.go("notice", "Bad maze", str(error), "pack" if level else "mode")
        return None
    if chosen[MODE] == CAMPAIGN:
        rules.goal = 1  # each round sets its own
    if level and rules.level and not rules.level.settings:
        rules.goal = _PACK_GOAL
    _end_step(rules.mods or name)
    game = Game(rules)
    _end_step(rules.mods or name)

    from snake.scenes.play.solo import Solo

    return _begun(_alone(app, Solo(app, game, key, name)))


def _end_step(is_heavy: object = True) -> None:
    """Reading a file or a pause, loading mods and seating a match need the last step's heap."""
    if is_heavy:
        memory.before_step()


def _chosen_rules(app: "App", chosen: Options, for_match: bool = False) -> Rules:
    from snake.game import modes
    from snake.save.records import OWN_MAZE

    if chosen[MODE] == MAZES and chosen[MAZE] == OWN_MAZE:
        if _is_large(chosen.maze_file):  # it is for small cells, whose sheet is small
            memory.release_field_block()
        _end_step()
    display = app.screen.display
    size = layout.field_size(display.width, display.height, bool(chosen[SMALL]))
    return (modes.match_rules_of if for_match else modes.rules_of)(chosen, *size)


def _is_large(file_name: str) -> bool:
    try:
        return os.stat("/mazes/" + file_name)[6] > _SMALL_FILE_BYTES
    except OSError:
        return False


def adventure(app: "App", number: int) -> Session:
    from snake.save import records
    from snake.scenes.play.solo import Solo

    rules = _level_rules(number)
    _end_step()
    return _begun(_alone(app, Solo(app, Game(rules), records.key_of_level(number))))


def _level_rules(number: int) -> Rules:
    from snake.save.unpacking import Reader

    return Reader(sheets.read(FIRST_LEVEL + number)).rules()


def expedition(app: "App", rules: Rules, seed: int, score: int, lives: int, best: int) -> Session:
    from snake.scenes.play.expedition import Expedition

    contest = Expedition(app, Game(rules), lives, best)
    contest.seed = seed
    session = _begun(_alone(app, contest))
    contest.game.score = score
    return session


def resume(app: "App") -> "Session | None":
    """A paused round has its own rules and record, whatever the options now say."""
    _end_step()
    from snake.scenes.play import restoring

    try:
        contest, skills, files = restoring.load(app)
    except ModError as error:
        from snake.scenes.mod_choices import shelve

        shelve(app, error)
        return None
    except ValueError as error:
        app.store.put({PAUSED_KEY: b""})
        app.go(
            "notice",
            "Paused round",
            f"It cannot go on: {app.screen.font.quote(str(error))}.",
            "title",
        )
        return None
    game = contest.game
    display = app.screen.display
    if not layout.fitting_cell(display.width, display.height, game.rules.width, game.rules.height):
        counted = f"It is too large for this screen. Its score of {game.score} has been counted."
        message = counted if contest.is_solo else "It is too large for this screen."
        contest.give_up()
        app.store.put({PAUSED_KEY: b""})
        app.go("notice", "Paused round", message, "title")
        return None
    if contest.is_solo:
        return _alone(app, contest)
    return _seated(app, contest, skills, files)


def versus(app: "App") -> "Session | None":
    skills, files = _seats(app)
    try:
        match = _match(_chosen_rules(app, app.options, True), len(skills), app.seed())
    except ValueError as error:
        app.go("notice", "Bad maze", str(error), "versus")
        return None
    return _begun(_seated(app, match, skills, files))


def _seats(app: "App") -> "tuple[bytes, list[str]]":
    """Return the skill of each seat that Versus fills, and any bot's file."""
    from snake.options import bot_files

    files = bot_files(app.store.get(BOTS_KEY))
    seats = [(app.options[seat] or _BOT * bool(file), file) for seat, file in zip(SEATS, files)]
    second = seats[0][0] or (0 if app.can_share else _EASY)
    seats = [(0, ""), (second, files[0])] + [seat for seat in seats[1:] if seat[0]]
    return bytes([skill for skill, _ in seats]), [file for _, file in seats]


def _match(rules: Rules, players: int, seed: int) -> "Match":
    if rules.width >= _SMALL_CELLS:
        memory.trade_field_block(rules.width * rules.height)
    _end_step()

    from snake.game.match import Match

    match = Match(rules, players, seed)
    _end_step()
    return match


def _seated(app: "App", match: Contest, skills: bytes, files: "list[str]") -> Session:
    """Return a local match's session. `files` has a name for each seat that is a bot's."""
    players: list[Player] = [_on_the_pad(app, 0)]
    players += [] if skills[1] else [_on_the_face_buttons(app)]
    session = Session(match, skills, players)
    session.bot_files = [file * (skill == _BOT) for skill, file in zip(skills, files)]
    return session


def linked(
    app: "App", game: "tuple[Rules, int, bytes]", wire: "Wire", match_id: int, seat: int, delay: int
) -> "Session | None":
    from snake.link.lockstep import NO_ROOM, Lockstep

    rules, seed, skills = game
    link = Lockstep(
        wire, match_id, seat, skills.count(_ONE_PERSON), STEP_MS[rules.speed - 1], delay
    )
    try:
        match = _match(rules, len(skills), seed)

        from snake.link.session import LinkedSession

        session = _begun(LinkedSession(match, skills, [_on_the_pad(app, seat)], link))
    except ModError:
        link.close()
        raise
    except ValueError:
        from snake.scenes.play.link_trouble import notice_of

        link.end(NO_ROOM)
        link.close()
        app.go(*notice_of(NO_ROOM))
        return None
    print(f"snake: link seat={seat + 1} delay={delay}")
    return session


def demo(app: "App") -> Session:
    """A plain game with large cells, whatever the options are. Nothing of it is saved."""
    from snake.players.autopilot import Autopilot

    display = app.screen.display
    width, height = layout.field_size(display.width, display.height, False)
    game = Game(Rules(width=width, height=height, speed=_DEMO_SPEED))
    session = _begun(Session(Contest(game, app.seed()), _AUTOPILOT, [Autopilot(game.world)]))
    session.start(game.step_ms())
    return session


# The routes ("play", kind, any arguments).
KINDS: "dict[str, Callable[..., Session | None]]" = {
    "solo": solo,
    "adventure": adventure,
    "expedition": expedition,
    "resume": resume,
    "versus": versus,
    "linked": linked,
    "demo": demo,
}


def _begun(session: Session) -> Session:
    session.begin_round()
    return session


def _alone(app: "App", contest: Contest) -> Session:
    rules = contest.game.rules
    person = _on_the_pad(app, 0)
    if rules.puzzle:
        from snake.game.puzzle import UNDO, Puzzle, Puzzler

        if app.no == B:
            person.ways[B] = UNDO
        puzzler = Puzzler(person.ways, person.chord_ms, app.buttons)
        return Puzzle(contest, puzzler, UP not in person.ways)
    skills = bytes((0, rules.rival)) if rules.rival else _ONE_PERSON
    return Session(contest, skills, [person])


def _on_the_pad(app: "App", seat: int) -> Person:
    if app.has_pad and not app.options[TURNS]:
        ways, chord_ms = {way: way for way in (UP, RIGHT, DOWN, LEFT)}, _PAD_CHORD_MS
    else:
        ways, chord_ms = {LEFT: TURN_LEFT, RIGHT: TURN_RIGHT}, _TURNS_CHORD_MS
    return Person(seat, ways, 0 if app.yes == A else chord_ms)


def _on_the_face_buttons(app: "App") -> Player:
    pad = app.handheld.face_pad
    ways = {pad[way]: way for way in range(4)} if pad else {B: TURN_LEFT, A: TURN_RIGHT}
    return Person(1, ways, 0 if app.buttons.present >> START & 1 else _FRIEND_CHORD_MS)
