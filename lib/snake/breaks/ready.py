"""The countdown before snakes move. It is in the bar, so that the whole field is in view."""

from micropython import const

from snake.loader import load
from snake.ui.scene import Scene
from snake.ui.tiles import ACCENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from snake.play.scene import Play

_SECONDS = const(3)
_MARGIN = const(4)
_DIGIT_ROOM = const(10)
_SIDE_ROOM = const(27)


class Ready(Scene):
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
            rest = "" if play.field.bar.folded else ": get ready"
            self.lines = [f"Round {play.session.contest.round}{rest}"]
        if len(play.session.levels) > 1 or play.people[0].chord_ms:
            self.lines += load("breaks.introductions").introduce(play)
        if play.linked:
            self.announcement = "link ready"
        self.tags = len(self.app.screen.overlay)
        self._draw(_SECONDS)

    def _solo_lines(self) -> "list[str]":
        game = self.play.session.game
        rules = game.rules
        if not rules.level:
            return ["Get ready"]
        if rules.puzzle:
            if self.play.session.by_turns:
                return ["{ aims, } goes", "Aim back to undo"]
            return ["Step back to undo"]
        name = rules.level.name
        font = self.app.screen.font
        widest = max([font.measure(word + ":") for word in name.split()] + [0])
        is_cut = self.play.field.bar.folded and widest > _SIDE_ROOM
        if is_cut:
            name = "Get ready"
        left = game.apples_to_go(game.world.snakes[0])
        if rules.rival:
            return [name, f"First to eat {left}" if rules.goal else "Stay alive"]
        if not rules.goal:
            return ["Get ready", name]
        goal = f"eat {left}" if left > 0 else "get out"
        return [name, "Now " + goal] if rules.par or is_cut else ["Get ready", f"{name}: {goal}"]

    def _draw(self, seconds: int) -> None:
        screen = self.app.screen
        self.seconds = seconds
        line = self.lines[min(_SECONDS - seconds, len(self.lines) - 1)]
        if line == self.line and not (seconds == 1 and self.tags):
            self.digit[0] = seconds
            return
        self.line = line
        screen.clear(self.tags)
        while seconds == 1 and self.tags:  # the last second shows what the tags hid
            screen.send()  # layers removed together are redrawn as one rectangle
            self.tags -= 1
            screen.clear(self.tags)
        bar = self.play.field.bar
        y = bar.text_y
        if bar.folded:
            for words in screen.font.wrap(line, _SIDE_ROOM)[:5]:
                screen.text(words, y, ACCENT, bar.group.x + 1)
                y += 10
            self.digit = screen.icon(seconds, screen.width - 18, screen.height - 9)
            return
        room = screen.width - 2 * _MARGIN - _DIGIT_ROOM
        screen.text(screen.font.clip(line, room), y, ACCENT, _MARGIN)
        self.digit = screen.icon(seconds, screen.width - _MARGIN - 5, y)

    def tick(self, now: int) -> int:
        seconds = max(1, min(_SECONDS, (self.play.session.due_in + 999) // 1000))
        if seconds != self.seconds:
            self._draw(seconds)
            self.app.screen.send()
        return 4


open_over = Ready
