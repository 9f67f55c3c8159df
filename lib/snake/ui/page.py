"""A whole screen: a heading, rows or entries, and a hint at the foot."""

import displayio
from micropython import const

from snake.board import clock
from snake.board.buttons import DOWN, LEFT, RIGHT, B
from snake.save.store import OPTIONS_KEY
from snake.ui import sounds
from snake.ui.menu import Menu
from snake.ui.tiles import ACCENT, PAPER, QUIET, STONE, TEXT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App
    from snake.ui.prose import Prose

_WIDEST_COLUMN = const(132)
_SAVE_AFTER_MS = const(1000)  # so that stepping through nine speeds is one write, not nine


class Page(Menu):
    """The body is from `top` to `foot`."""

    parent: tuple = ("title",)  # the route that B takes
    prose: "Prose | None" = None  # what sets its text, if it is a page for reading
    _save_at: "int | None" = None

    def __init__(self, app: "App", heading: str = "", hint: str = "") -> None:
        super().__init__(app)
        self.screen = screen = app.screen
        self.column = min(screen.width - 8, _WIDEST_COLUMN)
        font = screen.font
        self.heading_y = max(font.rise, 0 if screen.is_low else 4)
        self.rule = self.heading_y + max(10, font.pitch - font.rise - 1)
        self.top = self.rule + max(font.rise + 1, 3 if screen.is_low else 5)
        self.foot = screen.height - font.pitch + font.rise + screen.is_low
        # Where no layer lies the display is black, and is painted several times faster.
        if screen.palette[PAPER]:
            display = screen.display
            screen.root[0] = screen.box(0, 0, display.width, display.height, PAPER)
        if heading:
            screen.text(heading, self.heading_y, ACCENT)
            screen.overlay.append(screen.box(4, self.rule, screen.width - 8, 1, STONE))
            if screen.is_low and font.pitch > 10:  # a tall script needs the hint's line
                self.foot += font.pitch - 1
                return
            button = self.button_name(app.no)
            back = f"{button} back" if app.has_pad or app.no == B else f"hold {button} back"
            hint = hint + "   " + back if hint else back
            screen.text(font.clip(hint, screen.width - 2), self.foot, QUIET)

    def write(self, words: str, y: int, ink: int) -> None:
        """Add a centred line of the page's own text."""
        screen = self.screen
        if self.prose:
            x = (screen.width - screen.font.measure(words)) // 2
            screen.overlay.append(self.prose.draw(words, screen.palette[ink] or 0, x, y))
        else:
            screen.text(words, y, ink)

    def new_ground(self) -> displayio.Group:
        """Return a group above the paper, for layers that are placed in real pixels."""
        ground = displayio.Group()
        paper = self.screen.root[0]
        self.screen.root[0] = ground
        if isinstance(paper, displayio.TileGrid):
            ground.append(paper)
        return ground

    def paragraph(self, text: str, y: int, ink: int = TEXT) -> int:
        """Add centred lines, as many as fit above the hint, and return the y below them."""
        font = self.screen.font
        for line in font.wrap(text, self.screen.width - 6):
            if y + font.pitch <= self.foot:
                self.write(line, y, ink)
                y += font.pitch
        return y

    def save_soon(self) -> None:
        """Note that the options have changed."""
        self._save_at = clock.after(clock.now(), _SAVE_AFTER_MS)

    def close(self) -> None:
        if self._save_at is not None:
            self._save_at = None
            self.app.store.put(self.changes())

    def changes(self) -> "dict[int, bytes]":
        """Return what this page saves."""
        return {OPTIONS_KEY: self.app.options.pack()}

    def tick(self, now: int) -> int:
        if self._save_at is not None and clock.between(self._save_at, now) >= 0:
            self.close()
        return super().tick(now)

    def back(self) -> None:
        self.app.go(*self.parent)


class Booklet(Page):
    """A page of entries to read, with as many on each leaf as fit. The d-pad turns the leaves."""

    is_only_read = True

    def __init__(self, app: "App", heading: str, hint: str, entries: int) -> None:
        more = "Down more" if app.no == LEFT else "{ } more"
        super().__init__(app, heading, (more if app.has_pad else "{ more") + hint)
        self.entries = entries
        font = self.screen.font
        # A translation's second line may run on to a third.
        self.pitch = max(31, 3 * font.pitch - 1) if font.is_translated else 22
        self.per_leaf = (self.foot - self.top + 3) // self.pitch
        self.leaves = max(1, (entries + self.per_leaf - 1) // self.per_leaf)
        self.leaf = 0
        self.layers = len(self.screen.overlay)
        self.turn(0)

    def confirm(self) -> None:
        self.turn(1)

    def draw_leaf(self, numbers: range, top: int) -> None:
        """Draw these entries from `top` down, `pitch` apart."""
        raise NotImplementedError

    def turn(self, leaves: int) -> None:
        screen = self.screen
        self.leaf = (self.leaf + leaves) % self.leaves
        screen.clear(self.layers)
        screen.stale = True  # nearly all of it changes
        if self.leaves > 1:
            place = f"{self.leaf + 1}/{self.leaves}"
            screen.text(place, self.heading_y, QUIET, screen.width - 4 - screen.font.measure(place))
        first = self.leaf * self.per_leaf
        top = self.top - (not screen.font.rise)
        self.draw_leaf(range(first, min(first + self.per_leaf, self.entries)), top)
        self.mirror(screen.overlay, self.layers)

    def press(self, button: int) -> None:
        if button > LEFT:
            super().press(button)
        elif self.leaves > 1:
            self.turn(1 if button in (RIGHT, DOWN) else -1)
            self.app.sounds.play(sounds.MOVE)
