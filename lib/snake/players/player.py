"""What a session asks of whoever steers, and the player who does it with buttons."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.game.session import Session

# What a button can do, besides the four directions. As with those, `way ^ 2` is the opposite.
TURN_RIGHT = const(5)
TURN_LEFT = const(7)
_NO_WAY = const(-1)


class Player:
    """Only `restart` may allocate, unless the player is a user's bot."""

    name = fault = ""  # a bot's, and why it has lost this round

    chord_ms = 0

    def restart(self) -> None:
        """Take in a round that has just been laid out."""

    def think(self) -> bool:
        """Do one slice of the thinking for the coming step, and return whether it is all done."""
        return True

    def steer(self) -> None:
        """Finish thinking, and turn. The step is made next."""


class Person(Player):
    """`ways` maps each of a person's buttons to a direction, TURN_LEFT or TURN_RIGHT.

    With no button to spare for it, two opposite ways within `chord_ms` of each other pause.
    """

    def __init__(self, seat: int, ways: "dict[int, int]", chord_ms: int = 0) -> None:
        self.seat = seat
        self.ways = ways
        self.chord_ms = chord_ms
        self.pressed_at = 0  # for the caller, who has the clock
        self._last_way = self._refused = _NO_WAY

    def press(self, session: "Session", button: int, after_ms: int, held: int) -> int:
        """Act on one of `ways`, this long after the last. Return the new direction, or -1."""
        way = self.ways[button]
        is_chord = False
        if self.chord_ms and after_ms <= self.chord_ms and way ^ 2 == self._last_way:
            for other in self.ways:
                is_chord = is_chord or (self.ways[other] == way ^ 2 and held >> other & 1 == 1)
        self._last_way = way
        if is_chord:
            session.pause()
            return _NO_WAY
        direction = way if way < TURN_RIGHT else session.last_turn(self.seat) + way & 3
        if not session.turn(self.seat, direction):
            self._refused = direction
            return _NO_WAY
        # Keys that close in one scan arrive in pin order, which may put a U-turn's end first.
        if self._refused != _NO_WAY and not after_ms:
            session.turn(self.seat, self._refused)
        self._refused = _NO_WAY
        return direction
