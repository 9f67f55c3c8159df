"""The rules of Snake, with no hardware and no clock. The names here are the public engine API."""

from snake.engine.grid import DOWN, LEFT, RIGHT, UP
from snake.engine.world import OVER, PLAYING, WON, World

__all__ = ("DOWN", "LEFT", "OVER", "PLAYING", "RIGHT", "UP", "WON", "World")
