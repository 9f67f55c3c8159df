"""Adds up how much of a board's Python stack the game takes while it plays in the simulator."""

import sys
import threading
from contextlib import contextmanager
from functools import cache

from snake_desktop.install.compiling import compile_file
from snake_desktop.on_board.frames import frame_bytes
from support.lib_source import LIB

_CODE_PY = 120  # bytes, for its two frames
_UNNAMED = 96  # for `__init__` and the other names that the firmware knows by a number


@cache
def _sizes(path):
    name = "snake/" + path.rpartition("/snake/")[2]
    if "/snake/" not in path or not (LIB / name).is_file():
        return None
    return frame_bytes(compile_file("lib/" + name, (LIB / name).read_bytes()), max)


@contextmanager
def deepest_calls():
    """Yield a dict that fills with the bytes taken by each chain of calls over 1,000 of them."""
    found = {}

    def note(frame, event, _):
        if event != "call" or _sizes(frame.f_code.co_filename) is None:
            return
        total, chain = _CODE_PY, []
        while frame:
            if (sizes := _sizes(frame.f_code.co_filename)) is not None:
                total += sizes.get(frame.f_code.co_name, _UNNAMED)
                chain.append(frame.f_code.co_name)
            frame = frame.f_back
        if total > 1000:
            found[" > ".join(reversed(chain))] = total

    threading.setprofile(note)
    sys.setprofile(note)
    try:
        yield found
    finally:
        sys.setprofile(None)
        threading.setprofile(None)
