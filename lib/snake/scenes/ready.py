"""The "get ready" before a solo snake moves."""

from micropython import const

from snake.hardware import clock
from snake.ui.tiles import ACCENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.app import App
    from snake.scenes.play import Round

_READY_MS = const(700)


def get_ready(app: "App", game: "Round") -> None:
    """Show the round and go on to play it. The campaign also names the maze and the goal."""
    game.fill_bar()
    game.field.reveal()
    screen = app.screen
    solo = game.solo
    rules = solo.rules
    head = game.field.y(solo.world.snakes[0].head)
    y = screen.panel(88, 25, head) if rules.goal else screen.panel(56, 15, head)
    screen.text("Get ready", y + 4, ACCENT)
    if rules.goal and rules.maze:
        screen.text(f"{rules.maze.name}: eat {rules.goal - solo.eaten}", y + 14)
    game.field.send()
    app.go("play.Play", game, clock.after(clock.now(), _READY_MS * (2 if rules.goal else 1)))
