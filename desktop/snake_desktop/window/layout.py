"""Where the parts of the drawn handheld go, for any screen size and set of buttons."""

from dataclasses import dataclass
from typing import Literal

from pygame import Rect

from snake_desktop.catalog.facts import DIRECTIONS, Board

HEADINGS = dict(zip(DIRECTIONS, ((0, -1), (1, 0), (0, 1), (-1, 0)), strict=True))

# Lengths are in pixels for a screen 480 high, and grow or shrink with it.
_MARGIN, _GRIP, _BEZEL, _BROW, _CHIN, _FOOTER = 14, 200, 18, 20, 44, 58
_ARM, _ROUND, _PILL = 50, 58, (66, 24)
_PRINTED = {"bumper_left": "L", "bumper_right": "R", "press": "CLICK"}


@dataclass(frozen=True)
class Key:
    """One button. `role` is its job, such as "up" or "a"; `button` is the board's name for it."""

    role: str
    button: str
    shape: Literal["arm", "round", "pill"]
    rect: Rect


class Layout:
    def __init__(self, board: Board, scale: int) -> None:
        assert board.screen
        width, height = board.screen.width * scale, board.screen.height * scale
        self.unit = min(max(height / 480, 0.8), 2.0)
        px = self.px
        inner = max(height, px(340))
        sides, ends = 2 * px(_GRIP + _BEZEL), px(_BROW + 2 * _BEZEL + _CHIN)
        self.body = Rect(px(_MARGIN), px(_MARGIN), max(width, px(320)) + sides, inner + ends)
        self.bezel = self.body.inflate(-2 * px(_GRIP), 0)
        self.bezel.top, self.bezel.height = self.body.top + px(_BROW), inner + 2 * px(_BEZEL)
        self.screen = Rect(0, 0, width, height)
        self.screen.center = self.bezel.center
        self.size = (self.body.right + px(_MARGIN), self.body.bottom + px(_FOOTER))
        self.footer = Rect(0, self.body.bottom + px(8), self.size[0], px(_FOOTER - 8))

        row = self.bezel.top + round(self.bezel.height * 0.4)
        self.pad = (self.body.left + px(_GRIP / 2), row)
        self.face = (self.body.right - px(_GRIP / 2), row)
        self._board = board
        self.keys: list[Key] = []
        for name, (x, y) in HEADINGS.items():
            self._add(name, "arm", self.pad, x * _ARM, y * _ARM)
        self._add_face_buttons()
        low = self.bezel.bottom - px(52)
        self._add("select", "pill", (self.pad[0], low))
        self._add("start", "pill", (self.face[0], low))

    def px(self, length: float) -> int:
        return round(length * self.unit)

    def key_at(self, point: tuple[int, int]) -> Key | None:
        return next((key for key in self.keys if key.rect.collidepoint(point)), None)

    def _add_face_buttons(self) -> None:
        places = {"a": (40, -24), "b": (-40, 24)}
        if self._board.diamond:
            turns = zip(self._board.diamond, HEADINGS.values(), strict=True)
            places = {name: (x * 54, y * 66) for name, (x, y) in turns}
        elif any(self._owns(role) for role in ("x", "y")):
            places = {"x": (-40, -38), "y": (40, -66), "b": (-40, 58), "a": (40, 30)}
        for role, (x, y) in places.items():
            self._add(role, "round", self.face, x, y)

    def _owns(self, role: str) -> bool:
        return button_for(self._board, role) is not None

    def _add(
        self,
        role: str,
        shape: Literal["arm", "round", "pill"],
        origin: tuple[int, int],
        x: int = 0,
        y: int = 0,
    ) -> None:
        if button := button_for(self._board, role):
            size = {"arm": (_ARM, _ARM), "round": (_ROUND, _ROUND), "pill": _PILL}[shape]
            rect = Rect(0, 0, *map(self.px, size))
            rect.center = (origin[0] + self.px(x), origin[1] + self.px(y))
            self.keys.append(Key(role, button, shape, rect))


def button_for(board: Board, role: str) -> str | None:
    """Return the button with that job. The uGame's X, for one, is its B and so not its X."""
    if role in board.aliases:
        return board.aliases[role]
    return role if role in board.buttons and role not in board.aliases.values() else None


def printed(button: str) -> str:
    """Return what is written on a button."""
    return _PRINTED.get(button, button.removeprefix("button_").upper())


def best_scale(board: Board, desktop: tuple[int, int]) -> int:
    """Return the largest scale at which the window is a comfortable size on that desktop."""
    assert board.screen
    for scale in range(8, 1, -1):
        width, height = Layout(board, scale).size
        modest = width <= max(1280, desktop[0] * 0.6) and height <= max(720, desktop[1] * 0.65)
        if modest and width <= desktop[0] and height <= desktop[1] - 70:
            return scale
    return 1
