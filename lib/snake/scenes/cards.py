"""What is said around a level: a card for each thing that is new, and the bosses' lines."""

import displayio
from micropython import const

from snake.board import clock
from snake.board.buttons import B
from snake.engine import CRACK, CREATURE, EXIT, FRUIT, GOLD, KEY, PORTAL, ROCK, SHUT
from snake.game.rules import FIRST_NIGHT, Rules
from snake.options import TURNS
from snake.save.progress import Journey, region_of_level
from snake.save.unpacking import Reader
from snake.ui import layout, sheets
from snake.ui.page import Page
from snake.ui.themes import REGIONS
from snake.ui.tiles import A_PART, FIRST_LEVEL, RUNNER, TEXT, THINGS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App

# (the setting or the kind of cell that calls for it, its picture, its heading, its line).
# None stands for a level with no goal. Their places are stored, so a new one goes at the end.
_CARDS: tuple = (
    ("", "moon", "Night falls", "Each boss that you beat opens six harder levels."),
    (SHUT, EXIT, "The exit", "Eat all the apples to open the way out."),
    (GOLD, GOLD, "Golden apple", "Take it with you, and win a star."),
    ("par", "clock", "Par", "The bar counts your steps. Keep to par for a star."),
    ("puzzle", "puzzle", "Puzzle", ""),
    ("wrap", "wrap", "Dotted edge", "Leave one side, and come in at the other."),
    ("runaway", -1, "Runaways", "These apples run, but you are faster."),
    ("keys", KEY, "Keys", "A key opens the doors that match it."),
    ("crumble", CRACK, "Cracks", "Cross them once: they fall behind your tail."),
    ("patrol", CREATURE, "Crabs", "They walk to and fro. Do not run into one."),
    ("portals", PORTAL, "Portals", "Go into one, and come out of its twin."),
    ("growth", FRUIT, "Rich apples", "Each makes you much longer. Leave room!"),
    ("speed_up", "faster", "Speeding up", "Every five apples make you faster."),
    (None, "maze", "Fill the room", "Find one loop through every cell, and keep to it."),
    ("buried", ROCK, "Buried gold", "It comes out of its rock when the exit opens."),
)
_NIGHT_CARD = const(0)
# What each region's boss says before the duel, and once it is beaten.
_LINES = (
    ("Race you! Mind the pips: I spit them out.", "No fair! Best of a hundred?"),
    ("My wind brings every apple to me.", "Bah! Go and freeze, then."),
    ("Follow me, dear. The ice breaks where I have been.", "Not bad. I am almost warm."),
    ("Swim closer, matey. I only want a bite.", "Sunk! But Nova will have you."),
    ("Reach for an apple, and I fling it across the sky.", "Then wear my crown."),
)
_STAY_MS = const(8000)
_SIDE = const(24)  # of a portrait


def _calls_for(rules: Rules, what: "str | int | None") -> bool:
    assert rules.level
    if what is None:
        return not rules.goal
    return bool(getattr(rules, what, 0) if isinstance(what, str) else rules.level.has(what))


class Cards(Page):
    """Shows them one at a time, and then starts the level; or the map, if its boss `is_beaten`."""

    announcement = "card"

    def __init__(self, app: "App", number: int, is_beaten: bool = False) -> None:
        self.app = app
        self.number = number
        self.journey = journey = Journey(app.store)
        region = region_of_level(number)
        rules = Reader(sheets.take_bytes(app.screen.common_art, FIRST_LEVEL + number)).rules()
        # The very first level has one card only, so that play is never far away.
        cards = _CARDS if number else _CARDS[:2]
        self.unread = [  # each with its bit
            (card[1:], 1 << place)
            for place, card in enumerate(cards)
            if not journey.cards >> place & 1
            and (place == _NIGHT_CARD if is_beaten else _calls_for(rules, card[0]))
        ]
        if rules.rival:
            boss = f"boss{region + 1}", REGIONS[region][1], _LINES[region][is_beaten]
            self.unread.insert(0 if is_beaten else len(self.unread), (boss, 0))
        self.parent = "map", number + is_beaten
        self.onward = self.parent if is_beaten else ("play", "adventure", number)
        self._show_next()

    def _show_next(self) -> None:
        app = self.app
        if not self.unread:
            app.go(*self.onward)
            return
        (name, heading, words), self.bit = self.unread.pop(0)
        self.shown_at = clock.now()
        screen = app.screen
        screen.reset()
        screen.tint(region_of_level(self.number) + 1, self.number >= FIRST_NIGHT)
        super().__init__(app, heading, f"{self.button_name(app.yes)} OK")
        if isinstance(name, str):
            picture = self.picture(name, 0, 0)
        else:
            cell = layout.cell_sizes(screen.display.width, screen.display.height)[1]
            part = RUNNER if name < 0 else THINGS + name // A_PART
            sheet = sheets.load(part, screen.art(cell))
            picture = sheets.sprite(sheet, sheets.see_through(screen.palette))
            picture[0] = max(0, name) % A_PART
        left = _SIDE + 8 if screen.is_low else 4
        width = screen.width - left - 4
        lines = screen.font.wrap(words or self._puzzle_line(), width)
        pitch = screen.font.pitch
        is_crowded = self.foot - self.top - pitch * len(lines) < 2 * _SIDE + 6
        side = _SIDE if screen.is_low or is_crowded else 2 * _SIDE
        frame = displayio.Group(scale=min(4, side // picture.tile_width))
        frame.append(picture)
        screen.overlay.append(frame)
        size = frame.scale * picture.tile_width
        y = (self.top + self.foot - pitch * len(lines)) // 2
        if screen.is_low:
            frame.x, frame.y = (left - size) // 2, (self.top + self.foot - size) // 2 - 1
            frame.y -= screen.font.rise
            if screen.font.is_rtl:
                frame.x, left = screen.width - frame.x - size, 4
        else:
            frame.x, frame.y = (screen.width - size) // 2, y - size // 2 - 4 - screen.font.rise // 2
            y += size // 2 + 2
        for line in lines:
            screen.text(line, y, TEXT, left + (width - screen.font.measure(line)) // 2)
            y += pitch

    def _puzzle_line(self) -> str:
        app = self.app
        if app.options[TURNS] or not app.has_pad:
            return "No hurry: { aims, and } goes. Aim back to undo."
        if app.no == B:
            return f"No hurry: one press, one step. {self.button_name(B)} undoes."
        return "No hurry: one press, one step. Step back to undo."

    def confirm(self) -> None:
        self.journey.cards |= self.bit
        self._show_next()

    def tick(self, now: int) -> int:
        # A script that starts a level presses nothing more. A card that goes unread comes again.
        if clock.between(self.shown_at, now) >= _STAY_MS:
            self._show_next()
            self.screen.send()
        return 8

    def close(self) -> None:
        self.app.store.put(self.journey.changes())
