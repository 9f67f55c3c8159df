"""The pause. A solo round is saved, so that it is still there after power-off."""

from snake.breaks.panel import Panel
from snake.choices import ADVENTURE, CAMPAIGN
from snake.device.buttons import B
from snake.game.session import RESULT
from snake.ui.tiles import ACCENT, ALERT, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.play.scene import Play


class Pause(Panel):
    """A score that is given up still counts for the record. Over a link, anybody may resume."""

    announcement = "pause"

    def __init__(self, play: "Play") -> None:
        super().__init__(play)
        session = self.session
        self.guarded = play.linked
        self.costs_a_life = bool(play.solo and play.solo.mode == CAMPAIGN)
        lines = [("Paused", ACCENT)]
        rows: tuple = (
            ("Resume", "play", session.go_on),
            ("Restart", "again", self._restart),
            ("Quit", "home", self._quit),
        )
        if play.linked:
            seat = session.paused_by
            lines.append(("by you" if seat == session.link.seat else f"by P{seat + 1}", QUIET))
            rows = rows[0], ("Leave", "home", self._quit)
        self.draw(lines, rows, 30 if self.costs_a_life else 0)

    def value(self, row: tuple) -> "tuple[str, int]":
        return "-1 life" if self.costs_a_life and row is self.rows[1] else "", ALERT

    def back(self) -> None:
        if self.app.no == B:  # left, on a unit with no B, is too close to steering
            self.session.go_on()

    def _restart(self) -> None:
        contest = self.session.contest
        if self.costs_a_life:
            contest.save_result()
            if not contest.lives:
                self.session.phase = RESULT
                return
        else:
            contest.give_up()
        self.play_on()

    def _quit(self) -> None:
        self.session.contest.give_up()
        solo = self.play.solo
        if solo and solo.mode == ADVENTURE:
            self.play.leave("map", solo.level)
        else:
            self.play.leave("title" if solo else "versus")


open_over = Pause
