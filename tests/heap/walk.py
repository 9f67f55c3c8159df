"""Takes the steps of budgets.txt, and measures the heap on each screen."""

import json
from contextlib import closing
from dataclasses import dataclass

from heap.boards import Boards
from snake.game.session import CRASHED, MOVING, PAUSED, READY, RESULT
from snake.link.session import WAITING
from support import proofs

PHASES = {
    READY: "ready",
    MOVING: "moving",
    PAUSED: "paused",
    CRASHED: "crashed",
    RESULT: "result",
    WAITING: "waiting",
}
_GUARD_MS = 320  # a panel ignores its first presses
_SHIFT_BYTES = 200
_SETTLE_MS = 160  # the Mode page draws its thumbnail after a rest
_PATIENCE_MS = 90_000
_MOST_PRESSES = 40
_MOST_LEAVES = 8
_STEPS = "home open choose set level win room tap wait plug peer unplug remove restart"
_WAYS_OUT = ("Quit", "Leave", "Menu", "Map")


class LostError(Exception):
    """The steps do not lead to the screen."""


@dataclass
class Figure:
    held: int  # bytes
    modules: dict  # the size of each that is loaded


class Hands:
    """Plays one board. budgets.txt says what each step does."""

    def __init__(self, boards, is_peer=False):
        self._boards = boards
        self._is_peer = is_peer

    @property
    def _board(self):
        return self._boards.peer if self._is_peer else self._boards.own

    def home(self):
        def leave():
            self.wait(_GUARD_MS)
            ways_out = [row for row in self.look().get("rows", ()) if row in _WAYS_OUT]
            if ways_out:
                self._point_at(ways_out[0])
                self.tap("a")
            elif self.place() in ("play ready", "play moving"):
                self.tap("a")
            elif self.place() == "test":
                self.tap("a 2500")
            else:
                self.tap("b")

        self._repeat(leave, lambda: self.place() == "title", "the title")

    def open(self, route):
        self._board.ask("go", *route.split())

    def choose(self, words):
        self.wait(_GUARD_MS)
        self._point_at(words)
        self.tap("a")

    def set(self, setting):
        words, value = setting.split(" to ")
        self._point_at(words)
        self._repeat(lambda: self.tap("right"), lambda: self.look()["value"] == value, setting)

    def level(self, number):
        def is_there():
            return self.look()["level"] == int(number) - 1

        is_behind = (self.look()["level"] + 1 - int(number)) % len(proofs.NAMES) < 15
        way = "left" if is_behind else "right"
        self._repeat(lambda: self.tap(way), is_there, f"level {number}")
        self.tap("a")
        self._repeat(lambda: self.tap("a"), self._is_past_cards, "the end of the cards")

    def _is_past_cards(self):
        self.wait(100)
        return self.place() != "cards"

    def win(self, number):
        for step in proofs.button_steps(int(number) - 1)[:-1]:
            if step.startswith("until"):
                self.until("play moving", every_ms=10)
            else:
                self.take(step)

    def room(self, number):
        self._board.ask("expedition", int(number))
        self.choose("Expedition")
        self.choose("Continue")
        self.wait(500)

    def tap(self, press):
        button, _, ms = press.partition(" ")
        self._board.ask("press", button, True)
        self.wait(ms or 40)
        self._board.ask("press", button, False)

    def wait(self, ms):
        self._boards.wait(int(ms))

    def plug(self):
        self._boards.plug()

    def peer(self, step):
        Hands(self._boards, is_peer=True).take(step)

    def unplug(self):
        self._boards.unplug()

    def remove(self, file):
        self._board.ask("remove", file)

    def restart(self):
        self._boards.restart()

    def take(self, step):
        verb, *rest = step.split(" ", 1)
        if verb not in _STEPS.split():
            raise LostError(f"there is no step `{verb}`")
        getattr(self, verb)(*rest)

    def look(self):
        return json.loads(self._board.ask("look"))

    def place(self):
        seen = self.look()
        return f"play {PHASES.get(seen['phase'])}" if seen["route"] == "play" else seen["route"]

    def _point_at(self, words):
        rows = self.look().get("rows", [])
        if words not in rows:
            raise LostError(f"{self.place()} has no row `{words}`, only {rows}")
        self._repeat(lambda: self.tap("down"), lambda: self.look().get("row") == words, words)

    def _repeat(self, act, is_done, aim):
        for _ in range(_MOST_PRESSES):
            if is_done():
                return
            act()
        raise LostError(f"no press leads from {self.place()} to {aim}")

    def until(self, place, every_ms=250):
        began = self.place()
        for _ in range(_PATIENCE_MS // every_ms):
            if self.place() == place:
                return
            self.wait(every_ms)
        raise LostError(f"waiting on {began} never leads to {place}")


def _visit(boards, screen):
    """Go to a screen, and return its figure: for a page with leaves, that of the fullest."""
    hands = Hands(boards)
    for step in screen.steps:
        hands.take(step)
    hands.until(screen.place)
    hands.wait(_SETTLE_MS)
    held = boards.own.held()
    for _ in range(1, min(hands.look().get("leaves", 1), _MOST_LEAVES)):
        hands.tap("right")
        held = max(held, boards.own.held())
    if hands.place() != screen.place:
        raise LostError(f"it gave way to {hands.place()} before it was measured")
    return Figure(held, boards.own.modules())


def measure(screens, game, shift=0):
    """Return each screen's figures by its name, one for each visit.

    It goes round twice in one sitting: the second lap has every qstr, and whatever has leaked.
    """
    lap = [screen for screen in screens if not screen.ends_the_sitting]
    figures = {screen.name: [] for screen in screens}
    with closing(Boards(game, shift)) as boards:
        for screen in lap + screens:
            try:
                figures[screen.name].append(_visit(boards, screen))
            except (LostError, RuntimeError) as error:
                console = "\n".join(boards.own.console[-12:])
                raise LostError(f"`{screen.name}` is never reached: {error}\n{console}") from None
    return figures


def measure_least(screens, game):
    """As `measure`, but each figure is the lower from two layouts of the heap.

    A stale word can happen to keep a whole dead round alive, in one layout and not in the next.
    """
    one, other = (measure(screens, game, shift) for shift in (0, _SHIFT_BYTES))
    return {
        name: [
            min(pair, key=lambda each: each.held)
            for pair in zip(one[name], other[name], strict=True)
        ]
        for name in one
    }
