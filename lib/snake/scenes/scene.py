"""What the app asks of a scene."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.app import App

__all__ = ("Scene",)


class Scene:
    """A scene draws itself when it is made, and leaves by calling `app.go`."""

    # A scene that steers gets the buttons as they are, and the backlight stays up. Any other gets
    # A for every button that confirms and B for the one that goes back.
    steers = False
    keeps: "tuple[str, ...]" = ()  # modules that `app.tidy` spares, as the next scene shares them
    announcement = ""  # its line on the console, printed once it is on the screen

    def __init__(self, app: "App") -> None:
        self.app = app

    def press(self, button: int) -> None:
        """Handle a press."""

    def wake(self) -> None:
        """Handle the press that brought the backlight up, which `press` does not get."""

    def tick(self, now: int) -> int:
        """Do what is due, and return how many milliseconds the loop may sleep."""
        return 8
