"""Playing the real code.py in the simulator, by its buttons."""

from contextlib import contextmanager
from types import SimpleNamespace

from snake_desktop.sim.device import Device
from support.game_drive import nvm_with
from support.solo_play import steer

WAYS = ("up", "right", "down", "left")
FIVE_SIZES = (
    "tinycircuits_thumby_color",
    "pybadge",
    "waveshare_pico_lcd_1_14",
    "pimoroni_picosystem",
    "pajenicko_picopad",
)
FOUR_BUTTONS = {
    "SNAKE_DISPLAY": "ST7735R",
    "SNAKE_DISPLAY_WIDTH": 160,
    "SNAKE_DISPLAY_HEIGHT": 128,
    "SNAKE_DISPLAY_ROTATION": 90,
    "SNAKE_DISPLAY_SCK": "GP10",
    "SNAKE_DISPLAY_MOSI": "GP11",
    "SNAKE_DISPLAY_DC": "GP8",
    "SNAKE_DISPLAY_CS": "GP9",
    "SNAKE_BUTTON_UP": "GP2",
    "SNAKE_BUTTON_DOWN": "GP3",
    "SNAKE_BUTTON_LEFT": "GP4",
    "SNAKE_BUTTON_RIGHT": "GP5",
}


class Player(Device):
    """A device with a view of the running game. It acts only by pressing buttons."""

    @property
    def app(self):
        return self.find("App")

    @property
    def scene(self):
        return type(self.app.scene).__name__

    @property
    def solo(self):
        return self.app.scene.game.solo

    @property
    def world(self):
        return self.app._field.world

    @property
    def snake(self):
        return self.world.snakes[0]

    def taps(self, buttons):
        """Tap each of these buttons, leaving time for what each one draws."""
        for button in buttons.split():
            self.tap(button)
            self.wait(40)
            self.settle()

    def start(self):
        self.wait(20)  # for the release of any tap before it to be scanned
        self.tap("a")
        self.until("snake: play")

    def next_step(self):
        world = self.world
        steps = world.steps
        self.until(lambda: world.steps != steps)

    def chase(self, until, steps=2000):
        """Steer for the nearest fruit until a condition holds."""
        for _ in range(steps):
            if until():
                return
            assert not self.world.result, "the round ended first"
            chosen = []
            snake = self.snake
            steer(
                self.world,
                SimpleNamespace(head=snake.head, heading=snake.heading, turn=chosen.append),
            )
            before = self.world.steps
            if chosen[0] != snake.heading:
                self.tap(WAYS[chosen[0]], 30)
            if self.world.steps == before:
                self.next_step()
        raise AssertionError("the condition never held")

    def lose(self):
        """Let the snake run into something, and return the console line of the result."""
        line = self.until("snake: over")
        self.wait(350)
        return line

    def drawn_whole(self):
        """Return whether the screen equals a full repaint."""
        self.settle()
        return self.shot().tobytes() == self.repaint().tobytes()


@contextmanager
def at_title(board="pimoroni_picosystem", options=None, maze_file="", seed=3, **more):
    """Yield a Player on the title, with these options saved as {place: value}."""
    if options:
        more["nvm"] = nvm_with(options, maze_file)
    with Player(board, seed=seed, **more) as player:
        player.until("snake: title")
        yield player


@contextmanager
def playing(*arguments, **options):
    """Yield a Player whose snake has just started to move."""
    with at_title(*arguments, **options) as player:
        player.start()
        yield player
