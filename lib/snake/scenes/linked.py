"""A match over the link. It is one scene throughout, so that the link is always polled."""

from micropython import const

from snake.hardware import clock
from snake.hardware.buttons import LEFT, START, A, B
from snake.link.session import CRASHED, MOVING, PAUSED, READY, SCORES, Session
from snake.scenes.scene import Scene
from snake.ui import layout, match_view, sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.app import App
    from snake.link.packets import Wire
    from snake.link.terms import Terms

_WAITING = const(-1)
_UNSHOWN = const(-2)


class Linked(Scene):
    """Shows the session's phase. Nothing allocates from `snake: play` until that changes."""

    steers = True
    keeps = ("snake.link", "snake.link.lockstep", "snake.modes.match")

    def __init__(self, app: "App", wire: "Wire", match_id: int, seat: int, terms: "Terms") -> None:
        super().__init__(app)
        display = app.handheld.display
        width, height = layout.field_size(display.width, display.height, False)
        cell = layout.cell_size(display.width, terms.width > width or terms.height > height)
        self.field = app.field("match", (terms.width, terms.height), cell)
        self.session = Session(wire, match_id, seat, terms, self.field.world)
        self.panel: Scene | None = None  # the menu over the field, in a break
        self.shown = _UNSHOWN
        self.living = 0
        self.alarmed = False
        self.polled_at = clock.now()
        self.announcement = f"link seat={seat + 1} delay={terms.delay_ms}"

    def press(self, button: int) -> None:
        app = self.app
        if self.panel:
            confirms = button == app.yes or button >= START
            self.panel.press(A if confirms else B if button == app.no else button)
            self.field.send()
        elif button <= LEFT and (app.yes == A or not app.chord(button ^ 2)):
            self.session.steer(button)
        elif button <= A or button == START:
            self.session.pause()

    def tick(self, now: int) -> int:
        session = self.session
        ticked = session.poll(clock.between(self.polled_at, now))
        self.polled_at = now
        view = _WAITING if session.waiting else session.phase
        if session.link.ended:
            from snake.scenes.linked_breaks import explain_end

            explain_end(self.app, session.link)
        elif view != self.shown:
            self.shown = view
            self._show(view)
        elif not ticked:
            self.field.bar.draw_one()
        elif self.panel:
            self.panel.tick(now)
        elif view == MOVING:
            self._draw_step()
        return 1

    def _show(self, view: int) -> None:
        app = self.app
        session = self.session
        self.panel = None
        app.sounds.hush()
        if view == READY:
            match_view.show_ready(self.field, session.match, {session.link.seat: "You"})
            app.tidy()
            print("snake: link ready")
            return
        match_view.show_play(self.field, session.match)
        if view == MOVING:
            self.living = 0
            self.alarmed = session.match.sudden_death
            print("snake: play")
            return
        from snake.scenes import linked_breaks as breaks
        from snake.ui.match_table import show_crashes

        if view in (CRASHED, SCORES):
            show_crashes(self.field, session.match)
        if view == CRASHED:
            app.sounds.play(sounds.DEATH)
        else:
            kind = {PAUSED: breaks.Pause, SCORES: breaks.Scores, _WAITING: breaks.Waiting}[view]
            self.panel = kind(app, self.field, session)

    def _draw_step(self) -> None:
        match = self.session.match
        self.field.draw_step()
        living = 0
        for snake in match.world.snakes:
            living += snake.alive
        if living < self.living:
            self.app.sounds.play(sounds.DEATH)
        elif match.world.snakes[self.session.link.seat].ate:
            self.app.sounds.play(sounds.EAT)
        self.living = living
        if match.sudden_death and not self.alarmed:
            self.alarmed = True
            self.app.sounds.play(sounds.EFFECT)
            match_view.fill_bar(self.field, match)
