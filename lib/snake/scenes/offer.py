"""Between two rooms of an expedition: three perks, of which one must be taken."""

import displayio
from micropython import const

from snake.board import clock
from snake.board.buttons import DOWN, LEFT, RIGHT, A
from snake.game import rooms
from snake.game.expedition import best_runs, region_of, saved_run, seed_of
from snake.save.store import RUN_KEY
from snake.ui import sheets, sounds
from snake.ui.menu import TWO_BUTTON_HINT
from snake.ui.page import Page
from snake.ui.themes import REGIONS
from snake.ui.tiles import ACCENT, ALERT, FIRST_LEVEL, QUIET, STONE, TEXT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App

# In the order of their bits in twists/perks.py. (name, icon, the gain, the cost)
PERKS = (
    ("Moult", "faster", "Shed ten cells", "Go faster"),
    ("Shield", "shield", "Survive one crash", "Grow four cells"),
    ("Runners", "runner", "Double points", "Apples run away"),
    ("Wrap", "wrap", "No deadly edge", "Half points"),
    ("Stroll", "clock", "Go slower", "Two more apples to eat"),
    ("Diet", "apple", "Apples slim you down", "Half points"),
    ("Long tongue", "tongue", "Eat as you pass, for x3", "Each adds an extra cell"),
    ("Fangs", "fangs", "Bite your tail off", "It turns to stone"),
    ("Daredevil", "crack", "Triple points", "The floor falls behind"),
    ("Drill", "maze", "Eat through walls", "Each adds three cells"),
    ("Whiskers", "wave", "Slow down near danger", "Faster in the open"),
    ("Streak", "speed", "Quick apples score x2", "Slow ones score nothing"),
    ("Big heart", "heart", "One more life", "Grow fifteen cells"),
    ("Lefty", "again", "Left turns shrink you", "Right turns grow you"),
    ("Gold rush", "gold", "A golden apple a room", "It adds six cells"),
)
_MASH_MS = const(400)  # presses this soon were meant for the snake
_REGION_LEVELS = const(6)  # of the adventure; the last is the boss's
_CARD_PITCH = const(36)


class Offer(Page):
    """Three cards side by side, and under them what the one in the frame gives and takes."""

    parent = ("expedition",)

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        run = saved_run(app.store)
        if not run:  # the save had no room for it, and the player has been told
            app.go("title")
            return
        self.run = run
        self.room: rooms.Room | None = None
        if not run.may_choose:  # it is the first room, or another try
            self._enter()
            return
        self.offer = run.offer()
        self.announcement = f"offer room={run.room}"
        screen = self.screen
        is_low = screen.is_low
        self.left = (screen.width - 112) // 2
        font = screen.font
        self.pitch = pitch = font.pitch if is_low else max(12, font.pitch)
        if is_low:
            has_heading = 4 * pitch + 16 <= screen.height  # or a tall script needs its line
            if has_heading:
                self._draw_heading(font.rise)
            self.top, self.side = (11, 20) if pitch == 10 else (pitch * has_heading, 16)
            self.words_y = self.top + self.side + (3 if pitch == 10 else font.rise + 1)
        else:
            y = (screen.height - 114) // 2
            self._draw_heading(y)
            screen.overlay.append(screen.box(4, y + max(10, pitch - 4), screen.width - 8, 1, STONE))
            screen.text("Take one for three rooms", y + pitch + 2, QUIET)
            self._draw_foot(y + 105)
            self.top, self.side = (y + 28, 30) if pitch == 12 else (y + 31, 20)
            self.words_y = self.top + self.side + 6
        self.mirror(screen.overlay, 0)
        self.frame = screen.box(0, self.top, 32, self.side, ACCENT)
        for place in range(3):
            screen.overlay.append(screen.box(self._x(place) + 2, self.top + 2, 28, 26, STONE))
            screen.overlay[-1].hidden = self.side < 30
        screen.overlay.insert(0, self.frame)
        pictures = displayio.Group(scale=2, y=self.top + self.side // 2 - 7, x=self._x(0) + 9)
        for place, number in enumerate(self.offer):
            pictures.append(self.icon(PERKS[number][1], place * _CARD_PITCH // 2, 0))
        screen.overlay.append(pictures)
        self.layers = len(screen.overlay)
        self._point_at(1)
        self.opened_at = clock.now()

    def _draw_heading(self, y: int) -> None:
        screen, run = self.screen, self.run
        rival = REGIONS[region_of(run.room) - 1][1]
        words = f"Next: {rival}" if run.is_at_boss() else f"Next: room {run.room}"
        screen.text(words, y, ACCENT, self.left)
        for icon, value, x in (("heart", run.lives, 71), ("snake", run.length, 89)):
            screen.overlay.append(self.icon(icon, self.left + x, y))
            screen.text(str(value), y, TEXT, self.left + x + 9)

    def _draw_foot(self, y: int) -> None:
        """Show the perks that stay for the next room or, while there are none, the buttons."""
        screen = self.screen
        kept = [PERKS[number] for number in range(len(PERKS)) if 1 << number in self.run.perks[1:]]
        if not kept:
            screen.text("{ } choose" if self.app.yes == A else TWO_BUTTON_HINT, y, QUIET)
            return
        line = screen.text("You keep", y, QUIET, self.left)
        for place, perk in enumerate(kept):
            screen.overlay.append(self.icon(perk[1], line.x + line.tile_width + 4 + 10 * place, y))
        line = screen.text(str(self.run.score), y, TEXT)
        line.x = self.left + 112 - line.tile_width

    def _x(self, place: int) -> int:
        return self.left + 4 + place * _CARD_PITCH

    def _point_at(self, place: int) -> None:
        screen = self.screen
        self.row = place % 3
        self.frame.x = self._x(self.row)
        screen.clear(self.layers)
        name, _, gain, cost = PERKS[self.offer[self.row]]
        y, pitch = self.words_y, self.pitch
        screen.text(name, y, ACCENT)
        screen.text(f"+ {screen.font.term(gain)}", y + pitch, TEXT)
        screen.text(f"- {screen.font.term(cost)}", y + 2 * pitch, ALERT)

    def press(self, button: int) -> None:
        if -60000 < clock.between(self.opened_at, self.app.buttons.pressed_at) < _MASH_MS:
            return
        if button > LEFT:
            super().press(button)
        else:
            self._point_at(self.row + (1 if button in (RIGHT, DOWN) else -1))
            self.app.sounds.play(sounds.MOVE)

    def confirm(self) -> None:
        self.screen.reset()  # the picture stays on the display, and saving needs its memory
        self.run.choose(self.offer[self.row])
        self.app.store.put({RUN_KEY: self.run.pack()})
        self._enter()

    def tick(self, now: int) -> int:
        self._build()  # while the player reads
        return super().tick(now)

    def _build(self) -> rooms.Room:
        run = self.run
        if not self.room and run.is_at_boss():
            from snake.save.unpacking import Reader

            duel = sheets.read(FIRST_LEVEL + region_of(run.room) * _REGION_LEVELS - 1)
            self.room = rooms.boss_room(Reader(duel).rules())
        self.room = self.room or rooms.build(run.code, run.room)
        return self.room

    def _enter(self) -> None:
        run = self.run
        best = max([0] + [each[0] for each in best_runs(self.app.store)])
        rules, seed = rooms.rules_of(run, self._build()), seed_of(run.code, run.room)
        self.app.go("play", "expedition", rules, seed, run.score, run.lives, best)
