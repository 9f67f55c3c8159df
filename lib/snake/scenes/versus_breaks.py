"""The breaks in a match on one unit: the pause, and the score table after a round."""

from micropython import const

from snake.hardware import clock
from snake.modes.match import NOBODY, Match
from snake.scenes.menu_scene import MenuScene
from snake.scenes.pause import pause_menu
from snake.ui import match_table, match_view, sounds
from snake.ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.app import App
    from snake.players.rival import Rivals
    from snake.ui.field import Field

_CRASH_MS = const(800)
_LEVELS = ("", "Easy", "Normal", "Hard")


class _Break(MenuScene):
    def __init__(self, app: "App", field: "Field", match: Match, rivals: "Rivals") -> None:
        super().__init__(app)
        self.field = field
        self.match = match
        self.rivals = rivals
        match_view.show_play(field, match)

    def play_on(self) -> None:
        self.app.go("versus.Versus", self.field, self.match, self.rivals)

    def rematch(self) -> None:
        old = self.match
        self.match = Match(old.world, old.rules, old.players, self.app.seed())
        self.match.begin_round()
        self.play_on()


class Pause(_Break):
    """Resume, restart the match, or quit."""

    announcement = "pause"

    def __init__(self, app: "App", field: "Field", match: Match, rivals: "Rivals") -> None:
        super().__init__(app, field, match, rivals)
        self.menu = pause_menu(app, field.y(match.world.snakes[0].head))

    def choose(self, row: int) -> None:
        if row == 0:
            self.play_on()
        elif row == 1:
            self.rematch()
        else:
            self.app.go("versus_menu.VersusMenu")


class Result(_Break):
    """The crash for a moment, and then the table."""

    def __init__(self, app: "App", field: "Field", match: Match, rivals: "Rivals") -> None:
        super().__init__(app, field, match, rivals)
        match_table.show_crashes(field, match)
        app.sounds.play(sounds.DEATH)
        self.began = clock.now()
        self.listening = False

    def tick(self, now: int) -> int:
        if not self.listening and clock.between(self.began, now) >= _CRASH_MS:
            self._show_table()
            self.listening = True
            self.began = clock.now()
        return super().tick(now)

    def _show_table(self) -> None:
        match = self.match
        screen = self.app.screen
        names = [_LEVELS[level] for level in self.rivals.levels]
        names[0] = "You" if names[1] else "P1"
        names[1] = names[1] or "P2"
        y = match_table.show_table(self.field, match, names)
        over = match.champion != NOBODY
        self.menu = Menu(screen, ("Rematch" if over else "Next round", "Quit"), y, 60)
        screen.display.refresh()
        if over:
            self.app.sounds.play(sounds.RECORD)
        wins = ",".join(str(count) for count in match.wins)
        kind = "match" if over else "round"
        print(f"snake: {kind} over winner={match.winner + 1} wins={wins}")

    def press(self, button: int) -> None:
        if self.listening and not self.mashed(self.began):
            super().press(button)

    def choose(self, row: int) -> None:
        if row:
            self.app.go("versus_menu.VersusMenu")
        elif self.match.champion != NOBODY:
            self.rematch()
        else:
            self.match.begin_round()
            self.play_on()
