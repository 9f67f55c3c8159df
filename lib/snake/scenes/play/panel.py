"""A menu in a box over the field, and the plainest of them: a pause, and a room that is lost."""

from micropython import const

from snake.board import clock
from snake.board.buttons import B
from snake.ui.layout import SIDE_BAR
from snake.ui.menu import TWO_BUTTON_HINT, Menu, Row
from snake.ui.tiles import ACCENT, ALERT, QUIET

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from snake.scenes.play.scene import Play

_MASH_MS = const(300)
_BAR = const(12)
_PADDING = const(4)
_COST = "-1 life"


class Panel(Menu):
    """`lines` are (words, ink)."""

    guarded = True  # it can open in the middle of steering, so the first presses are ignored

    def __init__(self, play: "Play") -> None:
        super().__init__(play.app)
        self.play = play
        self.session = play.session

    def draw(
        self, lines: "list[tuple[str, int]]", rows: "Sequence[Row]", extra_width: int = 0
    ) -> int:
        """Show the box on the half of the field away from this unit's snake. Return its first y."""
        screen = self.app.screen
        measure = screen.font.measure
        menu_width = self.width_of(rows) + extra_width
        pitch = screen.font.pitch
        frame = 2 * _PADDING if pitch == 10 else _PADDING  # a taller script brings its own air
        most = (screen.height - frame) // pitch
        lines = lines[: most - 1]
        hints = [] if self.app.has_pad or len(lines) > most - 3 else [TWO_BUTTON_HINT]
        texts = [line[0] for line in lines] + hints
        width = max([menu_width] + [measure(words) for words in texts]) + 3 * _PADDING
        width = min(width, screen.width)
        in_view = min(len(rows), most - len(texts))
        height = pitch * (len(texts) + in_view) + frame
        head = self.session.world.snakes[self.play.people[0].seat].head
        middle = (screen.height + _BAR) // 2
        is_high = self.play.field.y(head) < middle * screen.zoom
        top = y = self.draw_box(width, height, middle + 6 if is_high else middle - 6 - height)
        for words, ink in lines:
            screen.text(words, y, ink, self.middle - measure(words) // 2)
            y += pitch
        self.draw_rows(rows, y + 2, menu_width, in_view, self.middle - menu_width // 2)
        for hint in hints:
            screen.text(hint, y + 2 + pitch * in_view, QUIET, self.middle - measure(hint) // 2)
        return top

    def draw_box(self, width: int, height: int, y: int) -> int:
        """Add a box across the field's `middle`, as near to y as fits. Return its first y."""
        screen = self.app.screen
        y = max(0, min(max(_BAR, y), screen.height - height))
        self.middle = max(screen.width - SIDE_BAR * screen.is_low, width) // 2
        screen.overlay.append(screen.box(self.middle - width // 2, y, width, height, QUIET))
        return y + (_PADDING if screen.font.pitch == 10 else 1 + screen.font.rise)

    def press(self, button: int) -> None:
        since = clock.between(self.play.shown_at, self.app.buttons.pressed_at)
        # The lower bound lets through a press that comes days later, when the ticks have wrapped.
        if not (self.guarded and -60000 < since < _MASH_MS):
            super().press(button)

    def play_on(self) -> None:
        """Go on to another round or, over a link, agree to."""
        if self.play.linked:
            self.session.go_on()
        else:
            self.play.change_phase(self.play.begin_round)


class Pause(Panel):
    """A score that is given up still counts for the record. Over a link, anybody may resume."""

    announcement = "pause"

    def __init__(self, play: "Play") -> None:
        super().__init__(play)
        session = self.session
        self.guarded = play.linked
        self.costs_a_life = bool(play.solo and play.solo.lives)
        lines = [("Paused", ACCENT) if play.was_saved else ("Paused, not saved", ALERT)]
        rows: tuple[Row, ...] = (
            Row("Resume", "play", action=session.go_on),
            Row("Restart", "again", action=lambda: play.give_up(False)),
            Row("Quit", "home", action=lambda: play.give_up(True)),
        )
        if play.linked:
            seat = session.paused_by
            lines.append(("by you" if seat == session.link.seat else f"by P{seat + 1}", QUIET))
            rows = rows[0], Row("Leave", "home", action=lambda: play.give_up(True))
        self.draw(lines, rows, max(30, self.app.screen.font.measure(_COST) + 4) * self.costs_a_life)

    def value(self, row: Row) -> "tuple[str, int]":
        is_free = row is self.rows[0] or (row is self.rows[-1] and self.session.game.rules.arrival)
        return _COST if self.costs_a_life and not is_free else "", ALERT

    def back(self) -> None:
        if self.app.no == B:  # left, on a unit with no B, is too close to steering
            self.session.go_on()


class RoomLost(Panel):
    """An expedition's room is lost, and the run is not."""

    announcement = "room lost"

    def __init__(self, play: "Play") -> None:
        super().__init__(play)
        lives = self.session.contest.lives
        rows = Row("Retry", "again", "offer"), Row("Menu", "home", "title")
        self.draw([("Last life!" if lives == 1 else f"{lives} lives left", ALERT)], rows)

    def back(self) -> None:
        self.app.go("title")
