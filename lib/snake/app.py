"""The long-lived objects, and the loop that hands presses and time to the scene."""

from micropython import const

from snake import memory
from snake.board import clock, system
from snake.board.buttons import DOWN, LEFT, NONE, RIGHT, START, UP, A, B
from snake.board.clock import JUMP_MS
from snake.board.handheld import BRIGHT, DIM, OFF, Handheld
from snake.game import game  # noqa: F401 (what stays is loaded first, and leaves no holes)
from snake.options import SOUND, THEME, VOLUME
from snake.save import SAVING
from snake.save.option_values import Options
from snake.save.store import FRESH_HEAP_KEY, OPTIONS_KEY, PAUSED_KEY, Store
from snake.scenes import Scene
from snake.ui import layout
from snake.ui.screen import Screen
from snake.ui.sounds import Sounds

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

_HOLD_MS = const(500)
_DIM_AFTER_MS = const(30000)
_SLEEP_AFTER_MS = const(180000)
_ASLEEP_POLL_MS = const(100)


class App:
    def __init__(self, handheld: Handheld) -> None:
        self.handheld = handheld
        self.buttons = handheld.buttons
        self.store = Store(system.nvm(), memory.save_block, memory.release_field_block)
        self.options = Options(self.store.get(OPTIONS_KEY))
        self.sounds = Sounds(handheld.speaker)
        self.screen = Screen(handheld.display, self.options[THEME], handheld.one_bit)
        self.apply_options()
        self.has_pad = bool(self.buttons.present >> UP & 1)
        # Right stands in for a missing A, and left for B. With no pad either, left must be held.
        self.yes = A if self.buttons.present >> A & 1 else RIGHT
        self.no = B if self.buttons.present >> B & 1 else LEFT
        self.can_share = self.yes == A and self.no == B  # a friend has buttons to steer with
        self.unsaved: dict[int, bytes] = {}  # for want of memory, until the next scene
        self.route = ""
        self.scene = Scene(self)
        self.was_used = False
        self.has_played = self.was_pressed = False  # since the program last started
        self.idle_ms = 0  # since the last press
        self._used_at = clock.now()
        self._may_hold = False  # the last press was of left, in a menu, on a unit with no pad
        self._way_back: tuple = ()  # the route that a restart may take, while that loses nothing
        self._may_retry = False
        self._light = OFF
        self._next: tuple = ()  # what the next pass calls, and its argument

    def go(self, route: str, *arguments: object) -> None:
        """Open another scene, once the present one has returned to the loop."""
        self._next = self._leave, (route, arguments)

    def next_phase(self, begin: "Callable[[], None]") -> None:
        """Begin another phase of play, once the present one has returned to the loop."""
        self._next = self._next or (self._begin_phase, begin)

    def apply_options(self) -> None:
        """Act on the options for sound and, from the next scene on, for the theme."""
        self.sounds.muted = not self.options[SOUND]
        self.handheld.speaker.set_volume(self.options[VOLUME])
        self.screen.theme = self.options[THEME]

    def home(self) -> "tuple[str, ...]":
        """Return the route to the paused round if there is one, or else to the title."""
        return ("play", "resume") if self.store.get(PAUSED_KEY) else ("title",)

    def seed(self) -> int:
        """Return the seed for a new game."""
        return system.entropy() if self.handheld.seed is None else self.handheld.seed

    def save_on_crash(self, is_out_of_memory: bool) -> None:
        system.allow_reload(True)
        self.sounds.hush()
        self.screen.reset()
        memory.give_up_all()
        if is_out_of_memory:
            print("snake: short of memory")
            self.restart_for_fresh_heap(True)
        self.scene.save_on_crash()

    def run_once(self) -> int:
        """Make a change that is due, handle a press, or let time pass. Return the ms to wait."""
        if self._next:
            due, self._next = self._next, ()
            # A call with * leaves unused slots on the stack, where the last scene would live on.
            due[0](due[1])
            if not self._next:
                if not self.scene.is_only_read:
                    self._way_back = ()
                if self._light == OFF:  # it was dark until its first picture
                    self._set_light(BRIGHT)
            return 0
        button = self.buttons.next_press()
        if button != NONE:
            self._press(button)
            return 0
        if self._light == OFF and not self.scene.linked:
            return _ASLEEP_POLL_MS
        now = clock.now()
        if self._may_hold and clock.between(self._used_at, now) >= _HOLD_MS:
            self._may_hold = False
            if self.buttons.held >> LEFT & 1:
                self._press(B)
            return 0
        wait_ms = self.scene.tick(now)
        if self._next:
            return 0
        if self.sounds.tune:
            self.sounds.tick(clock.now())
            wait_ms = min(wait_ms, 1)
        idle_ms = clock.between(self._used_at, now)
        if 0 <= idle_ms - self.idle_ms < JUMP_MS:
            self.idle_ms = min(idle_ms, _SLEEP_AFTER_MS)
        else:
            self._used_at = clock.after(now, -self.idle_ms)
        if self.idle_ms >= _DIM_AFTER_MS:
            self._save_power()
        return wait_ms

    def _leave(self, where: "tuple[str, tuple]") -> None:
        """The first of three passes that change the scene. A board's stack is too small for one."""
        self.sounds.hush()
        self.scene.close()
        self.scene = Scene(self)
        self.screen.reset()
        self._next = self._make_space, where

    def _make_space(self, where: "tuple[str, tuple]") -> None:
        route, arguments = where
        self.screen.tint(0)
        cell = layout.cell_sizes(self.screen.display.width, self.screen.display.height)[1]
        if route in ("play", "lobby") and not memory.holds_font():
            self.screen.release_font()  # a lobby is judged by what its match will have
        memory.before_scene(route, arguments[0] if arguments else None, cell)
        self.store.put(self.unsaved)
        self.unsaved.clear()
        if self.store.refused and route not in ("play", "lobby"):
            route, arguments = "full", (route,) + arguments
        if all(isinstance(each, (str, int, bool)) for each in arguments):
            self._way_back = (route,) + arguments
        else:  # a room is made again from its offer
            self._way_back = ("offer",) if self.route == "offer" else ()
        if self.route and route != "play" and memory.is_low(route):
            self.restart_for_fresh_heap()
        system.allow_reload(route not in ("play", "lobby"))
        self.route = route
        self._may_retry = True
        self._next = self._open, arguments

    def _open(self, arguments: tuple) -> None:
        try:
            from snake import routes

            scene_class = routes.scene_class(self.route)
            del routes  # or it could not be unloaded while a round is made
            if self.route != "play":
                self.screen.font  # noqa: B018 (loaded any later, it would lie in the page's block)
                memory.release_page_block()
            self.scene = scene_class(self, *arguments)
        except MemoryError:  # the firmware may have wanted a large block of its own, for qstrs
            if not self._may_retry:
                raise
            print("snake: short of memory")
            self._may_retry = False
            self.screen.reset()
            memory.give_up_all()
            if self.route == "lobby":  # the match needs more, and cannot restart
                self.restart_for_fresh_heap()
            self._next = self._open, arguments
        if not self._next:  # or it has already passed the player on, as to a notice
            self.scene.show()

    def _begin_phase(self, begin: "Callable[[], None]") -> None:
        self.sounds.hush()
        if not memory.holds_font():
            self.screen.release_font()
        memory.before_phase()
        # The demo must not use up the one restart that the next round may need.
        if self._way_back and "demo" not in self._way_back and memory.is_low("round"):
            self.restart_for_fresh_heap()
        begin()

    def restart_for_fresh_heap(self, has_run_out: bool = False) -> None:
        """Restart without a word into the same scene, unless that could lose anything.

        It never happens twice without play in between or, once memory `has_run_out`, without a
        press. So it cannot go on for ever.
        """
        may_again = self.has_played or (has_run_out and self.was_pressed)
        if not self._way_back or (system.restarted() and not may_again):
            return
        words = [each if isinstance(each, str) else str(int(each)) for each in self._way_back]
        is_kept = self.store.put({FRESH_HEAP_KEY: "\0".join(words).encode()})
        if is_kept and self.store.status == SAVING:  # or the records are only in the heap
            print("snake: fresh heap")
            self._set_light(OFF)  # the firmware shows its console in between
            system.restart()

    def _press(self, button: int) -> None:
        self.was_used = self.was_pressed = True
        self._used_at = clock.now()
        self.idle_ms = 0
        self._may_hold = False
        if self._light != BRIGHT:
            looked_asleep = self.handheld.is_darkened
            self._set_light(BRIGHT)
            self.scene.wake()
            if looked_asleep:
                return
        if self.scene.steers:
            self.scene.press(button)
        else:
            self.sounds.hush()
            self.scene.press(self._meaning(button))
            if not self._next:
                self.screen.send()

    def _meaning(self, button: int) -> int:
        """Return the button that a menu hears."""
        if button == self.yes or button >= START or (button == RIGHT and not self.has_pad):
            return A
        if button == LEFT and not self.has_pad:
            self._may_hold = True
            return DOWN
        return B if button == self.no else button

    def _save_power(self) -> None:
        scene = self.scene
        # A link has to go on, but a still picture would burn into an OLED.
        may_sleep = not scene.linked or (self.screen.one_bit and not scene.steers)
        if self.idle_ms >= _SLEEP_AFTER_MS and may_sleep:
            self.sounds.hush()
            self._set_light(OFF)
        else:  # over a link, somebody else can start the game while this screen is dim
            self._set_light(BRIGHT if scene.steers else DIM)

    def _set_light(self, light: int) -> None:
        if light != self._light:
            self._light = light
            self.handheld.light(light)
