"""A link that is waiting for the others, or has ended."""

from micropython import const

from snake.link.lockstep import GONE, LEFT, MISMATCH, NO_ROOM
from snake.scenes.play.panel import Panel
from snake.ui.menu import Row
from snake.ui.tiles import ACCENT, QUIET

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.scenes.play.scene import Play

ENDINGS = {
    LEFT: "A player has left.",
    GONE: "A player is gone, or a cable is out.",
    MISMATCH: "The games went out of step, so nobody wins.",
    NO_ROOM: "The maze has no room for this many snakes.",
}


def notice_of(ending: int) -> tuple:
    """Return the route to the notice that says why a link has ended."""
    return "notice", "Link ended", ENDINGS[ending], "versus"


class Waiting(Panel):
    """It goes by itself when the others are heard again."""

    announcement = "link waiting"

    def __init__(self, play: "Play") -> None:
        super().__init__(play)
        rows = Row("Wait", "clock", action=self.session.go_on), Row("Leave", "home", "versus")
        self.draw([("Waiting...", ACCENT), ("Check the cable", QUIET)], rows)
