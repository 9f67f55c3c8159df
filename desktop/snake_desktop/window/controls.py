"""Turns keys, clicks and gamepads into presses of the virtual handheld's buttons."""

from collections import deque
from collections.abc import Hashable

import pygame

from snake_desktop.catalog.facts import DIRECTIONS
from snake_desktop.sim.device import Device
from snake_desktop.window.gamepads import Gamepads
from snake_desktop.window.layout import Layout, button_for, printed

_ARROWS = dict(
    zip((pygame.K_UP, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_LEFT), DIRECTIONS, strict=True)
)
_WASD = dict(zip((pygame.K_w, pygame.K_d, pygame.K_s, pygame.K_a), DIRECTIONS, strict=True))
_KEYS = {
    **_ARROWS,
    **_WASD,
    **dict.fromkeys((pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_z), "a"),
    **dict.fromkeys((pygame.K_x, pygame.K_BACKSPACE), "b"),
    pygame.K_c: "x",
    pygame.K_v: "y",
    pygame.K_p: "start",
    pygame.K_o: "select",
}
_CAPTIONS = {"a": "Space", "b": "X key", "x": "C key", "y": "V key"}
_CAPTIONS |= {"start": "P key", "select": "O key", "pad": "Arrows or WASD"}
_TURNS = {"left": "b", "right": "a"}
# Changes are spaced by more than the game's key scan, which would otherwise miss a short tap and
# report two presses in the order of their pins.
_SPACING_MS = 10


class Controls:
    def __init__(self, device: Device, layout: Layout) -> None:
        self.shared = False  # two people are playing, so WASD and pad 2 work the face buttons
        self.gamepads = Gamepads()
        self._device = device
        self._board = device.board
        self._layout = layout
        self._held: dict[Hashable, str] = {}  # the button that each key or finger went down on
        self._changes: deque[tuple[str, bool]] = deque()
        self._next_change_ms = 0.0

    def note(self, line: str) -> None:
        if line in ("snake: shared on", "snake: shared off"):
            self.shared = line.endswith("on")

    def captions(self) -> dict[str, str]:
        if not self.shared:
            return _CAPTIONS
        letters = {self._second_player(name): chr(key).upper() for key, name in _WASD.items()}
        second = {role: f"{letter} key" for role, letter in letters.items() if role}
        return _CAPTIONS | second | {"pad": "Arrows"}

    def legend(self) -> str:
        if self.shared:
            second = "WASD" if self._board.diamond else "A turns left, D turns right"
            return f"Player 1: arrows      Player 2: {second}      P: pause"
        main = button_for(self._board, "a")
        confirm = [f"Space: start, pause (button {printed(main)})"] if main else []
        return "      ".join([*confirm, "Arrows or WASD: steer", "Esc: quit"])

    def handle(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            role = _KEYS.get(event.key)
            if role and self.shared and event.key in _WASD:
                role = self._second_player(role)
            self._set(event.key, role, event.type == pygame.KEYDOWN)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            if event.button == pygame.BUTTON_LEFT:
                key = self._layout.key_at(event.pos)
                self._set("mouse", key.role if key else None, event.type == pygame.MOUSEBUTTONDOWN)
        else:
            for pad, control, down in self.gamepads.changes(event):
                steers_second = (
                    self.shared and control in DIRECTIONS and self.gamepads.is_second(pad)
                )
                role = self._second_player(control) if steers_second else control
                self._set((pad, control), role, down)

    def run_to(self, ms: float) -> None:
        """Run the device to that time, feeding it the changes that are waiting."""
        device = self._device
        while self._changes and self._next_change_ms < ms:
            device.wait(max(0, self._next_change_ms - device.ms))
            button, down = self._changes.popleft()
            (device.press if down else device.release)(button)
            self._next_change_ms = device.ms + _SPACING_MS
        device.wait(max(0, ms - device.ms))

    def _second_player(self, direction: str) -> str | None:
        diamond = self._board.diamond
        return diamond[DIRECTIONS.index(direction)] if diamond else _TURNS.get(direction)

    def _set(self, source: Hashable, role: str | None, down: bool) -> None:
        if role == "start" and self.shared and not button_for(self._board, role):
            # A is player 2's, so without START the game pauses on two opposite face buttons.
            for side in ("left", "right"):
                self._set((source, side), self._second_player(side), down)
            return
        for held in (source, (source, "left"), (source, "right")):
            self._let_go(held)
        if down and (button := self._button(role)):
            if self._board.stick and button in DIRECTIONS:
                # Fingers overlap where a stick cannot: the newest direction wins.
                for other in [other for other, held in self._held.items() if held in DIRECTIONS]:
                    self._let_go(other)
            self._held[source] = button
            self._changes.append((button, True))

    def _let_go(self, source: Hashable) -> None:
        button = self._held.pop(source, None)
        if button and button not in self._held.values():
            self._changes.append((button, False))

    def _button(self, role: str | None) -> str | None:
        if role == "start" and not self.shared:  # A starts and pauses too
            return button_for(self._board, role) or button_for(self._board, "a")
        return button_for(self._board, role) if role else None
