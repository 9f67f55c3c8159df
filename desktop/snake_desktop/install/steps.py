"""A plan is a list of steps. It is made, and checked, before anything is written."""

import errno
import platform
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass

from snake_desktop.errors import UserError
from snake_desktop.install.drive import PARTIALS, Drive
from snake_desktop.progress import with_progress

_EARLY_SONOMA = [["14", minor] for minor in "0123"]


@dataclass(frozen=True)
class Step:
    """One change to a drive, and the line that tells the user of it."""

    text: str
    do: Callable[[], None]
    touches_users_file: bool = False


def require_writable(drive: Drive) -> None:
    """Refuse a drive that is known to be read-only."""
    if drive.is_read_only():
        raise UserError(_read_only(drive))


def carry_out(drive: Drive, steps: list[Step], dry_run: bool) -> None:
    """Take the steps, and list those that touched the user's files. A dry run lists them all."""
    if dry_run:
        for number, step in enumerate(steps, 1):
            print(f"[{number:>{len(str(len(steps)))}}/{len(steps)}] {step.text}")
        print("This was a dry run: nothing was changed.")
        return
    taken = []
    try:
        with closing(with_progress(steps, len(steps))) as shown:
            for step in shown:
                step.do()
                taken.append(step)
    except OSError as error:
        raise UserError(_explain(drive, steps[len(taken)], error)) from error
    finally:
        for step in taken:
            if step.touches_users_file:
                print(f"  {step.text}")


def _read_only(drive: Drive) -> str:
    return (
        f"{drive} is read-only. Eject the board and plug it in again. If a boot.py of yours "
        "remounts the drive, start in safe mode (see Troubleshooting in docs/installing.md)."
    )


def _explain(drive: Drive, step: Step, error: OSError) -> str:
    # On Windows a write-protected drive is error 19, but `open` reports it as "permission denied".
    refused = isinstance(error, PermissionError)
    staged = [str(drive.path(name)) for name in PARTIALS]
    cannot_create = refused and error.filename in staged and not error.filename2
    if error.errno == errno.EROFS or getattr(error, "winerror", None) == 19 or cannot_create:
        return _read_only(drive)
    if error.errno == errno.ENOSPC:
        return f"{drive} is full. Delete some files, empty its trash, and run this again."
    if error.errno == errno.EIO and platform.mac_ver()[0].split(".")[:2] in _EARLY_SONOMA:
        return (
            f"Could not {step.text}: macOS 14.0 to 14.3 fails writes to small drives. Update "
            "macOS, or remount the drive (see Troubleshooting in docs/installing.md), and run this "
            "again."
        )
    check = "the file is neither read-only nor open" if refused else "the board is plugged in"
    return (
        f"Could not {step.text}: {error.strerror or error}. "
        f"Check that {check}, and run this again to finish."
    )
