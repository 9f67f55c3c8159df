"""The result of a solo round, which is saved by now, and the way on from it."""

from micropython import const

from snake.game.rules import CAMPAIGN, CAMPAIGN_MAZES
from snake.scenes.play.panel import Panel
from snake.ui import sounds
from snake.ui.menu import Row
from snake.ui.tiles import ACCENT, ALERT, QUIET, TEXT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.scenes.play.scene import Play


class Result(Panel):
    """Game over, a win, and in the campaign a lost life, a cleared maze or the ending."""

    def __init__(self, play: "Play") -> None:
        super().__init__(play)
        solo = play.solo
        assert solo
        game = solo.game
        won = solo.has_won()
        heading, action = ("You win!", "Play again") if won else ("Game over", "Retry")
        lines = []
        if solo.mode == CAMPAIGN and (solo.cleared == CAMPAIGN_MAZES or not solo.lives):
            action = "Start again"
            if won:
                heading = "The End"
                lines = [] if self.app.screen.is_low else [("Eight mazes picked clean", QUIET)]
        elif solo.mode == CAMPAIGN and won:
            heading, action = f"{solo.cleared} of {CAMPAIGN_MAZES} cleared", "Next maze"
        elif solo.mode == CAMPAIGN:
            heading = "1 life left" if solo.lives == 1 else f"{solo.lives} lives left"
        is_best = game.score > solo.best
        lines.append((f"New best {game.score}!" if is_best else f"Score {game.score}", TEXT))
        screen = self.app.screen
        font = screen.font
        # On a low screen the hint, or a tall script, needs that line.
        has_line = not screen.is_low or (self.app.has_pad and font.pitch <= 12)
        medal = 0
        if solo.news:
            lines.append((solo.news, ACCENT))
        elif has_line:
            medal, aim = solo.next_medal
            lines += [("   " + aim, QUIET)] if medal else []  # after the medal's icon
        again = Row(action, "play" if won else "again", action=self.play_on)
        rows = again, Row("Menu", "home", "title")
        y = self.draw([(heading, ACCENT if won else ALERT)] + lines, rows)
        if medal:
            x = self.middle - font.measure(lines[-1][0]) // 2 - 4 * font.is_translated
            screen.overlay.append(self.icon(f"medal{medal}", x, y + font.pitch * len(lines)))
            self.mirror(screen.overlay)
        if won or is_best or solo.news:
            self.app.sounds.play(sounds.VICTORY)
        self.announcement = f"over score={game.score} best={max(game.score, solo.best)}"

    def back(self) -> None:
        self.app.go("title")
