"""The end of a level of the adventure or of a pack, which is saved by now."""

from micropython import const

from snake.board import clock
from snake.game.rules import FIRST_NIGHT, RIVALS
from snake.scenes.play.panel import Panel
from snake.ui import sounds
from snake.ui.menu import Row
from snake.ui.tiles import ACCENT, ALERT, QUIET, TEXT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from displayio import TileGrid

    from snake.scenes.play.scene import Play

_LAND_MS = const(360)  # from one star to the next
_FALL_MS = const(120)
_FALL = const(6)
_WIDEST = const(108)
_ALL_STARS = const(7)
_REGION_LEVELS = const(6)


class LevelResult(Panel):
    """The stars of this try land one by one, and then any crown. A press lands them all."""

    def __init__(self, play: "Play") -> None:
        super().__init__(play)
        solo = play.solo
        assert solo
        game = solo.game
        self.number = number = solo.number
        self.path = solo.name  # of a pack's level
        self.parent = ("pack", self.path) if self.path else ("map", number)
        self.falling: list[TileGrid] = []
        self.landed = 0
        self.is_the_end = solo.stars and (number + 1) % FIRST_NIGHT == 0
        self.announcement = f"over score={game.score} best={game.score}"
        boss = RIVALS[game.rules.region - 1] if game.rules.rival and not self.path else ""
        rows = [
            Row("Retry", "again", action=self.play_on),
            Row("Levels" if self.path else "Map", "flag", *self.parent),
        ]
        if not solo.stars:
            has_won = boss and game.world.snakes[1].alive
            self.draw([(f"{boss} wins" if has_won else "Ouch!", ALERT)], rows)
            return
        is_low = self.app.screen.is_low
        pitch = self.app.screen.font.pitch
        is_small = is_low or pitch > 12  # the stars have one line, and not two
        lines = [(f"You beat {boss}!" if boss else "Cleared!", ACCENT)]
        lines += [("", TEXT)] * (2 - is_small)
        steps, par = game.world.steps, game.rules.par
        lines.append((f"{steps} steps, par {par}" if par else f"{steps} steps", QUIET))
        news = [(words, ACCENT) for words in solo.news.split("\n") if words]
        if is_low:
            lines[0] = (news + lines)[0]
        else:
            lines += news
        # There is no way round the ending.
        rows = [Row("Next", "play", action=self._next)] + ([] if self.is_the_end else rows)
        top = self.draw(lines, rows, min(44, _WIDEST - self.width_of(rows)))
        self._draw_stars(solo.stars, top + pitch, is_small)

    def _draw_stars(self, stars: int, y: int, is_small: bool) -> None:
        """Each has its reason beside it: the exit, the par and the golden apple."""
        screen = self.app.screen
        size, pitch, down = ("", 19, 0) if is_small else ("big", 24, 3)
        x = self.middle - 3 * pitch // 2 - 5 * (stars == _ALL_STARS)
        self.rest_y = y = y + down
        for place, name in enumerate(("flag", "clock", "gold")):
            screen.overlay.append(self.icon(name, x, y + down))
            screen.overlay.append(self.icon(size + "nostar", x + 8, y))
            if stars >> place & 1:
                self.falling.append(self.icon(size + "star", x + 8, y))
            x += pitch
        if stars == _ALL_STARS:
            self.falling.append(self.icon(size + "crown", x, y))

    def _land(self, ms: int) -> None:
        overlay = self.app.screen.overlay
        while self.falling:
            star = self.falling[0]
            early = _LAND_MS * self.landed + _FALL_MS - ms
            if early > _FALL_MS:
                return
            star.y = self.rest_y - _FALL * max(0, early) // _FALL_MS
            if overlay[-1] is not star:
                overlay.append(star)
            if early > 0:
                return
            self.falling.pop(0)
            self.app.sounds.play(sounds.EAT if self.falling else sounds.VICTORY, self.landed)
            self.landed += 1

    def tick(self, now: int) -> int:
        if self.falling:
            self._land(clock.between(self.play.shown_at, now))
            self.app.screen.send()
        return 8

    def press(self, button: int) -> None:
        self._land(4 * _LAND_MS)
        super().press(button)

    def _next(self) -> None:
        number = self.number
        if self.path:
            self.app.go("pack", self.path, True)
        elif self.is_the_end:
            self.app.go("ending", number >= FIRST_NIGHT)
        elif (number + 1) % _REGION_LEVELS:
            self.app.go("cards", number + 1)
        elif number < FIRST_NIGHT:
            self.app.go("cards", number, True)
        else:
            self.app.go("map", number + 1)

    def back(self) -> None:
        if self.is_the_end:
            self._next()
        else:
            self.app.go(*self.parent)
