"""The page for how the game looks and sounds."""

from snake.choices import SMOOTH, SOUND, THEME
from snake.scenes.choice_page import ChoicePage
from snake.ui.names import OFF_ON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.app import App


class Options(ChoicePage):
    """A change takes effect at once."""

    def __init__(self, app: "App") -> None:
        rows: list[tuple] = [
            ("Theme", THEME, ("Colour", "Green LCD", "Contrast")),
            ("Motion", SMOOTH, ("Steps", "Smooth")),
        ]
        if app.handheld.speaker.present:
            rows.append(("Sound", SOUND, OFF_ON))
        rows.append(("Hardware test",))
        super().__init__(app, "Options", rows)

    def changed(self, place: int) -> None:
        app = self.app
        app.sounds.muted = not app.choices.values[SOUND]
        if place == THEME:
            self.save()
            app.screen.clear()
            app.screen.set_theme(app.choices.values[THEME])
            app.go("options.Options")
        else:
            super().changed(place)

    def act(self, name: str) -> None:
        self.app.go("hardware_test.HardwareTest", "options.Options")
