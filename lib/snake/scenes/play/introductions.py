"""Who is who at the start of a round: tags on the snakes, and how each person pauses."""

from micropython import const

from snake.board.buttons import START
from snake.engine import DOWN, LEFT, RIGHT
from snake.game.rules import RIVALS
from snake.players.player import TURN_LEFT
from snake.ui.layout import SIDE_BAR
from snake.ui.tiles import ACCENT, QUIET

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.players.player import Person
    from snake.scenes.play.scene import Play

_NAME_WIDTH = const(36)


def introduce(play: "Play") -> "list[str]":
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
