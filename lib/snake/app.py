"""The long-lived objects, the routes, and the loop that hands presses and time to the scene."""

from micropython import const

from snake import loader
from snake.choices import OPTIONS_KEY, PAUSED_KEY, SOUND, THEME, VOLUME, Choices
from snake.device import clock, system
from snake.device.buttons import DOWN, LEFT, NONE, RIGHT, START, UP, A, B
from snake.device.clock import JUMP_MS
from snake.device.handheld import BRIGHT, DIM, OFF, Handheld
from snake.save.store import Store
from snake.ui.scene import Scene
from snake.ui.screen import Screen
from snake.ui.sounds import Sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Every scene: its route, its module, whose folder says what is in memory with it, and its class.
ROUTES = """
title menus.title Title
mode menus.mode Mode
twists menus.options Twists
versus menus.options Versus
options menus.options Options
map menus.map Map
ending menus.ending Ending
records menus.records Records
help menus.help Help
notice menus.dialogs Notice
erase menus.dialogs Erase
restarted menus.dialogs Restarted
test menus.hardware_test HardwareTest
lobby lobby.page LobbyPage
play play.scene Play
"""

_HOLD_MS = const(500)
_DIM_AFTER_MS = const(30000)
_SLEEP_AFTER_MS = const(180000)
_ASLEEP_POLL_MS = const(100)


class App:
    def __init__(self, handheld: Handheld) -> None:
        self.handheld = handheld
        self.buttons = handheld.buttons
        self.store = Store(system.nvm())
        self.choices = Choices(self.store.get(OPTIONS_KEY))
        self.sounds = Sounds(handheld.speaker)
        self.screen = Screen(handheld.display, self.choices.values[THEME], handheld.one_bit)
        self.apply_choices()
        self.has_pad = bool(self.buttons.present >> UP & 1)
        # Right stands in for a missing A, and left for B. With no pad either, left must be held.
        self.yes = A if self.buttons.present >> A & 1 else RIGHT
        self.no = B if self.buttons.present >> B & 1 else LEFT
        self.can_share = self.yes == A and self.no == B  # a friend has buttons to steer with
        self.scene = self._no_scene = Scene(self)
        self.unsaved: dict[int, bytes] = {}  # for want of memory, until the next scene
        self.was_used = False
        self.idle_ms = 0  # since the last press
        self._used_at = clock.now()
        self._may_hold = False  # the last press was of left, in a menu, on a unit with no pad
        self._light = OFF
        self._next: tuple = ()

    def go(self, route: str, *arguments: object) -> None:
        """Open another scene, once the present one has returned to the loop."""
        self._next = self._open, route, arguments

    def change(self, how: "Callable[[], None]") -> None:
        """Call something that drops and loads code, once the loop has wiped the stack."""
        self._next = self._next or (how,)

    def is_leaving(self) -> bool:
        return bool(self._next)

    def apply_choices(self) -> None:
        """Act on the options for sound and, from the next scene on, for the theme."""
        values = self.choices.values
        self.sounds.muted = not values[SOUND]
        self.handheld.speaker.set_volume(values[VOLUME])
        self.screen.theme = values[THEME]

    def home(self) -> "tuple[str, ...]":
        """Return the route to the paused round if there is one, or else to the title."""
        return ("play", "resume") if self.store.get(PAUSED_KEY) else ("title",)

    def seed(self) -> int:
        """Return the seed for a new game."""
        return system.entropy() if self.handheld.seed is None else self.handheld.seed

    def rescue(self) -> None:
        """Save what can be saved, because the game is about to stop."""
        system.allow_reload(True)
        try:
            self.sounds.hush()
            self.screen.reset()
            self.scene.rescue()
        except Exception as error:
            system.print_traceback(error)  # the error that stops the game is the one to show

    def run(self) -> None:
        """Run for ever."""
        if system.restarted():
            self.go("restarted")
        elif self.buttons.held:
            self.go("test", self.home())
        else:
            loader.load("play.scene")  # the title keeps them
            loader.load("play.solo")
            self.go(*self.home())
        while True:
            self.run_once()
            if self._next:
                loader.wipe_stack()

    def run_once(self) -> None:
        """Make a change that is due, handle a press, or let time pass."""
        if self._next:
            due, self._next = self._next, ()
            due[0](*due[1:])
            return
        button = self.buttons.next_press()
        if button != NONE:
            self._press(button)
        elif self._light == OFF and not self.scene.linked:
            clock.sleep(_ASLEEP_POLL_MS)
        elif self._may_hold and clock.between(self._used_at, clock.now()) >= _HOLD_MS:
            self._may_hold = False
            if self.buttons.held >> LEFT & 1:
                self._press(B)
        else:
            now = clock.now()
            rest = self.scene.tick(now)
            if self._next:
                return
            if self.sounds.tune:
                self.sounds.tick(clock.now())
                rest = min(rest, 1)
            idle_ms = clock.between(self._used_at, now)
            if 0 <= idle_ms - self.idle_ms < JUMP_MS:
                self.idle_ms = min(idle_ms, _SLEEP_AFTER_MS)
            else:
                self._used_at = clock.after(now, -self.idle_ms)
            if self.idle_ms >= _DIM_AFTER_MS:
                self._save_power()
            clock.sleep(rest)

    def _open(self, route: str, arguments: tuple) -> None:
        self.sounds.hush()
        self.scene = self._no_scene
        self.screen.reset()
        self.screen.tint(0)
        # Only its own line is copied: the old scene's code may have left no large block.
        start = ROUTES.index("\n" + route + " ")
        _, module, name = ROUTES[start : ROUTES.index("\n", start + 1)].split()
        loader.keep("title" if name == "Title" else module.partition(".")[0])
        self.store.put(self.unsaved)
        self.unsaved.clear()
        if module.startswith("play") and not self.screen.claim_room():
            self.store.room = None
            loader.keep()  # what was kept for a quick start may lie across the only block
            self.screen.claim_room()
        self.store.hold_room()
        system.allow_reload(module.startswith("menus"))
        loader.wipe_stack()  # or the blocks just claimed could not be let go again
        self.scene = getattr(loader.load(module), name)(self, *arguments)
        self.change(self._show)

    def _show(self) -> None:
        self.scene.show()
        if self._light == OFF:
            self._set_light(BRIGHT)

    def _press(self, button: int) -> None:
        self.was_used = True
        self._used_at = clock.now()
        self.idle_ms = 0
        self._may_hold = False
        if self._light != BRIGHT:
            self._set_light(BRIGHT)
            self.scene.wake()
        elif self.scene.steers:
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
