"""Gamepads, as presses and releases of named controls. They can be plugged in at any time."""

from collections.abc import Iterator
from typing import Any

import pygame
from pygame._sdl2 import controller

from snake_desktop.window.layout import HEADINGS

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
}
# For a pad that SDL has no map of, which numbers its buttons in its own way.
_PLAIN_BUTTONS = {0: "a", 1: "b", 2: "x", 3: "y", 6: "select", 7: "start"}
# A stick has to go further to press than to stay pressed, so that it does not chatter.
_PRESS, _RELEASE = 0.6, 0.4


class Pad:
    def __init__(self, handle: Any, mapped: bool) -> None:
        self.handle = handle  # SDL reports only the pads that are kept open
        self.mapped = mapped
        self.buttons: set[str] = set()
        self.axes = [0.0, 0.0]
        self.leaning: str | None = None

    def held(self) -> set[str]:
        return self.buttons | ({self.leaning} if self.leaning else set())

    def update(self, event: pygame.event.Event) -> None:
        if self.mapped:
            if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                self._set(_BUTTONS.get(event.button), event.type == pygame.CONTROLLERBUTTONDOWN)
            elif event.type == pygame.CONTROLLERAXISMOTION:
                self._lean(event.axis, event.value / 32768)
        elif event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            self._set(_PLAIN_BUTTONS.get(event.button), event.type == pygame.JOYBUTTONDOWN)
        elif event.type == pygame.JOYAXISMOTION:
            self._lean(event.axis, event.value)
        elif event.type == pygame.JOYHATMOTION:
            for name, (x, y) in HEADINGS.items():
                self._set(name, x * event.value[0] - y * event.value[1] > 0)

    def _set(self, name: str | None, down: bool) -> None:
        if name:
            (self.buttons.add if down else self.buttons.discard)(name)

    def _lean(self, axis: int, value: float) -> None:
        """Follow the left stick, one direction at a time, so that a diagonal is one turn."""
        if axis > 1:
            return
        self.axes[axis] = value
        reach = {name: x * self.axes[0] + y * self.axes[1] for name, (x, y) in HEADINGS.items()}
        if self.leaning is None or reach[self.leaning] < _RELEASE:
            furthest = max(reach, key=reach.__getitem__)
            self.leaning = furthest if reach[furthest] > _PRESS else None


class Gamepads:
    def __init__(self) -> None:
        pygame.joystick.init()
        controller.init()
        self.pads: dict[int, Pad] = {}  # by SDL's instance id, in the order plugged in

    def changes(self, event: pygame.event.Event) -> Iterator[tuple[int, str, bool]]:
        """Yield (instance id, control, down) for each thing that an event changes."""
        if event.type == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
        number = getattr(event, "instance_id", -1)
        if pad := self.pads.get(number):
            before = pad.held()
            pad.update(event)
            after = set() if event.type == pygame.JOYDEVICEREMOVED else pad.held()
            yield from ((number, name, False) for name in sorted(before - after))
            yield from ((number, name, True) for name in sorted(after - before))
            if event.type == pygame.JOYDEVICEREMOVED:
                del self.pads[number]

    def is_second(self, number: int) -> bool:
        return list(self.pads)[1:2] == [number]

    def _open(self, index: int) -> None:
        try:
            stick = pygame.joystick.Joystick(index)
            mapped = controller.is_controller(index)
            handle = (stick, controller.Controller(index) if mapped else None)
        except pygame.error:
            return  # it has gone again, or is not ours to open
        self.pads.setdefault(stick.get_instance_id(), Pad(handle, mapped))
