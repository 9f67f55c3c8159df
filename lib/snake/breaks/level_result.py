"""The end of one of the adventure's levels, with the stars that this try has won."""

from snake.breaks.panel import Panel
from snake.loader import load
from snake.save.feats import A_WORLD, LEVELS
from snake.ui import sounds
from snake.ui.tiles import ACCENT, ALERT, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.play.scene import Play


class LevelResult(Panel):
    is_the_end = False

    def __init__(self, play: "Play") -> None:
        super().__init__(play)
        solo = play.solo
        assert solo
        game = solo.game
        self.level = level = solo.level
        stars = solo.stars
        rival = load("looks").WORLDS[level // A_WORLD][1] if game.rules.rival else ""
        rows: tuple = ("Retry", "again", self.play_on), ("Map", "flag", self.back)
        if not stars:
            has_won = rival and game.world.snakes[1].alive
            self.draw([(rival + " wins" if has_won else "Ouch!", ALERT)], rows)
        else:
            lines = [(f"You beat {rival}!" if rival else "Cleared!", ACCENT), ("", TEXT)]
            news = [(words, ACCENT) for words in solo.news.split("\n") if words]
            if not self.app.screen.is_low:
                lines += news
            elif news:
                lines[0] = news[0]
            self.is_the_end = level + 1 == LEVELS  # so there is no way round the ending
            rows = (("Next", "play", self._next),) + (() if self.is_the_end else rows)
            self._draw_stars(stars, self.draw(lines, rows, 22))
            self.app.sounds.play(sounds.VICTORY)
        self.announcement = f"over score={game.score} best={game.score}"

    def _draw_stars(self, stars: int, y: int) -> None:
        """Each has its reason beside it: the exit, the par and the golden apple."""
        for place, name in enumerate(("flag", "clock", "gold")):
            x = self.middle - 31 + 23 * place
            star = "star" if stars >> place & 1 else "nostar"
            self.app.screen.overlay.append(self.icon(name, x, y + 10))
            self.app.screen.overlay.append(self.icon(star, x + 8, y + 10))

    def _next(self) -> None:
        level = self.level + 1
        if self.is_the_end:
            self.play.leave("ending")
        elif level % A_WORLD:
            self.play.leave("play", "adventure", level)
        else:
            self.play.leave("map", level)

    def back(self) -> None:
        self.play.leave(*("ending",) if self.is_the_end else ("map", self.level))


open_over = LevelResult
