"""Writing the journal afresh, with only the entries that still count."""

from binascii import crc32

from micropython import const

from snake.save import AREA_SIZE, HEADER_SIZE, SIGNATURE
from snake.save.store import NO_NVM, SAVING, Store, seal

_FIRST_RECORD = const(256)
_SEAL_SIZE = const(9)


def live_entries(journal: bytearray) -> "dict[int, int]":
    """Return where the last entry starts, for each key that has a value."""
    starts = {}
    start = 0
    while start < len(journal):
        end = journal.find(b"\n", start)
        if journal[start] > 127 and end >= start + 4:
            key = 0
            for index in range(start, start + 4):
                key = key << 7 | journal[index] & 127
            if end > start + 4:
                starts[key] = start
            elif key in starts:
                del starts[key]
        start = end + 1
    return starts


def rewrite(store: Store, journal: bytearray) -> None:
    """Replace all that a store holds by the live entries of a journal. On flash this erases."""
    size = min(len(store.memory), AREA_SIZE) if store.status == SAVING else AREA_SIZE
    image = _compact(journal, size)
    # Only what is not blank yet has to be blanked, which spares the first save a large buffer.
    used = store.end if store.limit else size
    store.end = len(image)
    if store.status == SAVING:
        if len(image) <= size:
            image.extend(b"\xff" * (used - len(image)))
            if store.write(0, image):
                store.limit = size
                return
        store.status = NO_NVM
    store.memory = image[: store.end]
    store.limit = 0  # so that the copy in the heap never holds dead entries


def _compact(journal: bytearray, size: int) -> bytearray:
    """Return a sealed journal in the order of writing, less the oldest records if over `size`."""
    entries = live_entries(journal)
    excess = HEADER_SIZE + _SEAL_SIZE - size
    for start in entries.values():
        excess += journal.find(b"\n", start) + 1 - start
    kept = [start for key, start in entries.items() if key < _FIRST_RECORD]
    image = bytearray(SIGNATURE + f"{_rewrites(journal) + 1 & 0xFFFFFFF:08x}\n".encode())
    for start in sorted(entries.values()):
        end = journal.find(b"\n", start) + 1
        if excess > 0 and start not in kept:
            excess -= end - start
        else:
            image.extend(journal[start:end])
    image.extend(seal(crc32(image)))
    return image


def _rewrites(journal: bytearray) -> int:
    if journal[: len(SIGNATURE)] != SIGNATURE:
        return 0  # the very first save has no header yet
    try:
        return int(bytes(journal[len(SIGNATURE) : HEADER_SIZE - 1]), 16)
    except ValueError:
        return 0
