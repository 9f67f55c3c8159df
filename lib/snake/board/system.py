"""What the game asks of the firmware itself."""

import os
import random
import traceback

import microcontroller
import supervisor
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from nvm import ByteArray


def nvm() -> "ByteArray | None":
    """Return the memory that survives power-off, if this board has any."""
    return microcontroller.nvm


def firmware_version() -> str:
    """Return CircuitPython's version, such as "10.0.3"."""
    return os.uname().release


def entropy() -> int:
    """Return an unpredictable number below 2**30. The firmware seeds `random` from hardware."""
    return random.getrandbits(30)


def print_traceback(error: BaseException) -> None:
    """Print an error in full on the console."""
    traceback.print_exception(error)


def allow_reload(allowed: bool) -> None:
    """Say whether a computer that writes to the drive restarts the game."""
    supervisor.runtime.autoreload = allowed


def restart() -> None:
    """Run code.py again, with a fresh heap."""
    supervisor.reload()


def restarted() -> bool:
    """Return whether this run was begun by `restart`."""
    return supervisor.runtime.run_reason == supervisor.RunReason.SUPERVISOR_RELOAD


def has_hung() -> bool:
    """Return whether the chip was reset while a bot was thinking. See watchdog.py."""
    try:
        from alarm import sleep_memory
    except ImportError:
        return False
    return sleep_memory[:4] == b"hung"
