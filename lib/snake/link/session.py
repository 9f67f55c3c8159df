"""The phases of a linked match, from "get ready" to the rematch.

Pausing and moving on are inputs like turns, and ticks go on under every screen. So the phase, like
the field, follows from the inputs alone and is the same on every device.
"""

from micropython import const

from snake.game.match import Match
from snake.game.rules import STEP_MS
from snake.game.session import (
    CRASHED,
    CRASHED_MS,
    MOVING,
    PAUSED,
    READY,
    READY_MS,
    RESULT,
    Session,
)
from snake.link.lockstep import WAITING_MS, Lockstep
from snake.link.packets import checksum, mix

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.players.player import Player

# Values of `trouble`. They follow on from the phases.
WAITING = const(5)  # for another device, and for long enough to say so
ENDED = const(6)

# Inputs. A turn is its direction + 1.
_PAUSE = const(5)
_GO = const(6)
_HOLD = const(7)


class LinkedSession(Session):
    """One device's side of a match. This device steers `world.snakes[link.seat]`."""

    link: Lockstep

    def __init__(
        self, match: Match, skills: bytes, players: "list[Player]", link: Lockstep
    ) -> None:
        super().__init__(match, skills, players)
        self.link = link
        self.devices = len(link.sealed)
        self.step_ms = link.step_ms
        self.ticks_left = 0  # of READY or CRASHED
        self.paused_by = 0
        self.agreed = 0  # in RESULT, a bit for each seat that wants to go on
        self.state_hash = 0

    def begin_round(self) -> None:
        super().begin_round()
        grid = self.world.grid
        self.state_hash = mix(self.state_hash, checksum(grid.cells, grid.size))
        self.agreed = 0

    def turn(self, seat: int, direction: int) -> bool:
        link = self.link
        if self.phase > MOVING or self.trouble or link.queued > 7:
            return False
        if not (direction ^ self.last_turn(seat)) & 1:
            return False
        link.push(direction + 1)
        return True

    def last_turn(self, seat: int) -> int:
        link = self.link
        last = self.world.snakes[seat].last_turn()
        # Turns that are on their way count as made.
        sealed = link.sealed[seat]
        for tick in range(link.tick, sealed + 1):
            value = link.input_at(seat, tick) if tick < sealed else link.queued
            if 0 < value < _PAUSE:
                last = value - 1
        return last

    def pause(self) -> None:
        if self.phase <= MOVING:
            self.link.push(_PAUSE)

    def go_on(self) -> None:
        """Resume after anybody's pause, or agree to the next round or a rematch."""
        if self.phase in (PAUSED, RESULT) and not self.trouble:
            self.link.push(_GO)

    def poll(self, ms: int) -> bool:
        link = self.link
        stepped = False
        if link.poll(ms):
            self.trouble = 0
            stepped = self._tick()
            link.advance(self.state_hash)
        elif link.ended:
            self.trouble = ENDED
        elif link.due_in < -WAITING_MS and not self.trouble:
            self.trouble = WAITING
            if self.phase <= MOVING:
                link.queued = _HOLD  # so that play comes back with a "get ready"
        self.step_ms = link.step_ms
        self.due_in = link.due_in + max(0, self.ticks_left - 1) * link.step_ms
        return stepped

    def _enter(self, phase: int, lasts_ms: int) -> None:
        self.phase = phase
        self.due_in = lasts_ms
        self.ticks_left = lasts_ms // self.link.step_ms

    def _tick(self) -> bool:
        link = self.link
        for seat in range(self.devices):
            value = link.input_at(seat, link.tick)
            if value:
                self.state_hash = mix(self.state_hash, seat << 3 | value)
                self._obey(seat, value)
        steps = self.phase == MOVING
        if steps:
            self._step()
        elif self.phase == RESULT and self.agreed + 1 == 1 << self.devices:
            self.begin_round()
        elif self.ticks_left:
            self.ticks_left -= 1
            if not self.ticks_left:
                self.phase = MOVING if self.phase == READY else RESULT
        total = mix(self.state_hash, self.world.random.first << 3 | self.phase)
        for snake in self.world.snakes:
            total = mix(total, snake.head << 9 | (snake.length & 255) << 1 | snake.alive)
        total = mix(total, sum(self.game.counters))
        self.state_hash = mix(total, self.world.grid.free)
        return steps

    def _obey(self, seat: int, value: int) -> None:
        phase = self.phase
        if value < _PAUSE:
            if phase < CRASHED:  # in a pause, it was pressed before its player could know
                self.world.snakes[seat].turn(value - 1)
        elif value == _PAUSE and phase <= MOVING:
            self._enter(PAUSED, 0)
            self.paused_by = seat
        elif (value == _GO and phase == PAUSED) or (value == _HOLD and phase <= MOVING):
            self._enter(READY, READY_MS)
        elif value == _GO and phase == RESULT:
            self.agreed |= 1 << seat

    def _step(self) -> None:
        link = self.link
        self._aim()
        if not self._move():
            link.step_ms = self.game.step_ms()
            # After 2 * ahead more ticks, every device's hash of this one has been checked.
            self._enter(CRASHED, max(CRASHED_MS, 2 * link.ahead * link.step_ms))
        elif self._watched:
            link.step_ms = STEP_MS[-1]  # nobody wants to watch only rivals for long
