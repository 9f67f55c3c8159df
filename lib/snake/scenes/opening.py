"""What comes first at power-on."""

from snake.choices import PAUSED_KEY
from snake.scenes.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.app import App


class Opening(Scene):
    """The hardware test if a button is held, else a paused game if there is one, else the title."""

    def __init__(self, app: "App", test_if_held: bool = True) -> None:
        super().__init__(app)
        if test_if_held and app.buttons.held:
            app.go("hardware_test.HardwareTest", "opening.Opening", False)
            return
        app.go("title.Title")
        paused = app.store.get(PAUSED_KEY)
        if paused:
            from snake.save.paused import unpack
            from snake.scenes.rounds import round_of

            try:
                solo = unpack(paused, app.field("solo").world)
            except ValueError:
                return  # it was played on a screen of another size
            app.go("pause.Pause", round_of(app, solo))
