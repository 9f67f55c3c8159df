"""Giving up a paused round, and forgetting the pause of one that is over."""

from micropython import const

from snake.game.rules import ADVENTURE, EXPEDITION
from snake.game.session import RESULT
from snake.save.store import PAUSED_KEY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.scenes.play.scene import Play


def forget(play: "Play") -> None:
    """Delete the pause of a round that is over."""
    if play.owns_pause:
        play.owns_pause = False
        try:
            play.app.store.put({PAUSED_KEY: b""})
        except MemoryError:  # a rewrite needs a block that a large match may not leave
            play.app.unsaved[PAUSED_KEY] = b""


def give_up(play: "Play", quits: bool) -> None:
    """Do the work of `Play.give_up`. Where there are lives, either way costs one.

    Only an expedition can be left for nothing, since it keeps its paused room.
    """
    solo = play.solo
    is_expedition = solo and solo.mode == EXPEDITION
    if is_expedition and quits:
        play.session.contest.give_up()
        play.app.go("title")
        return
    if solo and solo.lives:
        solo.save_result()
        if is_expedition or not solo.lives:
            play.session.phase = RESULT
            play.change_phase(play.end_phase)
            return
    else:
        play.session.contest.give_up()
    forget(play)
    if not quits:
        play.change_phase(play.begin_round)
    elif solo and solo.mode == ADVENTURE:
        play.app.go(*("pack", solo.name) if solo.name else ("map", solo.number))
    else:
        play.app.go("title" if solo else "versus")
