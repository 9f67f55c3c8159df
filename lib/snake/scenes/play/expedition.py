"""What a round counts for when it is a room of an expedition."""

from micropython import const

from snake.engine import WON
from snake.game.game import Game
from snake.game.rules import EXPEDITION
from snake.game.session import Contest
from snake.save.store import PAUSED_KEY, RUN_KEY
from snake.twists import perks
from snake.ui.tiles import APPLE, BLANK, HEART, SHIELD, SWATCH, TIME

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App
    from snake.scenes.play.bar import Bar
    from snake.scenes.play.field import Field


class Expedition(Contest):
    """The run is saved as it stood before this room, and its code is not held in play.

    The play scene takes it for a Solo. It is none, because a boss's room has no heap for that code.
    """

    is_solo = True
    mode = EXPEDITION
    is_unsaved = False
    onward: tuple = ()

    def __init__(self, app: "App", game: Game, lives: int, best: int) -> None:
        from snake.save.records import FIRST_KEY

        super().__init__(game, 0)
        self.app = app
        self.key = FIRST_KEY + (EXPEDITION << 24)
        self.lives = lives
        self.best = best

    def end_round(self) -> None:
        self.is_unsaved = True

    def parts(self) -> "dict[int, bytes]":
        from snake.save.paused import RUN

        return {RUN: bytes((self.lives,)) + self.best.to_bytes(3, "little")}

    def save_result(self) -> None:
        from snake.game.expedition import Run, saved_run

        store = self.app.store
        run = saved_run(store) or Run(0)  # only a damaged save has a room and no run
        world = self.game.world
        is_won = world.result == WON or bool(world.result and world.snakes[0].alive)
        run.end_room(self.game, is_won, perks.spent(self.game))
        self.lives = run.lives
        changes = {RUN_KEY: run.pack()} if run.lives else run.ending(store)
        changes[PAUSED_KEY] = b""
        store.put(changes)
        self.is_unsaved = False
        if not run.lives:
            self.onward = "summary", run, self.best
        elif run.may_choose:
            self.onward = ("offer",)

    def save_score(self, changes: "dict[int, bytes]") -> None:
        """A run's score counts only when the run ends."""

    def give_up(self) -> None:
        """Put the paused room away with the run, so that other modes can be played meanwhile."""
        store = self.app.store
        store.put({RUN_KEY: store.get(RUN_KEY) + store.get(PAUSED_KEY), PAUSED_KEY: b""})

    def write_bar(self, field: "Field", game: Game) -> None:
        """Write the score and then, from the far end, apples to go, lives, shield and streak."""
        bar = field.bar
        snakes = game.world.snakes
        bar.blank()
        bar.write_first(BLANK, game.score)
        end = len(bar.wanted)
        for seat in range(len(snakes) - 1, -1, -1):
            icon = SWATCH + field.skins[seat] if seat else APPLE
            end = _write_last(bar, icon, max(0, game.apples_to_go(snakes[seat])), end)
        end = _write_last(bar, HEART, self.lives, end)
        if perks.has_shield(game):
            bar.wanted[end - 1] = SHIELD
        if game.rules.perks & perks.STREAK:
            thirds = game.extra_left - 1
            for place in range(2):
                if thirds > 3 * place:
                    bar.wanted[end - 3 + place] = TIME + min(3, thirds - 3 * place) - 1


def _write_last(bar: "Bar", icon: int, value: int, end: int) -> int:
    """Write before column `end`, and return where whatever comes before that should end."""
    bar.pair(icon, value, end)
    return end - (10 if bar.folded else 3 + (value > 9))  # a folded bar has rows of five
