"""The copies of NVM on the drive, which boot.py writes: the save's, and any other program's.

The save's is for when a power cut catches NVM in the middle of an erase.
"""

import os
from binascii import crc32

from micropython import const

from snake import save

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from nvm import ByteArray

_HEADER_SIZE = const(16)
_SEAL_SIZE = const(9)
MOST_RECORD_BYTES = const(500)  # with more than these in NVM, the largest pause might not fit
_FIRST_RECORD_TAG = b"\x80\x80\x82\x80"
_CLEARED_TAG = b"\x80\x80\x80\x90"
_JOURNAL_TEXT = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=\n"

FOREIGN_PATH = "/other-nvm-%08x.bin"  # by its CRC-32, so that no copy replaces another
NEW_ARCHIVE_PATH = "/snake-scores.new"


def at_power_on(
    nvm: "ByteArray | bytearray | None", remount: "Callable[[str, bool], None]"
) -> None:
    """Do all the writing to the drive. Only boot.py may: later a computer may be using it."""
    if nvm is None:
        return
    try:
        _update_drive(nvm)
    except OSError:
        # Before CircuitPython 10.0.1 the drive is read-only even to boot.py.
        remount("/", False)
        try:
            _update_drive(nvm)
        finally:
            remount("/", True)


def _update_drive(nvm: "ByteArray | bytearray") -> None:
    """Each step can be cut short and done again. None is begun until the last has succeeded."""
    if exists(NEW_ARCHIVE_PATH):
        from snake.save.archiving import finish

        finish()
    image = read_nvm(nvm)
    end = sound_length(image)
    if is_foreign(image, end) and not has_copy(nvm):
        whole = nvm[0 : len(nvm)]
        with open(FOREIGN_PATH % crc32(whole), "wb") as file:
            file.write(whole)
        if not has_copy(nvm):
            return
    if not refresh(nvm):
        return
    lines = {line[:4]: line for line in bytes(image[:end]).split(b"\n") if line[:1] > b"\x7f"}
    records = [line + b"\n" for line in lines.values() if line >= _FIRST_RECORD_TAG and line[4:]]
    is_cleared = bool(lines.get(_CLEARED_TAG, b"")[4:])
    if is_cleared or sum(map(len, records)) > MOST_RECORD_BYTES:
        from snake.save.archiving import move_records

        move_records(nvm, records)
        refresh(nvm)


def refresh(nvm: "ByteArray | bytearray") -> bool:
    """Bring the backup up to date, and return whether it now has the same save as NVM.

    One file is enough, because it is written only while NVM is sound. If the power fails meanwhile,
    NVM still has everything, and the next start writes the file again.
    """
    image = read_nvm(nvm)
    end = sound_length(image)
    backup = read_backup()
    if not end or is_newer(backup) or has_lost_some(image, end, backup, sound_length(backup)):
        return False
    image = image[:end] + b"\xff" * (save.AREA_SIZE - end)
    if image != backup:
        # In place where the file exists: that needs no free space, and leaves the FAT alone.
        with open(save.BACKUP_PATH, "r+b" if exists(save.BACKUP_PATH) else "wb") as file:
            file.write(image)
    return image == backup or image == read_backup()


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def is_foreign(image: bytearray, end: int) -> bool:
    """Return whether NVM, sound up to `end`, holds bytes that may be another program's.

    Ours are a journal and perhaps the beginning of one more save, whose last byte may be torn. What
    a cut erase leaves cannot be told from another program's bytes, so it is kept as theirs are.
    """
    if not image.strip(b"\xff") or not image.strip(b"\0") or is_newer(image):
        return False  # an ESP32's blank NVM reads as zeros
    if image[: len(save.SIGNATURE)] != save.SIGNATURE:
        return True
    rest = bytes(image[max(end, len(save.SIGNATURE)) :]).rstrip(b"\xff")[:-1]
    is_text = all(byte > 127 or bytes((byte,)) in _JOURNAL_TEXT for byte in set(rest))
    return not is_text or b"\xff" * 5 in rest


def has_copy(nvm: "ByteArray | bytearray") -> bool:
    """Return whether the drive has a whole copy of what is in NVM now."""
    crc = crc32(nvm[0 : len(nvm)])
    try:
        with open(FOREIGN_PATH % crc, "rb") as file:
            return crc32(file.read(len(nvm))) == crc
    except OSError:
        return False


def is_newer(image: bytearray) -> bool:
    """Return whether these bytes are a save in a later format.

    The version is followed by its complement. A half-done erase or write moves bits one way only,
    so it cannot turn this format's pair into another's, and lock the player out of saving.
    """
    return (
        len(image) > 6
        and image[:5] == save.SIGNATURE[:5]
        and image[5] > save.SIGNATURE[5]
        and image[5] ^ image[6] == 255
    )


def sound_length(image: bytearray) -> int:
    """Return where the last seal that holds ends, or 0."""
    if image[: len(save.SIGNATURE)] != save.SIGNATURE:
        return 0
    view = memoryview(image)
    end = image.rfind(b"\n") + 1
    while end > _HEADER_SIZE:
        start = image.rfind(b"\n", 0, end - 1) + 1
        is_seal = end - start == _SEAL_SIZE and image[start] < 128
        if is_seal and image[start:end] == save.SEAL % crc32(view[:start]):
            return end
        end = start
    return 0


def read_nvm(nvm: "ByteArray | bytearray") -> bytearray:
    """Return the part of NVM that the game uses."""
    return nvm[0 : min(len(nvm), save.AREA_SIZE)]


def read_backup() -> bytearray:
    """Return the backup, padded with blank bytes; all blank if there is none to read."""
    image = bytearray(b"\xff") * save.AREA_SIZE
    try:
        with open(save.BACKUP_PATH, "rb") as file:
            file.readinto(image)
    except OSError:
        pass
    return image


def has_lost_some(image: bytearray, end: int, backup: bytearray, backup_end: int) -> bool:
    """Return whether NVM, sound up to `end`, holds less than the backup.

    That is so only if it is a mere beginning of the backup. Each rewrite changes the header, so a
    backup from before records were cleared never passes for a longer form of the same journal.
    """
    return end < backup_end and crc32(memoryview(image)[:end]) == crc32(memoryview(backup)[:end])
