"""The phases of play on one handheld. It has no clock: `poll` is told what time has passed."""

from micropython import const

from snake.engine import PLAYING
from snake.game.game import Game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from snake.link.lockstep import Lockstep
    from snake.players.player import Player

READY = const(0)
MOVING = const(1)
PAUSED = const(2)
CRASHED = const(3)  # or won: the round is over, but its result is not to be shown yet
RESULT = const(4)

READY_MS = const(3000)
CRASHED_MS = const(700)
_GRACE_MS = const(100)
_STALL_MS = const(16)
# Once only rivals are left, they are watched for a while and then hurried.
_WATCH_STEPS = const(40)
_HURRY_MS = const(20)

listeners: "list[Callable[[Session], None]]" = []  # each is called just before every step


class Contest:
    """What the rounds of a session count for. This one, the demo's, counts them for nothing."""

    is_solo = False

    def __init__(self, game: Game, seed: int) -> None:
        self.game = game
        self.seed = seed

    def begin_round(self) -> None:
        """Lay out the next round."""
        self.game.begin(self.seed)

    def end_round(self) -> None:
        """Count the round that has just been won or lost."""

    def give_up(self) -> None:
        """Count a round that is left unfinished."""


class Session:
    """`skills` says who steers each snake: 0 is a person. `players` do the steering."""

    link: "Lockstep | None" = None
    trouble = 0  # a link's reason not to go on

    def __init__(self, contest: Contest, skills: bytes, players: "list[Player]") -> None:
        self.contest = contest
        self.game = contest.game
        self.world = contest.game.world
        self.skills = skills
        self.players = players
        self.bot_files = [""] * len(skills)  # for each seat that is a bot's
        self.rivals_seed = contest.seed
        self.phase = PAUSED
        self.step_ms = 0
        self.due_in = 0  # milliseconds to the next step, or to the end of READY or CRASHED
        self._in_grace = False
        self._watched = 0

    def begin_round(self) -> None:
        """Lay out the next round, and count down to it."""
        self.contest.begin_round()
        self._watched = 0
        for player in self.players:
            player.restart()
        self._enter(READY, READY_MS)

    def turn(self, seat: int, direction: int) -> bool:
        """Queue a person's turn, and return whether it was accepted."""
        snake = self.world.snakes[seat]
        if self.phase == READY and len(self.skills) == 1:
            self.start(0)
        elif self._in_grace and self.game.aim():
            snake.forget_turns()  # a queued turn may be the very one that is fatal
        elif self._watched > 4:  # not the presses that came too late to save it
            self._watched = _WATCH_STEPS
        return snake.alive and snake.turn(direction)

    def last_turn(self, seat: int) -> int:
        """Return the way that a snake will head once every turn asked for is made."""
        return self.world.snakes[seat].last_turn()

    def start(self, in_ms: int) -> None:
        """End the countdown, and make the first step this much later."""
        self._in_grace = False
        self.step_ms = self.game.step_ms()
        self._enter(MOVING, in_ms)

    def pause(self) -> None:
        if self.phase <= MOVING:
            for snake in self.world.snakes:
                snake.forget_turns()
            self.phase = PAUSED

    def go_on(self) -> None:
        """Resume after a pause."""
        self._enter(READY, READY_MS)

    def think(self) -> bool:
        """Do one slice of the thinking for the coming step, and return whether it is all done."""
        for player in self.players:
            if not player.think():
                return False
        return True

    def poll(self, ms: int) -> bool:
        """Let `ms` pass, and return whether the snakes made a step."""
        self.due_in -= ms
        if self.due_in > 0:
            return False
        if self.phase == MOVING:
            return self._step_if_fair()
        if self.phase == READY:
            self.start(self.game.step_ms())
        else:
            self._enter(RESULT if self.phase == CRASHED else self.phase, 0)
        return False

    def _enter(self, phase: int, lasts_ms: int) -> None:
        self.phase = phase
        self.due_in = lasts_ms

    def _step_if_fair(self) -> bool:
        # There is no grace in a match: it would hold up the other snakes.
        if self._aim() and len(self.skills) == 1:
            if not self._in_grace:
                self._in_grace = True
                self.due_in = 0
            if self.due_in > -_GRACE_MS:
                return False
        self._in_grace = False
        if self._move():
            self.step_ms = _HURRY_MS if self._watched > _WATCH_STEPS else self.game.step_ms()
            # Counting from when it was due keeps the pace from drifting. After a stall, counting
            # from now keeps the snake from racing to catch up.
            self.due_in = self.step_ms + (self.due_in if self.due_in >= -_STALL_MS else 0)
        else:
            self._enter(CRASHED, CRASHED_MS)
        return True

    def _aim(self) -> int:
        for player in self.players:
            player.steer()
        return self.game.aim()

    def _move(self) -> bool:
        """Make the step that `_aim` has worked out, and return whether the round goes on."""
        for listener in listeners:
            listener(self)
        self.game.move()
        if self.world.result != PLAYING:
            self.contest.end_round()
            return False
        if self.game.rules.match:
            for seat in range(len(self.skills)):
                if not self.skills[seat] and self.world.snakes[seat].alive:
                    return True
            self._watched += 1
        return True
