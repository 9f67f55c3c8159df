"""The screens of the game, and what the app asks of each. `routes.ROUTES` lists them."""

from micropython import const

from snake.board.buttons import LEFT, RIGHT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App


class Scene:
    """A scene lays out its layers when it is made, and leaves by calling `app.go`."""

    # A scene that steers gets the buttons as they are, and does not dim. Any other gets A for
    # every button that confirms and B for the one that goes back.
    steers = False
    linked = False  # other handhelds depend on it, so it must not sleep
    is_only_read = False  # so nothing is lost if a quiet restart opens it again
    announcement = ""  # its line on the console

    def __init__(self, app: "App") -> None:
        self.app = app

    def button_name(self, button: int) -> str:
        """Return what to call a button in a hint."""
        name = {RIGHT: "}", LEFT: "{"}.get(button) or self.app.buttons.name(button)
        return self.app.screen.font.quote(name)

    def show(self) -> None:
        """Put the scene on the display, and then tell the console."""
        self.app.screen.send()
        if self.announcement:
            print("snake: " + self.announcement)

    def press(self, button: int) -> None:
        """Handle a press."""

    def wake(self) -> None:
        """Handle the press that brought the backlight up, which `press` does not get."""

    def close(self) -> None:
        """Save what has changed and give up any port, because another scene is about to open."""

    def save_on_crash(self) -> None:
        """Save anything that would be lost if the game stopped now."""
        self.close()

    def tick(self, now: int) -> int:
        """Do what is due, and return how many milliseconds the loop may sleep."""
        return 8
