"""The controls, and then what everything on the field does."""

from snake.choices import TURNS
from snake.device.buttons import A
from snake.engine import grid
from snake.menus import label
from snake.menus.page import Booklet
from snake.ui import layout, sheets
from snake.ui.tiles import A_PART, ACCENT, ARROW, QUIET, THINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.app import App

# (name, what to know, its icon or its kind of cell)
_TOPICS = (
    ("Apple", "Grow, and score", grid.FRUIT),
    ("Star fruit", "Bonus: be quick!", grid.BONUS),
    ("Blueberries", "Slow you down", grid.SLOW),
    ("Chilli", "Burns off your tail", grid.SHRINK),
    ("Close call", "Turn late to escape", "speed"),
    ("Pauses are saved", "but not in a match", "yes"),
    ("Runaway", "Chase it to a corner", "runner"),
    ("Exit", "Opens at the goal", grid.EXIT),
    ("Golden apple", "Worth a star", grid.GOLD),
    ("Key", "Opens its doors", grid.KEY),
    ("Cracks", "Hold you only once", grid.CRACK),
    ("Crab", "Walks to and fro", grid.CREATURE + grid.RIGHT),
    ("Portal", "Leads out of its twin", grid.PORTAL),
    ("Puzzle", "Step back to undo", "puzzle"),
    ("Head to head", "The longer one wins", "longer"),
    ("Par", "Few steps win a star", "clock"),
)
_AROUND = ((8, -1), (15, 6), (8, 13), (1, 6))  # where each way's arrow goes


class Help(Booklet):
    announcement = "menu help"
    add_heading = label.add_heading

    def __init__(self, app: "App") -> None:
        self.app = app
        self.turns = not app.has_pad or app.choices.values[TURNS]
        pause = "Press " + self.button_name(A) if app.yes == A else "{ and } together"
        steer = (
            ("Turn", "{ left, } right", "") if self.turns else ("Steer", "Press the way to go", "")
        )
        self.topics = (steer, ("Pause", pause, "pause")) + _TOPICS
        screen = app.screen
        self.cell = layout.cell_sizes(screen.display.width, screen.display.height)[1]
        self.palette = sheets.see_through(screen.palette)
        super().__init__(app, "Help", "", len(self.topics))

    def draw_entry(self, number: int, y: int) -> None:
        screen = self.screen
        name, detail, picture = self.topics[number]
        left = (screen.width - 118) // 2
        if isinstance(picture, int):
            sheet = sheets.load(THINGS + picture // A_PART, screen.art(self.cell))
            thing = sheets.sprite(sheet, self.palette)
            thing[0] = picture % A_PART
            thing.x = left + 11 - self.cell // 2
            thing.y = y + 9 - self.cell // 2
            screen.overlay.append(thing)
        else:
            for way in () if picture else (1, 3) if self.turns else range(4):
                screen.icon(ARROW + way, left + _AROUND[way][0], y + _AROUND[way][1])
            screen.overlay.append(self.icon(picture or "play", left + 7, y + 6))
        screen.text(name, y, ACCENT, left + 23)
        screen.text(detail, y + 9, QUIET, left + 23)

    def choose(self, row: tuple) -> None:
        self.turn(1)
