"""The countdown before snakes move. It is in the bar, so that the whole field is in view."""

from micropython import const

from snake.board.buttons import START
from snake.engine import DOWN, LEFT, RIGHT
from snake.game.rules import RIVALS
from snake.players.player import TURN_LEFT
from snake.scenes import Scene
from snake.ui.layout import SIDE_BAR
from snake.ui.tiles import ACCENT, QUIET

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from displayio import TileGrid

    from snake.players.player import Person
    from snake.scenes.play.scene import Play

_SECONDS = const(3)
_MARGIN = const(4)
_DIGIT_WIDTH = const(10)
_SIDE_WIDTH = const(27)

_NAME_WIDTH = const(36)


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
            self.lines += _introduce(play)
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


def _introduce(play: "Play") -> "list[str]":
    """Put tags on the snakes that need them, and return more lines for the countdown."""
    screen = play.app.screen
    lines = []
    last = play.people[-1]
    is_crowded = screen.is_low and len(play.people) > 1  # long tags would overlap
    if is_crowded:
        lines.append(_name(play, last))
    if last.chord_ms or len(play.people) > 1:
        if last.chord_ms:
            left, right = _sides(play, last)
            lines.append(f"{left} + {right} to pause")
        else:
            button = play.button_name(START)
            if is_crowded and button == "START":  # in capitals it is too wide for the side
                button = button[0] + button[1:].lower()
            lines.append(f"{button} to pause")
    if len(play.session.skills) > 1:
        has_space = not screen.is_low or len(play.session.skills) == 2
        bots = {bot.seat: screen.font.quote(bot.name) for bot in play.session.players if bot.name}
        is_small = len(play.session.skills) <= 3 and not play.solo  # or tags would hide the field
        for seat, skill in enumerate(play.session.skills):
            name = bots.get(seat) or (RIVALS[seat - 1] if skill and is_small else "")
            if name and has_space:
                _tag(play, seat, screen.font.clip(name, _NAME_WIDTH), QUIET)
        for person in play.people:
            _tag(play, person.seat, _name(play, person)[: 2 if is_crowded else None], ACCENT)
    return lines


def _sides(play: "Play", person: "Person") -> "list[str]":
    """Return the names of a person's buttons for left and for right."""
    by_way = {way & 3: button for button, way in person.ways.items()}
    return [play.button_name(by_way[LEFT]), play.button_name(by_way[RIGHT])]


def _name(play: "Play", person: "Person") -> str:
    if len(play.people) == 1:
        return "You"
    if not person.seat:
        return "P1: pad" if play.app.has_pad else "P1: { }"
    if TURN_LEFT in person.ways.values():
        return "P2: {" + " ".join(_sides(play, person)) + "}"
    return "P2: ABXY"


def _tag(play: "Play", seat: int, tag: str, ink: int) -> None:
    """Point at a snake from the side that does not hide it."""
    screen = play.app.screen
    field = play.field
    zoom = screen.zoom
    snake = field.world.snakes[seat]
    if not snake.alive:
        return
    width = screen.font.measure(tag) + 6
    x = (field.x(snake.head) + field.cell // 2) // zoom
    height = screen.font.pitch + 2
    above = field.y(snake.head) // zoom - height - 2
    below = (field.y(snake.head) + field.cell) // zoom + 3
    body_above = snake.heading == DOWN and below + height <= screen.height
    y = below if body_above or above <= field.top // zoom else above
    left = max(0, min(x - width // 2, screen.width - width - SIDE_BAR * screen.is_low))
    screen.overlay.append(screen.box(x - 1, y + height - 1 if y == above else y - 3, 2, 3, ink))
    screen.overlay.append(screen.box(left, y, width, height, ink))
    screen.text(tag, y + 2 + screen.font.rise, x=left + 3)
