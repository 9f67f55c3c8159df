"""Give back the heap of code that is needed only now and then."""

import sys

# What solo play needs beyond what the app itself imports. Each follows what it depends on.
PLAY_MODULES = (
    "snake.engine",
    "snake.engine.chance",
    "snake.engine.grid",
    "snake.engine.snake",
    "snake.engine.world",
    "snake.modes",
    "snake.modes.rules",
    "snake.modes.solo",
    "snake.ui.bar",
    "snake.ui.field",
    "snake.ui.glide",
    "snake.scenes.motion",
    "snake.scenes.play",
)


def forget(name: str) -> None:
    """Drop an imported module. Its heap is freed once nothing else refers to it."""
    if sys.modules.pop(name, None):
        package, _, child = name.rpartition(".")
        if package in sys.modules:
            delattr(sys.modules[package], child)
