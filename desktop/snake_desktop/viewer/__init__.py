"""Watching a replay: in the window, or as a GIF."""

from pathlib import Path

from snake_desktop.errors import UserError
from snake_desktop.replay.game import Replay
from snake_desktop.sim.save_file import write_atomically
from snake_desktop.viewer import gif
from snake_desktop.viewer.stage import Stage

MOST_GIF_STEPS = 50_000
_SMOOTH_GIF_STEPS = 2000  # a longer game gets one frame a step
_GIF_FRAME_MS = 30


def show(replay: Replay, board: str | None, scale: int | None) -> int:
    from snake_desktop.window.watch import watch  # a GIF has no need of pygame

    watch(replay, board, scale)
    return 0


def render_gif(replay: Replay, out: Path, board: str | None, scale: int | None) -> None:
    if out.is_dir() or not out.parent.is_dir():
        raise UserError(f"{out}: --gif needs a file name in a folder that exists")
    steps = len(replay.steps)
    if steps > MOST_GIF_STEPS:
        raise UserError(f"{steps} steps are too many for a GIF; the most is {MOST_GIF_STEPS}")
    with Stage(replay, board) as stage:
        pace = stage.frames(_GIF_FRAME_MS if steps <= _SMOOTH_GIF_STEPS else None)
        frames = ((stage.device.panel.codes(), ms) for ms in pace)
        write_atomically(out, gif.encode(frames, stage.colours(), scale or 1))
