"""The countdown before snakes move. It is in the bar, so that the whole field is in view."""

from micropython import const

from snake.scenes import Scene
from snake.ui.layout import SIDE_BAR
from snake.ui.tiles import ACCENT, QUIET

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from displayio import TileGrid

    from snake.scenes.play.scene import Play

_SECONDS = const(3)
_MARGIN = const(4)
_DIGIT_WIDTH = const(10)
_SIDE_WIDTH = const(27)


class Countdown(Scene):
    """Each second has its line of words; the last of them stays."""

    digit: "TileGrid"

    def __init__(self, play: "Play") -> None:
        super().__init__(play.app)
        self.play = play
        self.seconds = 0
        self.line = ""
        if play.solo:
            self.lines = self._solo_lines()
        else:
            number = play.session.contest.round
            self.lines = [
                f"Round {number}" if play.field.bar.folded else f"Round {number}: get ready"
            ]
        if len(play.session.skills) > 1 or play.people[0].chord_ms:
            from snake.scenes.play.introductions import introduce

            self.lines += introduce(play)
        if play.linked:
            self.announcement = "link ready"
        elif play.session.game.rules.arrival:
            self.announcement = "ready"
        self.tags = len(self.app.screen.overlay)
        self._draw(_SECONDS)

    def _solo_lines(self) -> "list[str]":
        game = self.play.session.game
        rules = game.rules
        if not rules.level:
            return ["Get ready"]
        font = self.app.screen.font
        name = rules.level.name
        words = name.split() if self.play.field.bar.folded and not font.is_translated else ()
        is_cut = max([font.measure(word + ":") for word in words] + [0]) > _SIDE_WIDTH
        if getattr(self.play.solo, "name", ""):  # it is from a user's file
            name = font.quote(name)
        if is_cut:
            name = "Get ready"
        left = game.apples_to_go(game.world.snakes[0])
        if rules.rival and rules.arrival:  # the two have different goals
            return [name, f"Eat {left} to win"]
        if rules.rival:
            return [name, f"First to eat {left}" if rules.goal else "Stay alive"]
        if not rules.goal:
            return [name, "Fill the room"] if rules.par else ["Get ready", name]
        if rules.par or rules.arrival or is_cut or font.is_translated:
            return [name, f"Now eat {left}" if left > 0 else "Now get out"]
        return ["Get ready", f"{name}: eat {left}" if left > 0 else f"{name}: get out"]

    def _draw(self, seconds: int) -> None:
        screen = self.app.screen
        self.seconds = seconds
        line = self.lines[min(_SECONDS - seconds, len(self.lines) - 1)]
        bar = self.play.field.bar
        is_over_field = bar.folded and screen.font.is_translated  # the side is too narrow
        is_old = line == self.line
        if is_old and not (seconds == 1 and (self.tags or is_over_field)):
            self.digit[0] = seconds
            return
        self.line = line
        screen.clear(self.tags)
        while seconds == 1 and self.tags:  # the last second shows what the tags hid
            screen.send()  # layers removed together are redrawn as one rectangle
            self.tags -= 1
            screen.clear(self.tags)
        y = max(bar.text_y, screen.font.rise)
        if bar.folded:
            if not is_over_field:
                for words in screen.font.wrap(line, _SIDE_WIDTH)[:5]:
                    screen.text(words, y, ACCENT, bar.group.x + 1)
                    y += 10
            elif not is_old:
                self._draw_caption(line)
            self.digit = screen.icon(seconds, screen.width - 18, screen.height - 9)
            return
        width = screen.width - 2 * _MARGIN - _DIGIT_WIDTH
        layer = screen.text(screen.font.clip(line, width), y, ACCENT, _MARGIN)
        self.digit = screen.icon(seconds, screen.width - _MARGIN - 5, y)
        if screen.font.is_rtl:
            layer.x, self.digit.x = screen.width - _MARGIN - layer.tile_width, _MARGIN

    def _draw_caption(self, line: str) -> None:
        """Put the words in a box, at the edge of the field that is further from the snake."""
        screen, field = self.app.screen, self.play.field
        font = screen.font
        space = screen.width - SIDE_BAR
        line = font.clip(line, screen.width - 4)
        width, height = font.measure(line) + 4, font.pitch + 2
        head = field.world.snakes[self.play.people[0].seat].head
        x = max(0, (space - width) // 2)
        y = screen.height - height if 2 * field.y(head) < screen.height - field.cell else 0
        screen.overlay.append(screen.box(x, y, width, height, QUIET))
        screen.text(line, y + 2 + font.rise, ACCENT, x + 2)

    def tick(self, now: int) -> int:
        seconds = max(1, min(_SECONDS, (self.play.session.due_in + 999) // 1000))
        if seconds != self.seconds:
            self._draw(seconds)
            self.app.screen.send()
        return 4
