"""Going through the whole journal: to write it afresh with only what counts, or to list records.

A full journal has 440 entries, too many for a list or a dict. So a rewrite works inside one buffer.
"""

from array import array
from binascii import b2a_base64, crc32

from micropython import const

from snake.save import AREA_SIZE, NO_NVM, SAVING, SEAL, SIGNATURE
from snake.save.store import CLEARED_KEY, Store, tag_of

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from nvm import ByteArray

FIRST_NAME = const(0xF000100)  # the keys from here up hold the names of records, not scores

_HEADER_SIZE = const(16)  # the signature and a line that counts the rewrites
_SEAL_SIZE = const(9)
_SCORE_SIZE = const(9)
_TAG_SIZE = const(4)
_WINDOW = const(255)  # a multiple of three, so that pieces of base64 join up
_FIRST_RECORD = const(256)
_LINE_FEED = const(10)


def rewrite(
    store: Store,
    journal: "ByteArray | bytearray",
    end: int,
    changes: "dict[int, bytes]",
    records: bool = True,
) -> bool:
    """Replace all that a store holds by the live entries of a journal and some changes to it.

    On flash this erases. Return False, with nothing written, if they do not fit.
    """
    image = store.block(AREA_SIZE)
    for start in range(0, end, _WINDOW):
        stop = min(end, start + _WINDOW)
        image[start:stop] = journal[start:stop]
    image[:_HEADER_SIZE] = SIGNATURE + b"%08x\n" % (_rewrites(image) + 1 & 0xFFFFFFF if end else 1)
    end = _keep_live(image, end, changes, records)
    for key, value in changes.items():
        if value:
            if end + _TAG_SIZE + (len(value) + 2) // 3 * 4 + 1 + _SEAL_SIZE > AREA_SIZE:
                store.refused = max(changes)
                return False
            end = _add(image, end, tag_of(key))
            for start in range(0, len(value), _WINDOW):
                end = _add(image, end, b2a_base64(value[start : start + _WINDOW])) - 1
            end += 1  # only the last piece keeps its line feed
    end = _add(image, end, SEAL % crc32(memoryview(image)[:end]))

    if store.status == SAVING:
        for start in range(end, AREA_SIZE, _WINDOW):
            _add(image, start, b"\xff" * min(_WINDOW, AREA_SIZE - start))
        # First, since memory may run out between the writing and its checking.
        store.end = end
        store.limit = size = min(len(store.memory), AREA_SIZE)
        if end <= size and store.write(0, image if size == AREA_SIZE else image[:size]):
            return True
        store.status = NO_NVM
    store.memory = image[:end]
    store.end = end
    store.limit = 0  # so that the copy in the heap never holds dead entries
    return True


def _add(image: bytearray, end: int, data: bytes) -> int:
    image[end : end + len(data)] = data
    return end + len(data)


def _keep_live(image: bytearray, end: int, changes: "dict[int, bytes]", records: bool) -> int:
    """Move the entries that still count up to the header, and return where they end."""
    view = memoryview(image)
    kept = start = sealed = _HEADER_SIZE
    while stop := image.find(b"\n", start, end) + 1:
        if start >= sealed:
            sealed = _next_seal(image, start, end)
        key = key_at(image, start)
        is_wanted = key >= 0 and key not in changes and (records or key < _FIRST_RECORD)
        # One save has each key once, so only the later saves are searched.
        tag = image[start : start + _TAG_SIZE]
        if is_wanted and stop - start > _TAG_SIZE + 1 and image.find(tag, sealed, end) < 0:
            if kept < start:
                view[kept : kept + stop - start] = view[start:stop]
            kept += stop - start
        start = stop
    return kept


def _next_seal(image: bytearray, start: int, end: int) -> int:
    while start < end and image[start] > 127:
        start = image.find(b"\n", start, end) + 1 or end
    return start


def clear_records(store: Store) -> None:
    """Delete every record, in one write. The game cannot delete the archive, so it disowns it."""
    changes = {CLEARED_KEY: b"\1"} if store.has_archive else {}
    if rewrite(store, store.memory, store.end, changes, records=False):
        store.has_archive = False


def record_keys(store: Store) -> "array[int]":
    """Return the keys of the scores that the store itself holds, in order."""
    # To grow, an array needs a second block. One that shrinks keeps its own, so it starts large.
    keys = array("l", range(store.end // _SCORE_SIZE))
    nothing = array("l")
    one = array("l", (0,))
    keys[:] = nothing
    for start in range(_HEADER_SIZE - 1, store.end, _WINDOW):
        # With each line feed, the window has the tag that follows and one byte more.
        window = store.memory[start : min(store.end, start + _WINDOW + _TAG_SIZE + 1)]
        place = 0
        while place := window.find(b"\n", place, max(0, len(window) - _TAG_SIZE - 1)) + 1:
            one[0] = key = key_at(window, place)
            if _FIRST_RECORD <= key < FIRST_NAME:
                low = high = _place_for(key, keys)
                if low < len(keys) and keys[low] == key:
                    high += 1
                keys[low:high] = nothing if window[place + _TAG_SIZE] == _LINE_FEED else one
    return keys


def _place_for(key: int, keys: "array[int]") -> int:
    """Search by halves. The firmware's own sort needs a list, and is slow on one in order."""
    low = 0
    high = len(keys)
    while low < high:
        middle = (low + high) >> 1
        if keys[middle] < key:
            low = middle + 1
        else:
            high = middle
    return low


def key_at(data: "bytes | bytearray", start: int) -> int:
    """Return the key of the line that starts here, or -1 if it is no entry."""
    if start + _TAG_SIZE > len(data) or data[start] < 128:
        return -1
    high = (data[start] & 127) << 7 | data[start + 1] & 127
    return high << 14 | (data[start + 2] & 127) << 7 | data[start + 3] & 127


def _rewrites(image: bytearray) -> int:
    try:
        return int(bytes(image[len(SIGNATURE) : _HEADER_SIZE - 1]), 16)
    except ValueError:
        return 0
