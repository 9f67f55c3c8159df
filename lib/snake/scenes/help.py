"""The controls, and then what everything on the field does."""

from micropython import const

from snake import engine
from snake.board.buttons import A
from snake.options import TURNS
from snake.ui import layout, sheets
from snake.ui.page import Booklet
from snake.ui.prose import Prose
from snake.ui.tiles import A_PART, ACCENT, ARROW, QUIET, THINGS

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from displayio import Bitmap

    from snake.app import App

# (name, what to know, its icon or its kind of cell)
_TOPICS = (
    ("Apple", "Grow, and score", engine.FRUIT),
    ("Star fruit", "Bonus: be quick!", engine.BONUS),
    ("Blueberries", "Slow you down", engine.SLOW),
    ("Chilli", "Burns off your tail", engine.SHRINK),
    ("Close call", "Turn late to escape", "speed"),
    ("Pauses are saved", "but not on a link", "yes"),
    ("Runaway", "Chase it to a corner", "runner"),
    ("Exit", "Opens at the goal", engine.EXIT),
    ("Golden apple", "Worth a star", engine.GOLD),
    ("Key", "Opens its doors", engine.KEY),
    ("Cracks", "Hold you only once", engine.CRACK),
    ("Crab", "Walks to and fro", engine.CREATURE + engine.RIGHT),
    ("Portal", "Leads out of its twin", engine.PORTAL),
    ("Puzzle", "Step back to undo", "puzzle"),
    ("Head to head", "The longer one wins", "longer"),
    ("Par", "Few steps win a star", "clock"),
)
_AROUND = ((8, -1), (15, 6), (8, 13), (1, 6))  # where each way's arrow goes


class Help(Booklet):
    announcement = "menu help"
    prose: Prose

    def __init__(self, app: "App") -> None:
        self.app = app
        self.prose = Prose(app.screen.font)
        self.turns = not app.has_pad or app.options[TURNS]
        pause = f"Press {self.button_name(A)}" if app.yes == A else "{ and } together"
        steer = (
            ("Turn", "{ left, } right", "") if self.turns else ("Steer", "Press the way to go", "")
        )
        self.topics: tuple = (steer, ("Pause", pause, "pause")) + _TOPICS
        screen = app.screen
        self.cell = layout.cell_sizes(screen.display.width, screen.display.height)[1]
        self.sheets: dict[int, Bitmap] = {}
        self.palette = sheets.see_through(screen.palette)
        super().__init__(app, "Help", "", len(self.topics))

    def draw_leaf(self, numbers: range, top: int) -> None:
        screen = self.screen
        left = (screen.width - 118) // 2
        topics = [self.topics[number] for number in numbers]
        font = screen.font
        colour = screen.palette[QUIET] or 0
        for place, (name, detail, picture) in enumerate(topics):
            y = top + place * self.pitch
            self._draw_picture(picture, left, y)
            screen.text(name, y, ACCENT, left + 23)
            for line in font.wrap(detail, screen.width - left - 25) if font.is_translated else ():
                y += font.pitch - 1
                screen.overlay.append(self.prose.draw(line, colour, left + 23, y))
        if not font.is_translated:  # one label for them all takes less time and memory
            details = "\n".join([detail for _, detail, _ in topics])
            screen.overlay.append(self.prose.draw(details, colour, left + 23, top + 9, self.pitch))

    def _draw_picture(self, picture: "int | str", left: int, y: int) -> None:
        screen = self.screen
        if isinstance(picture, int):
            part = THINGS + picture // A_PART
            if part not in self.sheets:
                self.sheets[part] = sheets.load(part, screen.art(self.cell))
            thing = sheets.sprite(self.sheets[part], self.palette)
            thing[0] = picture % A_PART
            thing.x = left + 11 - self.cell // 2
            thing.y = y + 9 - self.cell // 2
            screen.overlay.append(thing)
        else:
            for way in () if picture else (1, 3) if self.turns else range(4):
                x, down = _AROUND[-way if screen.font.is_rtl else way]  # steering is not mirrored
                screen.icon(ARROW + way, left + x, y + down)
            screen.overlay.append(self.icon(picture or "play", left + 7, y + 6))
