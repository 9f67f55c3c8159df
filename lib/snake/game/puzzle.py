"""A puzzle: the snake moves only when it is told to, never into harm, and can take moves back."""

from micropython import const

from snake.engine import LEFT
from snake.game.session import CRASHED, CRASHED_MS, MOVING, Contest, Session
from snake.players.player import Person, Player

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.board.buttons import Buttons

_MOST_MOVES = const(600)
_NOTHING = const(-1)
UNDO = const(8)  # what a button can do, besides the ways of a Person
_FIRST_REPEAT_MS = const(300)
_REPEAT_MS = const(110)


class Puzzler(Person):
    """A person who may have a button for UNDO, and whose last press repeats while it is held."""

    def __init__(self, ways: "dict[int, int]", chord_ms: int, buttons: "Buttons") -> None:
        super().__init__(0, ways, chord_ms)
        self._buttons = buttons
        self._button = 0

    def press(self, session: Session, button: int, after_ms: int, held: int) -> int:
        self._button = button
        if self.ways[button] != UNDO:
            return super().press(session, button, after_ms, held)
        session.turn(0, UNDO)
        return _NOTHING

    def is_holding(self) -> bool:
        return self._buttons.held >> self._button & 1 == 1


class Puzzle(Session):
    """Going backwards undoes a move. With `by_turns`, left picks a way and right takes it.

    To undo, it puts the start back and makes all the moves but the last, so a move is one byte.
    """

    def __init__(self, contest: Contest, player: Player, by_turns: bool) -> None:
        super().__init__(contest, b"\0", [player])
        self.by_turns = by_turns
        self.refused = False
        self._wanted = _NOTHING
        self._chord_ms = player.chord_ms  # a press waits this long, in case it is half of a pause
        self._waited_ms = 0
        self._puzzler = player if isinstance(player, Puzzler) else None
        self._again = _NOTHING  # what holding the button repeats
        game = self.game
        moves = game.moves
        game.moves = bytearray(_MOST_MOVES)
        if game.world.snakes:  # it was paused
            count = min(len(moves), game.world.steps, _MOST_MOVES)
            game.moves[:count] = moves[:count]
            game.begin(game.seed)
            self._note_start()
            self._replay(count)

    def begin_round(self) -> None:
        super().begin_round()
        self._note_start()
        self.go_on()

    def go_on(self) -> None:
        self._wanted = self._again = _NOTHING
        self.start(0)  # nothing moves by itself, so there is no countdown

    def _note_start(self) -> None:
        world = self.world
        self.way = world.snakes[0].heading
        self._cells = bytes(world.grid.cells)
        self._counters = list(self.game.counters)
        self._numbers = [
            (owner, name, value)
            for owner in (self.game, world, world.random, world.snakes[0])
            for name, value in owner.__dict__.items()
            if isinstance(value, (int, bool))  # on a board, a bool is no int
        ]

    def last_turn(self, seat: int) -> int:
        return 0  # so that a turn to the left arrives as LEFT

    def turn(self, seat: int, direction: int) -> bool:
        self._wanted = direction
        self._waited_ms = 0
        return False  # nothing is queued for the eyes to show

    def poll(self, ms: int) -> bool:
        if self.phase != MOVING:
            return super().poll(ms)
        self.due_in = self.step_ms
        if not (self._puzzler and self._puzzler.is_holding()):
            self._again = _NOTHING
        way = self._wanted
        if way == self._again == _NOTHING:
            return False
        self._waited_ms += ms
        if self._waited_ms < (_FIRST_REPEAT_MS if way == _NOTHING else self._chord_ms):
            return False
        self._waited_ms = _FIRST_REPEAT_MS - _REPEAT_MS if way == _NOTHING else 0
        self._wanted = _NOTHING
        snake = self.world.snakes[0]
        snake.ate = self.refused = False
        if way == _NOTHING:
            way = self._again
        elif self.by_turns and way == LEFT:
            self.way = self.way + 1 & 3
            self._again = _NOTHING
            return True
        elif self.by_turns and way != UNDO:
            way = self.way
        # A held step back goes on undoing round corners, where its direction would be a move.
        if way == snake.heading ^ 2:
            way = UNDO
        self._go(way)
        self._again = _NOTHING if self.refused else way
        return True

    def _go(self, way: int) -> None:
        snake = self.world.snakes[0]
        steps = self.world.steps
        if way == UNDO:
            self.refused = not steps
            self._replay(steps - 1)
            self.way = snake.heading ^ 2 if steps > 1 else snake.heading
            return
        snake.turn(way)
        if steps == _MOST_MOVES or self.game.aim() or snake.waits:
            snake.forget_turns()
            self.refused = True
            return
        self.game.moves[steps] = way
        if not self._move():
            self._enter(CRASHED, CRASHED_MS)

    def _replay(self, count: int) -> None:
        game = self.game
        grid = self.world.grid
        for index in range(grid.size):
            if grid.cells[index] != self._cells[index]:
                grid.put(index, self._cells[index])
        for number in range(len(game.counters)):
            game.counters[number] = self._counters[number]
        for number in range(len(game.trail)):
            game.trail[number] = 0
        for owner, name, value in self._numbers:
            setattr(owner, name, value)
        snake = self.world.snakes[0]
        for step in range(count):
            snake.turn(game.moves[step] & 3)
            game.step()
        snake.ate = 0
