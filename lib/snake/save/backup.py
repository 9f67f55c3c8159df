"""The copy of the save on the drive, for when a power cut catches NVM in the middle of an erase."""

from snake import save
from snake.save.recovery import has_lost_some, is_newer, read_backup, read_nvm, sound_length

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from nvm import ByteArray


def refresh(
    nvm: "ByteArray | bytearray | None", remount: "Callable[[str, bool], None] | None" = None
) -> bool:
    """Bring the backup up to date, and return whether that took a write.

    Only boot.py may call this, with `storage.remount`: later a computer may be using the drive.
    One file is enough, because it is written only while NVM is sound. If the power fails meanwhile,
    NVM still has everything, and the next start writes the file again.
    """
    if nvm is None:
        return False
    image = read_nvm(nvm)
    end = sound_length(image)
    backup = read_backup()
    if not end or is_newer(backup) or has_lost_some(image, end, backup, sound_length(backup)):
        return False
    image = image[:end] + b"\xff" * (save.AREA_SIZE - end)
    if image == backup:
        return False
    if _write(image):
        return True
    if not remount:
        return False
    # Before CircuitPython 10.0.1 the drive is read-only even to boot.py.
    remount("/", False)
    try:
        return _write(image)
    finally:
        remount("/", True)


def _write(image: bytearray) -> bool:
    # In place where the file exists: that needs no free space, and leaves the FAT alone.
    for mode in ("r+b", "wb"):
        try:
            with open(save.BACKUP_PATH, mode) as file:
                file.write(image)
            return True
        except OSError:
            pass
    return False
