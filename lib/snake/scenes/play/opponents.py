"""Seating the rivals and the bots. It comes after the field, when the most heap is free."""

from micropython import const

from snake import memory
from snake.board import clock
from snake.game.rules import RIVALS
from snake.game.session import READY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App
    from snake.game.session import Session


def seat(app: "App", session: "Session") -> bool:
    """Add those who are missing. Return False, and go to a notice, if a bot is broken.

    Bots come first, since compiling one needs the space that the rivals will take.
    """
    files = session.bot_files
    if not any(player.name for player in session.players):  # bots stay from round to round
        for number, file in enumerate(files):
            if file and not _seat_bot(app, session, number):
                return False
    skills = bytes([0 if file else skill for skill, file in zip(session.skills, files)])
    if any(skills):
        from snake.players.rival import Rivals

        memory.release_rivals_blocks()
        rivals = Rivals(session.world, skills, session.rivals_seed, session.game.rules.longer_wins)
        session.players.append(rivals)
        rivals.restart()
    memory.release_rivals_blocks()  # if there are none
    return True


def _seat_bot(app: "App", session: "Session", number: int) -> bool:
    from snake.board.watchdog import Watchdog
    from snake.players.bot import Bot
    from snake.user_files import BOTS, title

    file = session.bot_files[number]
    name = title(file)
    if session.bot_files.count(file) > 1 or name in RIVALS:  # so that a name is one snake's
        name = f"P{number + 1} {name}"
    bot = Bot(session.world, number, f"{BOTS}/{file}", name, clock, Watchdog(name))
    session.players.append(bot)
    bot.restart()
    if bot.fault and session.phase == READY:  # there is no sense in starting
        if bot.fault.startswith("MemoryError"):  # a heap in pieces may be to blame
            app.restart_for_fresh_heap(True)
        app.go("notice", "Bad bot", bot.complaint(), "versus")
        return False
    return True
