"""The one scene in which snakes move: solo, versus, over a link, and the demo."""

from micropython import const

from snake import memory
from snake.board import clock, system
from snake.board.buttons import NONE, START, A
from snake.board.clock import JUMP_MS
from snake.game.rules import ADVENTURE, EXPEDITION, FIRST_NIGHT
from snake.game.session import CRASHED, MOVING, PAUSED, READY, RESULT
from snake.options import SKIN, SMOOTH
from snake.players.player import Person
from snake.save.store import PAUSED_KEY
from snake.scenes import Scene
from snake.scenes.play.field import Field
from snake.ui.tiles import ACCENT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from snake.app import App
    from snake.game.session import Session
    from snake.scenes.play.motion import Motion
    from snake.scenes.play.solo import Solo

_PAUSE_BUTTONS = (A, START)
_NOTHING = const(-1)
_BOUNCE_MS = const(200)  # A, this soon after the countdown appears, is half of a double tap
_PAUSE_AFTER_MS = const(60000)
_PAUSE_PUZZLE_AFTER_MS = const(175000)  # it can be thought about until the screen is to sleep


class Play(Scene):
    """Shows its session's phase. Nothing allocates from `snake: play` until that changes.

    `kind` says how it begins, and is a key of `sessions.KINDS`. What shows a phase is imported when
    that phase begins, since a board cannot hold the code of them all.
    """

    field: Field

    def __init__(self, app: "App", kind: str, *arguments: object) -> None:
        from snake.scenes.play.sessions import KINDS

        super().__init__(app)
        session: Any = KINDS[kind](app, *arguments)
        self.session = session
        self.solo: Solo | None = None
        if not session:
            return
        self.people = [player for player in session.players if isinstance(player, Person)]
        self.solo = session.contest if session.contest.is_solo else None
        self.linked = bool(session.link)
        rules = session.game.rules
        if (rules.par or rules.rival) and not (self.solo and self.solo.mode == EXPEDITION):
            from snake.scenes.play.level_bar import write_level

            self.write_level = write_level
        from snake.ui.themes import region_of

        is_night = self.solo and self.solo.mode == ADVENTURE and self.solo.number >= FIRST_NIGHT
        self.skin = app.options[SKIN]
        self.region = region_of(session.game.rules)
        app.screen.tint(self.region, bool(is_night))
        self.panel: Scene | None = None  # what shows the phase, unless that is MOVING
        self.motion: Motion | None = None
        self.shown = _NOTHING
        self.shown_at = self._polled_at = clock.now()
        self._was_shared = False
        self._rivals_left = False  # for a panel, and are seated again for the next countdown
        self._is_local = bool(self.people) and not self.linked  # so a pause of it is saved
        self.was_saved = True  # the last pause
        self.owns_pause = kind == "resume"  # the one in the save is of this round
        self._idle_ms = _PAUSE_PUZZLE_AFTER_MS if session.game.rules.puzzle else _PAUSE_AFTER_MS

    def show(self) -> None:
        self.app.next_phase(self._begin)

    def _begin(self) -> None:
        from snake.scenes.play.tileset import lay_field

        self.field = lay_field(self)
        self.shown_at = clock.now()
        # A direction that was pressed while the game loaded leaves no need for a countdown.
        while self.session.phase == READY and (button := self.app.buttons.next_press()) != NONE:
            self._steer(button)
        has_opponents = len(self.session.skills) > 1
        self.app.next_phase(self._seat_opponents if has_opponents else self.end_phase)

    def _seat_opponents(self) -> None:
        from snake.scenes.play import opponents

        if opponents.seat(self.app, self.session):
            self.app.next_phase(self.end_phase)

    def change_phase(self, then: "Callable[[], None]") -> None:
        """Take away what shows this phase, and then call `begin_round` or `give_up`."""
        self.panel = self.motion = None
        self.app.next_phase(then)

    def begin_round(self) -> None:
        self.session.begin_round()
        self.end_phase()

    def give_up(self, quits: bool) -> None:
        """Give up a paused round: for a new one, or to go back to where it was chosen."""
        # A function of the panel's would keep all of its code alive through the next phase.
        self.change_phase(lambda: self._give_up(quits))

    def _give_up(self, quits: bool) -> None:
        from snake.scenes.play import giving_up

        giving_up.give_up(self, quits)

    def _save_pause(self, session: "Session") -> None:
        """Save the round until it is paused again or ends."""
        try:
            from snake.save.paused import pack_session

            self.was_saved = self.app.store.put({PAUSED_KEY: pack_session(session)})
        except MemoryError:
            if session.contest.is_solo:
                raise  # the game frees the screen, saves in the reserved block, and restarts
            self.was_saved = False  # a match has no such block, so a restart could only lose it
        if self.was_saved:
            self.owns_pause = True
            self.app.unsaved.pop(PAUSED_KEY, None)

    def close(self) -> None:
        if self.linked and self.session:
            self.session.link.close()
        # The collector takes any old word on the stack for a pointer. Such a word must not keep
        # the whole round alive while the next scene loads.
        self.session = self.field = self.solo = self.panel = self.motion = None  # type: ignore[assignment]

    def save_on_crash(self) -> None:
        solo, session = self.solo, self.session
        self.close()
        if solo and solo.is_unsaved:
            solo.save_result()
        elif session and self._is_local and session.phase <= PAUSED:
            session.pause()
            if solo:
                solo.save_score({})  # first, since it needs next to no memory
            self._save_pause(session)

    def wake(self) -> None:
        if not self.people:
            self.app.go("title")

    def press(self, button: int) -> None:
        if not self.people:
            self.wake()
            return
        if self.panel and self.shown != READY:
            self.panel.press(button)
        else:
            self._steer(button)
        self._follow()

    def _steer(self, button: int) -> None:
        buttons = self.app.buttons
        for person in self.people:
            if button in person.ways:
                after_ms = abs(clock.between(person.pressed_at, buttons.pressed_at))
                person.pressed_at = buttons.pressed_at
                turn = person.press(self.session, button, after_ms, buttons.held)
                snake = self.session.world.snakes[person.seat]
                if snake.next_turn >= 0:
                    turn = snake.next_turn
                if turn >= 0 and (turn ^ snake.heading) & 1 and snake.alive:
                    self.field.draw_eyes(snake, turn)
                return
        is_bounce = clock.between(self.shown_at, buttons.pressed_at) < _BOUNCE_MS
        game = self.session.game  # a puzzle has no countdown
        has_begun = self.shown > READY and (game.world.steps or not game.rules.puzzle)
        if button in _PAUSE_BUTTONS and (has_begun or not is_bounce):
            self.session.pause()

    def tick(self, now: int) -> int:
        session = self.session
        ms = clock.between(self._polled_at, now)
        if not 0 <= ms < JUMP_MS:
            ms = 0
        self._polled_at = now
        stepped = session.poll(ms)
        if (session.trouble or session.phase) != self.shown:
            self._follow()
            return 0
        motion = self.motion
        if not motion:
            rest = self.panel.tick(now) if self.panel else 0
        elif stepped:
            motion.show_step()
            return 0
        else:
            rest = motion.tick(ms)
            if motion.has_news:
                motion.has_news = False
                self.fill_bar()
            if self.app.idle_ms >= self._idle_ms and self._is_local:
                session.pause()
        return min(rest, 1) if self.linked else rest

    def fill_bar(self) -> None:
        session = self.session
        bar = self.field.bar
        rules = session.game.rules
        if self.solo and self.solo.mode == EXPEDITION:
            session.contest.write_bar(self.field, session.game)
        elif self.solo and (rules.par or rules.rival):
            self.write_level(self.field, session.game)
        elif self.solo:
            bar.write_score(session.game, self.solo.best, self.solo.lives)
        elif self.people:
            bar.write_wins(session.contest.wins, session.game.alarm)
        if rules.puzzle and session.by_turns:
            bar.write_way(session.way)

    def _follow(self) -> None:
        """Show the session's phase, if it has changed."""
        if (self.session.trouble or self.session.phase) != self.shown:
            self.change_phase(self.end_phase)

    def end_phase(self) -> None:
        """Clear the last phase away, save what it has led to, and go on to show the next."""
        phase = self.session.trouble or self.session.phase
        if phase != MOVING and not self.people:
            self.app.go("title")
            return
        if self.shown == _NOTHING:
            memory.after_seating()
        if phase == READY and self._rivals_left:
            self._rivals_left = False
            memory.trade_field_block(self.session.world.grid.size)
            self._seat_opponents()
            return
        # Rivals leave for a result: their code and its code together are too much.
        # On a low heap, so it is with a match's pause.
        must_leave = self.solo.is_unsaved if self.solo else phase == RESULT
        if phase == PAUSED and not (self.solo or self.linked):
            must_leave = memory.is_low("round")
        bots = [player for player in self.session.players if player.name]  # the scores tell of them
        if must_leave and len(self.session.players) > len(self.people + bots):
            self.session.players = self.people + bots
            self._rivals_left = True
        self.steers = phase in (READY, MOVING, CRASHED) and bool(self.people)
        system.allow_reload(not self.people or (phase == RESULT and bool(self.solo)))
        if phase == PAUSED and self._is_local:  # first, as the power may go next
            self._save_pause(self.session)
        if phase == READY:
            self.field.bar.blank()
        else:
            self.fill_bar()
        if phase != RESULT or self.shown != CRASHED:  # the result leaves the crash in view
            self.field.reveal()
        if self.solo and self.solo.is_unsaved:
            self.solo.save_result()
        elif phase == CRASHED and self.owns_pause:
            from snake.scenes.play import giving_up

            giving_up.forget(self)
        # In a pass of its own: saving's code must go first, and a board's stack is small.
        self.app.next_phase(self._show_phase)

    def _show_phase(self) -> None:
        memory.before_showing()
        self.shown = phase = self.session.trouble or self.session.phase
        # The simulator's window gives the second person other keys while this is on.
        is_shared = len(self.people) > 1 and phase <= MOVING
        if is_shared != self._was_shared:
            self._was_shared = is_shared
            print("snake: shared", "on" if is_shared else "off")
        if phase == MOVING:
            self._start_moving()
        elif phase == RESULT and self.solo and self.solo.onward:
            self.app.go(*self.solo.onward)
        elif self.linked and self.session.link.ended:
            from snake.scenes.play.link_trouble import notice_of

            self.app.go(*notice_of(self.session.link.ended))
        else:
            self.panel = self._panel_for(phase)(self)
            self.panel.show()
        self.shown_at = self._polled_at = clock.now()

    def _panel_for(self, phase: int) -> "Callable[[Play], Scene]":
        if phase == READY:
            from snake.scenes.play.countdown import Countdown

            return Countdown
        if phase == CRASHED:
            from snake.scenes.play.crash import Crash

            return Crash
        from snake.ui import menu  # noqa: F401 (the longest file first)

        if phase == PAUSED:
            from snake.scenes.play.panel import Pause

            return Pause
        if phase == RESULT and self.solo and self.solo.mode == ADVENTURE:
            from snake.scenes.play.level_result import LevelResult

            return LevelResult
        if phase == RESULT and self.solo and self.solo.mode == EXPEDITION:
            from snake.scenes.play.panel import RoomLost

            return RoomLost
        if phase == RESULT and self.solo:
            from snake.scenes.play.result import Result

            return Result
        if phase == RESULT:
            from snake.scenes.play.scores import Scores

            return Scores
        from snake.scenes.play.link_trouble import Waiting

        return Waiting

    def _start_moving(self) -> None:
        from snake.scenes.play import cues, motion  # the longer file first

        app = self.app
        if self.people:
            app.has_played = True
        else:
            bar = self.field.bar
            words, x = ("Demo", bar.group.x + 2) if bar.folded else ("Demo: press any button", None)
            app.screen.text(words, max(bar.text_y, app.screen.font.rise), ACCENT, x)
        app.screen.send()
        session = self.session
        rules = session.game.rules
        best = self.solo.best if self.solo and not (rules.par or rules.rival) else -1
        smooth = bool(app.options[SMOOTH]) and not rules.puzzle
        self.motion = motion.Motion(
            self.field, session, cues.Cues(self.field, session, app.sounds, best), smooth
        )
        print("snake: play" if self.people else "snake: demo")
