"""The program from power-on: it opens the handheld, runs the app, and deals with any error."""

from micropython import const

from snake import ModError, memory
from snake.board import system

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App
    from snake.board.handheld import Handheld
    from snake.scenes.error import ErrorPage


class Program:
    """It never sleeps, so that a board's code.py or a web page's frames can drive it alike."""

    def __init__(self) -> None:
        self.handheld: Handheld | None = None
        self.app: App | None = None
        self.error_page: ErrorPage | None = None

    def run_once(self) -> "int | None":
        """Do what is due. Return the milliseconds to wait, or None once there is no more to do."""
        if self.error_page:
            return self.error_page.run_once()
        try:
            if self.app:
                return self.app.run_once()
            self._start()
        except Exception as error:
            if self.app and isinstance(error, ModError):
                self.app.go("bad_mod", error, "title")
            else:
                self._stop(error)
        return 0

    def save_on_crash(self, is_out_of_memory: bool = False) -> None:
        """Save what can be saved, because the game is about to stop."""
        try:
            if self.app:
                self.app.save_on_crash(is_out_of_memory)
        except Exception as error:
            system.print_traceback(error)  # the error that stops the game is the one to show

    def _start(self) -> None:
        memory.at_power_on()
        # The game is imported only now, so that a fault in any of its files reaches the screen.
        from snake.board.assemble import open_handheld

        self.handheld = open_handheld(dark=True)
        del open_handheld
        memory.unload()

        from snake.app import App

        self.app = App(self.handheld)
        from snake.routes import go_to_first_scene

        go_to_first_scene(self.app)

    def _stop(self, error: Exception) -> None:
        self.save_on_crash(isinstance(error, MemoryError))
        system.print_traceback(error)
        # After a restart the game waits for a press, so it cannot go round by itself.
        was_used = self.app and self.app.was_used
        if isinstance(error, MemoryError) and (was_used or not system.restarted()):
            print("snake: restarting")
            system.restart()  # it needs no memory, and stops the program at once
        self.app = None  # which leaves room for the error page
        if self.handheld:
            self.handheld.show_console()  # in case even the page fails
        memory.unload()

        from snake.scenes.error import ErrorPage

        self.error_page = ErrorPage(error, self.handheld)
