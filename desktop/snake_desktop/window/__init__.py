"""The simulator's window: a drawn handheld with the virtual panel as its screen."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Otherwise Windows stretches the window on dense screens, which blurs the pixels.
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
