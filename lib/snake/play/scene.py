"""The one scene in which snakes move: solo, versus, over a link, and the demo."""

from micropython import const

from snake import loader
from snake.choices import ADVENTURE, SKIN, SMOOTH
from snake.device import clock, system
from snake.device.buttons import NONE, START, A
from snake.device.clock import JUMP_MS
from snake.game.session import CRASHED, MOVING, PAUSED, READY, RESULT
from snake.play.field import Field
from snake.players.player import Person
from snake.ui import layout
from snake.ui.scene import Scene
from snake.ui.tiles import ACCENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from snake.app import App
    from snake.motion.frames import Motion
    from snake.play.solo import Solo

# The module in breaks/ that shows each phase, and then each of a link's troubles.
_BREAKS = ("ready", "", "pause", "crash", "result", "link_trouble", "link_trouble")
_PAUSE_BUTTONS = (A, START)
_NOTHING = const(-1)
_BOUNCE_MS = const(200)  # A, this soon after the countdown appears, is half of a double tap
_AMPLE = const(32000)  # free bytes besides the held blocks; source also needs room to compile
_SPARE_BYTES = const(3072)  # the compiler needs them in one block
_PAUSE_AFTER_MS = const(60000)


class Play(Scene):
    """Shows its session's phase. Nothing allocates from `snake: play` until that changes.

    `kind` names the function in breaks/openings.py that makes the session.
    """

    def __init__(self, app: "App", kind: str, *arguments: object) -> None:
        super().__init__(app)
        self.session: Any = getattr(loader.load("breaks.openings"), kind)(app, *arguments)
        session = self.session
        if not session:
            return
        self.people = [player for player in session.players if isinstance(player, Person)]
        self.solo: Solo | None = session.contest if session.contest.is_solo else None
        self.linked = bool(session.link)
        app.screen.tint(session.game.rules.world)
        loader.keep("break", False)  # the field collects, to make room for its sheet
        self.field = self._lay_field()
        if self.solo:
            app.store.hold_room()
        self.panel: Scene | None = None  # what shows the phase, unless that is MOVING
        self.motion: Motion | None = None
        self.shown = _NOTHING
        self.shown_at = self._polled_at = clock.now()
        self._was_shared = False
        self._pauses_itself = self.people and not (self.linked or session.game.rules.puzzle)

    def _lay_field(self) -> Field:
        screen = self.app.screen
        game = self.session.game
        rules = game.rules
        display = screen.display
        cell = layout.fitting_cell(display.width, display.height, rules.width, rules.height)
        skins = bytes(range(len(self.session.levels)))
        if self.solo:
            own, rivals = self.app.choices.values[SKIN], rules.world or 1
            skins = bytes((own * (own != rivals), rivals) if rules.rival else (own,))
        seats = [each.seat for each in self.people]
        # A level's larger cells take 5 KB more, and too large a block if there are many skins.
        if cell > 12 and len(skins) + len(seats) <= 3 and system.free_memory() >= _AMPLE:
            try:
                spare = [0] * (_SPARE_BYTES // 4)
                field = Field(screen, game, cell, skins, seats)
                spare.clear()
                return field
            except MemoryError:
                spare = []  # what is free lies in pieces
        return Field(screen, game, min(cell, 12), skins, seats)

    def show(self) -> None:
        # A direction that was pressed while the game loaded leaves no need for a countdown.
        while self.session.phase == READY and (button := self.app.buttons.next_press()) != NONE:
            self._steer(button)
        self._show_phase()

    def leave(self, route: str, *arguments: object) -> None:
        """Close any link, and go to another scene."""
        if self.session.link:
            loader.load("breaks.link_trouble").hang_up(self.session.link)
        self.app.go(route, *arguments)

    def begin_round(self) -> None:
        """Lay out the next round, in the room that the panel took. Call it through `App.change`."""
        self.panel = None
        loader.keep("break", False)
        self.session.begin_round()
        self._show_phase()

    def rescue(self) -> None:
        self.panel = self.motion = None
        del self.field
        if self.session.link:
            self.leave("title")  # or the others would wait for this unit
        loader.keep("break")
        if self.solo and self.solo.is_unsaved:
            self.solo.save_result()
        elif self.solo and self.session.phase <= PAUSED:
            self.session.pause()
            self.solo.save_score({})  # first, since it needs next to no memory
            self.solo.keep()

    def wake(self) -> None:
        if not self.people:
            self.leave("title")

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
        if button in _PAUSE_BUTTONS and not (self.shown <= READY and is_bounce):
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
            if self.app.idle_ms >= _PAUSE_AFTER_MS and self._pauses_itself:
                session.pause()
        return min(rest, 1) if self.linked else rest

    def fill_bar(self) -> None:
        session = self.session
        bar = self.field.bar
        rules = session.game.rules
        if self.solo and (rules.par or rules.rival):
            bar.write_level(session.game, self.field.skins)
        elif self.solo:
            bar.write_score(session.game, self.solo.best, self.solo.lives)
        elif self.people:
            bar.write_wins(session.contest.wins, session.game.alarm)
        if rules.puzzle and session.by_turns:
            bar.write_way(session.way)

    def _follow(self) -> None:
        """Show the session's phase, if it has changed."""
        if (self.session.trouble or self.session.phase) != self.shown:
            self.app.change(self._show_phase)

    def _show_phase(self) -> None:
        phase = self.session.trouble or self.session.phase
        if phase != MOVING and not self.people:
            self.leave("title")
            return
        app = self.app
        app.sounds.hush()
        self.panel = self.motion = None
        self.steers = phase in (READY, MOVING, CRASHED) and bool(self.people)
        system.allow_reload(not self.people or (phase == RESULT and bool(self.solo)))
        if phase == READY:
            self.field.bar.blank()
        else:
            self.fill_bar()
        if phase != RESULT or self.shown != CRASHED:  # the result leaves the crash in view
            self.field.reveal()
        # The last phase's code goes. Collecting it can wait, if play is to begin at once.
        loader.keep("break", self.shown != _NOTHING and phase != MOVING)
        if self.solo and (self.solo.is_unsaved or phase == PAUSED):
            (self.solo.keep if phase == PAUSED else self.solo.save_result)()
            loader.keep("break", False)  # what saved it makes room for what shows it
        self.shown = phase
        # The simulator's window gives the second person other keys while this is on.
        is_shared = len(self.people) > 1 and phase <= MOVING
        if is_shared != self._was_shared:
            self._was_shared = is_shared
            print("snake: shared", "on" if is_shared else "off")
        if phase == MOVING:
            self._start_moving()
        else:
            name = _BREAKS[phase]
            if phase == RESULT and not (self.solo and self.solo.mode != ADVENTURE):
                name = "level_result" if self.solo else "scores"
            self.panel = panel = loader.load("breaks." + name).open_over(self)
            panel.show()
        self.shown_at = self._polled_at = clock.now()

    def _start_moving(self) -> None:
        app = self.app
        if not self.people:
            bar = self.field.bar
            words, x = ("Demo", bar.group.x + 2) if bar.folded else ("Demo: press any button", None)
            app.screen.text(words, bar.text_y, ACCENT, x)
        app.screen.send()
        session = self.session
        rules = session.game.rules
        best = self.solo.best if self.solo and not (rules.par or rules.rival) else -1
        loader.load("motion.glide")  # first, since from source it takes the most room to compile
        cues = loader.load("motion.cues").Cues(self.field, session, app.sounds, best)
        smooth = app.choices.values[SMOOTH] and not rules.puzzle
        self.motion = loader.load("motion.frames").Motion(self.field, session, cues, smooth)
        print("snake: play" if self.people else "snake: demo")
