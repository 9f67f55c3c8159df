"""The window itself. It redraws only what has changed, so a still picture costs nothing."""

import os
from collections.abc import Collection, Mapping, Sequence

import pygame

from snake_desktop.catalog.facts import Board
from snake_desktop.errors import UserError
from snake_desktop.sim.panel import Panel
from snake_desktop.window.layout import Layout, best_scale
from snake_desktop.window.skin import Skin

FRAMES_A_SECOND = 60
# After a stall (a dragged window, a sleeping laptop) things go on from where they were.
LONGEST_FRAME_MS = 100
_INVISIBLE_DRIVERS = ("dummy", "offscreen")
_GAMMA = 2.2  # a backlight's duty is linear light, and a window's pixels are not


def _open_video() -> None:
    """SDL falls back on an invisible driver where there is no screen; that would look hung."""
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
        if driver == "x11":
            # Shared memory is quick everywhere; OpenGL without a GPU costs several ms a frame.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        if driver not in _INVISIBLE_DRIVERS or os.environ.get("SDL_VIDEODRIVER") == driver:
            return
    except pygame.error:
        pass
    pygame.quit()
    raise UserError(
        "there is no screen to open a window on; without one, use --headless "
        "(or, for a replay, --json or --gif)"
    )


class View:
    def __init__(self, board: Board, scale: int | None) -> None:
        _open_video()
        pygame.font.init()
        scale = scale or best_scale(board, pygame.display.get_desktop_sizes()[0])
        self.layout = Layout(board, scale)
        self._skin = Skin(board, self.layout)
        pygame.display.set_caption("Pocket Snake")
        self.surface = pygame.display.set_mode(self.layout.size)
        self._case_shown: object = None
        self._screen_shown: object = None

    def __enter__(self) -> "View":
        return self

    def __exit__(self, *_: object) -> None:
        pygame.quit()

    def events(self) -> list[pygame.event.Event] | None:
        """Return what has happened since the last call, or None once the user has closed it."""
        events = pygame.event.get()
        for event in events:
            escape = event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE
            if escape or event.type == pygame.QUIT:
                return None
            if event.type == pygame.WINDOWEXPOSED:
                self._case_shown = None
        return events

    def show(
        self,
        panel: Panel,
        backlight: float,
        pressed: Collection[str],
        captions: Mapping[str, str],
        footer: Sequence[str],
    ) -> None:
        case, screen = (set(pressed), captions, footer), (panel, panel.writes, backlight)
        if case != self._case_shown:
            self._skin.draw(self.surface, pressed, captions, footer)
            self._draw_screen(panel, backlight)
            pygame.display.flip()
        elif screen != self._screen_shown:
            self._draw_screen(panel, backlight)
            pygame.display.update(self.layout.screen)
        self._case_shown, self._screen_shown = case, screen

    def _draw_screen(self, panel: Panel, backlight: float) -> None:
        size = (panel.screen.width, panel.screen.height)
        picture = pygame.image.frombuffer(panel.rgb().tobytes(), size, "RGB").convert()
        if backlight < 1:
            level = round(255 * backlight ** (1 / _GAMMA))
            picture.fill((level, level, level), special_flags=pygame.BLEND_RGB_MULT)
        place = self.layout.screen
        self.surface.blit(pygame.transform.scale(picture, place.size), place)
