"""A virtual CircuitPython board that runs the real boot.py and code.py. See `device.Device`."""

import os

# Before Blinka is first imported: it must not probe, or drive, this computer's own pins.
os.environ["BLINKA_OS_AGNOSTIC"] = "1"
os.environ["BLINKA_SKIP_DEPENDENCY_CHECK"] = "1"

import displayio

# Blinka's refresh thread wakes every millisecond of wall time. Our displays never use it.
displayio._stop_background()  # type: ignore[attr-defined]
