"""Sharing the time between two steps among gliding frames, the rivals' thinking and the rest."""

from micropython import const

from snake.engine import Snake
from snake.game.session import Session
from snake.scenes.play.cues import Cues
from snake.scenes.play.field import Field

_FRAME_MS = const(17)
_GLIDE_MS = const(5)  # the longest that one snake's frame takes
_BAR_MS = const(6)  # the longest that a piece of the bar takes
_POP_UP_MS = const(12)
_RIVAL_MS = const(25)  # a first guess at a rival's share of a step
_MORE_SLICES = const(2)  # in one call, or four Hard rivals would lose their time to the loop
_LONGEST_REST_MS = const(4)


def _glide(field: Field, snakes: "list[Snake]") -> None:
    try:
        from snake.scenes.play.glide import start_gliding
    except MemoryError:  # as compiling it can in a crowded match, which is better played without
        print("snake: short of memory")
    else:
        start_gliding(field, snakes)


class Motion:
    """Does one small piece of work a call, so that buttons and the link are never kept waiting."""

    def __init__(self, field: Field, session: Session, cues: Cues, smooth: bool) -> None:
        self.cues = cues
        self.has_news = self._is_new = False  # the first is for the caller to write in the bar
        self.field = field
        self.session = session
        seats = [seat for seat, snake in enumerate(session.world.snakes) if snake.alive]
        people = [seat for seat in seats if not session.skills[seat]]
        # Rivals glide all together or not at all, and a larger cell takes longer to send.
        all_can_glide = len(seats) <= (2 if field.cell > 8 else 3)
        if smooth:
            _glide(field, [session.world.snakes[s] for s in (seats if all_can_glide else people)])
        self._frame_ms = _FRAME_MS
        self._frame_at = 1 << 20  # ms into the step; nothing glides before the first
        self._travelled = 0
        self._undrawn = 0  # glides still to draw in this frame
        # What the step and the thinking take comes first; frames share what is left.
        self._needed_ms = _RIVAL_MS * (len(seats) - len(people))
        self._worked_ms = 0
        self._was_working = False

    def show_step(self) -> None:
        """Put the step just made on the screen, and leave all else that it brings to `tick`."""
        self.field.draw_step()
        self._is_new = True
        glides = self.field.glides
        if glides:
            self._begin_frame(0)
            self._undrawn -= 1
            glides[-1].draw_frame(self._travelled)

    def tick(self, ms: int) -> int:
        """Carry on `ms` after the last call, and return how long the loop may sleep."""
        session = self.session
        glides = self.field.glides
        if self._is_new:
            self._is_new = False
            self._plan_frames(ms)
            self.has_news = self.cues.after_step()
            return 0
        if self._was_working:
            self._worked_ms += ms
        self._was_working = False
        self.cues.age_ms += ms
        left = session.due_in
        elapsed = session.step_ms - left
        if glides and left >= _GLIDE_MS:
            if elapsed >= self._frame_at and not self._undrawn:
                self._begin_frame(elapsed)
            if self._undrawn:
                self._undrawn -= 1
                glides[self._undrawn].draw_frame(self._travelled)
                return 0
        if not session.think():
            for _ in range(_MORE_SLICES):
                session.think()
            self._was_working = True
            return 0
        if left >= _BAR_MS and self.field.bar.draw_one():
            return 0
        if left >= _POP_UP_MS and self.cues.draw_one():
            return 0
        return max(1, min(_LONGEST_REST_MS, self._frame_at - elapsed, left - 1))

    def _plan_frames(self, step_took_ms: int) -> None:
        step_ms = self.session.step_ms
        if self._was_working:  # the step came before the thinking was done
            self._worked_ms = step_ms
        self._needed_ms = max(self._worked_ms, self._needed_ms * 15 // 16)
        spare_ms = self.session.due_in + step_took_ms - self._needed_ms  # less, if it began late
        frames = spare_ms // ((_GLIDE_MS + 1) * len(self.field.glides) or 1)
        self._frame_ms = max(_FRAME_MS, step_ms // max(1, frames))
        self._worked_ms = step_took_ms
        self._was_working = False

    def _begin_frame(self, elapsed: int) -> None:
        # Each frame shows where the snake will be at the next, so a step is seen at once.
        step_ms = self.session.step_ms
        self._undrawn = len(self.field.glides)
        self._frame_at = shown = (elapsed // self._frame_ms + 1) * self._frame_ms
        if shown > step_ms - _GLIDE_MS * self._undrawn:
            self._frame_at = shown = step_ms
        self._travelled = self.field.cell * shown // step_ms
