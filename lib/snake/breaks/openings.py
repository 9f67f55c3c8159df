"""Each way to begin playing. They return a session, or go to a notice that says why not."""

from micropython import const

from snake.choices import BOTS_KEY, CAMPAIGN, MODE, PAUSED_KEY, SEATS, SMALL, TURNS, bot_files
from snake.device import clock
from snake.device.buttons import DOWN, LEFT, RIGHT, START, UP, A, B
from snake.game.game import Game
from snake.game.rules import STEP_MS, Rules
from snake.game.session import Contest, Session
from snake.loader import keep, load
from snake.players.player import TURN_LEFT, TURN_RIGHT, Person, Player
from snake.save import records
from snake.ui import layout, sheets
from snake.ui.tiles import FIRST_LEVEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.app import App
    from snake.game.match import Match
    from snake.link.packets import Wire
    from snake.play.solo import Solo

_ONE_PERSON = b"\0"
_AUTOPILOT = b"\4"
_EASY = const(1)
_BOT = const(5)
_SMALL_CELLS = const(40)  # or more to a row
_DEMO_SPEED = const(6)
_PAD_CHORD_MS = const(80)
# Left and then right is an ordinary sidestep, so two buttons that turn must be closer to pause.
_TURNS_CHORD_MS = const(50)
_FRIEND_CHORD_MS = const(30)


def solo(app: "App") -> "Session | None":
    try:
        rules = _chosen_rules(app)
    except ValueError as error:
        app.go("notice", "Bad maze", str(error), "mode")
        return None
    if app.choices.values[MODE] == CAMPAIGN:
        rules.goal = 1  # each round sets its own
    return _begun(_alone(app, _contest(app, Game(rules), records.key_of(app.choices))))


def adventure(app: "App", level: int) -> Session:
    rules = load("save.packing").Reader(sheets.read(FIRST_LEVEL + level)).rules()
    keep("break", False)  # a level's twists and its rival need the room
    return _begun(_alone(app, _contest(app, Game(rules), records.key_of_level(level))))


def resume(app: "App") -> "Session | None":
    """A paused round has its own rules and record, whatever the options now say."""
    try:
        game, key = load("save.paused").unpack(app.store.get(PAUSED_KEY))
    except ValueError as error:
        app.store.put({PAUSED_KEY: b""})
        app.go("notice", "Paused round", f"It cannot go on: {error}.", "title")
        return None
    rules = game.rules
    key = key or records.key_of(load("levels.chosen").choices_of(rules, app.choices.maze_file))
    contest = _contest(app, game, key)
    display = app.screen.display
    if layout.fitting_cell(display.width, display.height, rules.width, rules.height):
        return _alone(app, contest)
    contest.give_up()
    message = f"It is too large for this screen. Its score of {game.score} has been counted."
    app.go("notice", "Paused round", message, "title")
    return None


def versus(app: "App") -> "Session | None":
    files = bot_files(app.store.get(BOTS_KEY))
    seats = [(app.choices.values[SEATS + n] or _BOT * bool(files[n]), files[n]) for n in range(4)]
    second = seats[0][0] or (0 if app.can_share else _EASY)
    seats = [(0, ""), (second, files[0])] + [seat for seat in seats[1:] if seat[0]]
    levels = bytes([level for level, _ in seats])
    try:
        match = _match(app, _chosen_rules(app, True), levels, app.seed())
    except ValueError as error:
        app.go("notice", "Bad maze", str(error), "versus")
        return None
    players: list[Player] = [_on_the_pad(app, 0)]
    players += [] if second else [_on_the_face_buttons(app)]
    players += _rivals(app, match, bytes([0 if level == _BOT else level for level in levels]))
    for seat, (level, file) in enumerate(seats):
        if level == _BOT:
            folder = load("levels.maze_folder")
            path, name = f"{folder.BOTS}/{file}", folder.title(file)
            players.append(load("players.bot").Bot(match.game.world, seat, path, name, clock))
    return _begun(Session(match, levels, players))


def linked(
    app: "App", game: "tuple[Rules, int, bytes]", wire: "Wire", match_id: int, seat: int, delay: int
) -> "Session | None":
    rules, seed, levels = game
    keep("break")
    lockstep = load("link.lockstep")
    load("link.session")
    devices = levels.count(_ONE_PERSON)
    link = lockstep.Lockstep(wire, match_id, seat, devices, STEP_MS[rules.speed - 1], delay)
    try:
        match = _match(app, rules, levels, seed)
    except ValueError:
        link.end(lockstep.NO_ROOM)
        trouble = load("breaks.link_trouble")
        trouble.hang_up(link)
        app.go("notice", "Link ended", trouble.ENDINGS[link.ended], "versus")
        return None
    print(f"snake: link seat={seat + 1} delay={delay}")
    players = [_on_the_pad(app, seat)] + _rivals(app, match, levels)
    return _begun(load("link.session").LinkedSession(match, levels, players, link))


def demo(app: "App") -> Session:
    """A plain game with large cells, whatever the options are. Nothing of it is saved."""
    display = app.screen.display
    width, height = layout.field_size(display.width, display.height, False)
    game = Game(Rules(width=width, height=height, speed=_DEMO_SPEED))
    module = load("players.autopilot")
    app.screen.release_room()  # one snake's sheet leaves enough of it for the pilot's maps
    pilot = module.Autopilot(game.world)
    session = _begun(Session(Contest(game, app.seed()), _AUTOPILOT, [pilot]))
    session.start(game.step_ms())
    return session


def _match(app: "App", rules: Rules, levels: bytes, seed: int) -> "Match":
    # All of the code first, or it would lie scattered over the blocks that are let go.
    if any(levels):
        load("players.rival")
    load("levels.seats")
    module = load("game.match")
    app.store.room = None  # a match needs it more
    _make_room(app, rules.width)
    return module.Match(rules, len(levels), seed)


def _begun(session: Session) -> Session:
    session.begin_round()
    return session


def _contest(app: "App", game: Game, key: int) -> "Solo":
    return load("play.solo").Solo(app, game, key)


def _alone(app: "App", contest: "Solo") -> Session:
    rules = contest.game.rules
    person = _on_the_pad(app, 0)
    if rules.puzzle:
        return load("play.puzzle").Puzzle(contest, person, UP not in person.ways)
    levels = bytes((0, rules.rival)) if rules.rival else _ONE_PERSON
    return Session(contest, levels, [person] + _rivals(app, contest, levels))


def _chosen_rules(app: "App", for_match: bool = False) -> Rules:
    display = app.screen.display
    size = layout.field_size(display.width, display.height, bool(app.choices.values[SMALL]))
    _make_room(app, size[0])
    read = getattr(load("levels.chosen"), "match_rules_of" if for_match else "rules_of")
    try:
        rules = read(app.choices, *size)
    except MemoryError:
        app.store.room = None  # a maze file may borrow it, until the field is laid
        keep("break")
        rules = read(app.choices, *size)
    if rules.level:
        keep("break", False)  # what read the maze
    return rules


def _make_room(app: "App", columns: int) -> None:
    """Small cells need small sheets, so the second block can go to their large grid."""
    if columns >= _SMALL_CELLS:
        app.screen.release_room(1)


def _on_the_pad(app: "App", seat: int) -> Person:
    if app.has_pad and not app.choices.values[TURNS]:
        ways, chord_ms = {way: way for way in (UP, RIGHT, DOWN, LEFT)}, _PAD_CHORD_MS
    else:
        ways, chord_ms = {LEFT: TURN_LEFT, RIGHT: TURN_RIGHT}, _TURNS_CHORD_MS
    return Person(seat, ways, 0 if app.yes == A else chord_ms)


def _on_the_face_buttons(app: "App") -> Player:
    pad = app.handheld.face_pad
    ways = {pad[way]: way for way in range(4)} if pad else {B: TURN_LEFT, A: TURN_RIGHT}
    return Person(1, ways, 0 if app.buttons.present >> START & 1 else _FRIEND_CHORD_MS)


def _rivals(app: "App", match: Contest, levels: bytes) -> "list[Player]":
    if not any(levels):
        return []
    keep("break", False)  # what read the rules makes room for them
    game = match.game
    module = load("players.rival")
    if game.rules.width >= _SMALL_CELLS:  # their maps of the field get what the sheet can spare
        app.screen.release_room()
        app.screen.claim_room(app.screen.display.width // game.rules.width)
    return [module.Rivals(game.world, levels, match.seed, game.rules.longer_wins)]
