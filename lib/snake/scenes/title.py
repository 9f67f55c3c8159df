"""The title: one press from a game."""

from micropython import const
from snake.choices import MODE
from snake.hardware import clock
from snake.save.store import NEWER, NO_NVM
from snake.scenes.menu_scene import MenuScene, button_name
from snake.scenes.names import MODES
from snake.ui import page
from snake.ui.menu import Menu
from snake.ui.tiles import ALERT, QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from snake.app import App

_DEMO_AFTER_MS = const(10000)
_NAMES = ("Play", "Mode", "Versus", "Options", "Records", "Help")
_SCENES = ("mode.Mode", "versus_menu.VersusMenu", "options.Options", "records.Records", "help.Help")
_NOTICES = {NO_NVM: "This board cannot save", NEWER: "Newer save: not saving"}


class Title(MenuScene):
    """The cursor always starts on Play."""

    announcement = "title"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        screen = app.screen
        notice = _NOTICES.get(app.store.status)
        top = (screen.height - (117 if notice else 109)) // 2
        page.open_page(screen)
        page.logo(screen, top)
        screen.display.refresh()
        self.menu = Menu(screen, _NAMES, top + (47 if notice else 50), 104)
        self.menu.show_value(0, "press " + button_name(app, app.yes), QUIET)
        self.menu.show_value(1, MODES[app.choices.values[MODE]])
        self.menu.show_value(4, f"best {app.choices.best(app.store)}", QUIET)
        if notice:
            screen.text(notice, top + 108, ALERT)
        self.wake()

    def wake(self) -> None:
        self.demo_at = clock.after(clock.now(), _DEMO_AFTER_MS)

    def press(self, button: int) -> None:
        self.wake()
        super().press(button)

    def choose(self, row: int) -> None:
        if row:
            self.app.go(_SCENES[row - 1])
        else:
            from snake.scenes.rounds import begin

            begin(self.app)

    def tick(self, now: int) -> int:
        if clock.between(self.demo_at, now) >= 0:
            self.app.go("demo.Demo")
        return super().tick(now)
