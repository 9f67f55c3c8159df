"""Moving the records from NVM to the archive on the drive. Only boot.py can write there.

A new archive is written beside the old one and read back, and only then takes its name. NVM gives
its records up last. So wherever the power fails, each record is in one of them or in both.
"""

import os
from binascii import b2a_base64, crc32

from micropython import const

from snake import save
from snake.save import backup
from snake.save.archive import FIRST_NAME_TAG, REMOVED, SCORE_SIZE
from snake.save.compaction import rewrite
from snake.save.store import CLEARED_KEY, Store

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from nvm import ByteArray

# Each change from writing one file to reading another erases flash, so few are made.
_PIECE = 8192


def move_records(nvm: "ByteArray | bytearray", records: "list[bytes]") -> None:
    """Move these entries, which are all of NVM's records. The backup must be up to date."""
    store = Store(nvm)
    if store.get(CLEARED_KEY):
        if backup.exists(save.ARCHIVE_PATH):
            os.remove(save.ARCHIVE_PATH)
        store.put({CLEARED_KEY: b""})
        backup.refresh(nvm)  # or a restored backup would disown the next archive
    if sum(map(len, records)) > backup.MOST_RECORD_BYTES and all(map(_is_entry, records)):
        try:
            _write(_merged(sorted(records, reverse=True)))
        finally:
            is_in_place = finish()  # which also gives a full drive its space back
        if is_in_place:
            rewrite(store, nvm, store.end, {}, records=False)


def finish() -> bool:
    """Put a new archive in the old one's place if it is whole, and otherwise delete it."""
    new = backup.NEW_ARCHIVE_PATH
    with open(new, "rb") as file:
        crc = 0
        left = os.stat(new)[6] - SCORE_SIZE
        while left > 0 and (data := file.read(min(left, 512))):
            crc = crc32(data, crc)
            left -= len(data)
        is_whole = file.read() == save.SEAL % crc
    if not is_whole:
        os.remove(new)
        return False
    if backup.exists(save.ARCHIVE_PATH):
        os.remove(save.ARCHIVE_PATH)
    os.rename(new, save.ARCHIVE_PATH)
    return True


def _write(lines: "Iterator[bytes]") -> None:
    removed = b2a_base64(REMOVED)
    crc = 0
    piece = bytearray(save.ARCHIVE_HEADER)
    with open(backup.NEW_ARCHIVE_PATH, "wb") as file:
        for line in lines:
            if line[4:] != removed:
                piece.extend(line)
            if len(piece) >= _PIECE:
                file.write(piece)
                crc = crc32(piece, crc)
                piece = bytearray()
        file.write(piece + save.SEAL % crc32(piece, crc))


def _merged(newer: "list[bytes]") -> "Iterator[bytes]":
    """Yield the archive's entries and the newer ones, whose first is last, in order."""
    if backup.exists(save.ARCHIVE_PATH):
        with open(save.ARCHIVE_PATH, "rb") as file:
            header = file.read(len(save.ARCHIVE_HEADER))
            if header[:-2] == save.ARCHIVE_HEADER[:-2] and header != save.ARCHIVE_HEADER:
                raise ValueError("the archive is a later version's")
            for line in file:
                if _is_entry(line):  # so a damaged file loses only its damaged lines
                    tag = line[:4]
                    while newer and newer[-1][:4] < tag:
                        yield newer.pop()
                    if not newer or newer[-1][:4] != tag:
                        yield line
    while newer:
        yield newer.pop()


def _is_entry(line: bytes) -> bool:
    is_name = line >= FIRST_NAME_TAG and len(line) > SCORE_SIZE
    return (len(line) == SCORE_SIZE or is_name) and min(line[:4]) > 127 and line[-1] == 10
