"""Opens the handheld and runs the game. If that fails, saves what it can and says what to do."""

from snake import loader
from snake.device import system
from snake.device.handheld import BRIGHT


def main() -> None:
    """Run for ever. Ctrl-C is no Exception, so it still reaches the REPL."""
    handheld = app = None
    try:
        handheld = loader.load("setup.assemble").open_handheld(dark=True)
        loader.keep()
        # What stays is loaded first, so that it leaves no holes.
        for name in ("game.session", "breaks", "game.twists", "levels", "motion", "app"):
            loader.load(name)
        loader.grow_tables()
        app = loader.load("app").App(handheld)
        app.run()
    except KeyboardInterrupt:
        if app:
            app.rescue()
        raise
    except Exception as error:
        if app:
            app.rescue()
        system.print_traceback(error)
        # After a restart the game waits for a press, so it cannot go round by itself.
        if isinstance(error, MemoryError) and ((app and app.was_used) or not system.restarted()):
            print("snake: restarting")
            system.restart()  # it needs no memory, and stops the program at once
        app = None  # which leaves room for the error page
        if handheld:
            handheld.display.root_group = None
            handheld.light(BRIGHT)  # for the firmware's own console, should even the page fail
        loader.keep()
        loader.load("failure").report(error, handheld)
