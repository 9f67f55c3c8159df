"""Writes a compact GIF: one palette, and in each frame only the pixels that changed.

Pillow's own `save` holds every frame in memory, which a long game would exhaust.
"""

from collections.abc import Iterable, Iterator

import numpy as np
from PIL import GifImagePlugin, Image

from snake_desktop.sim.panel import RGB888

Frame = tuple[np.ndarray, float]  # rows of RGB565, and how many ms they stay
_LEAVE_IN_PLACE = 1
_LONGEST_MS = 600_000  # a delay is 16 bits of hundredths


def encode(frames: Iterable[Frame], colours: np.ndarray, scale: int) -> bytes:
    """Return a looping GIF. `colours` lists every value in the frames: 255 at most."""
    unchanged = len(colours)
    index_of = np.zeros(1 << 16, np.uint8)
    index_of[colours] = np.arange(len(colours))
    palette = RGB888[[*colours, 0]].tobytes()
    chunks: list[bytes] = []
    shown = None
    clock_ms, written_ms = 0.0, 0
    for indices, ms in _merged((index_of.take(codes), ms) for codes, ms in frames):
        changed = np.ones(indices.shape, bool) if shown is None else indices != shown
        rows, columns = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0))
        box = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        patch = np.where(changed[box], indices[box], unchanged).astype(np.uint8)
        image = Image.fromarray(patch.repeat(scale, 0).repeat(scale, 1))
        image.putpalette(palette)
        if shown is None:
            chunks += GifImagePlugin.getheader(image, info={"loop": 0, "optimize": False})[0]
        shown = indices
        # Rounding the running total keeps the pace true, though GIF counts in hundredths.
        clock_ms += min(ms, _LONGEST_MS)
        duration = round(clock_ms / 10) * 10 - written_ms
        written_ms += duration
        chunks += GifImagePlugin.getdata(
            image,
            (int(columns[0]) * scale, int(rows[0]) * scale),
            duration=duration,
            transparency=unchanged,
            disposal=_LEAVE_IN_PLACE,
        )
    return b"".join([*chunks, b";"])


def _merged(frames: Iterable[Frame]) -> Iterator[Frame]:
    """Join each run of equal frames into one longer frame."""
    held, held_ms = None, 0.0
    for pixels, ms in frames:
        if held is not None and not np.array_equal(held, pixels):
            yield held, held_ms
            held_ms = 0
        held, held_ms = pixels, held_ms + ms
    if held is not None:
        yield held, held_ms
