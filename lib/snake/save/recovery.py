"""At power-on, or after a failed write: find the sound journal, in NVM or else in the backup."""

from micropython import const

from snake import save
from snake.save.store import CLEARED_KEY, Store

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from nvm import ByteArray

_WINDOW = const(256)
_SEAL_SIZE = const(9)


def open_store(store: Store) -> None:
    """Find a new store's journal, and see whether it has an archive."""
    recover(store, True)
    try:
        with open(save.ARCHIVE_PATH, "rb") as file:
            is_there = file.read(len(save.ARCHIVE_HEADER)) == save.ARCHIVE_HEADER
        store.has_archive = is_there and not store.get(CLEARED_KEY)
    except OSError:
        store.has_archive = False


def take_over(store: Store, nvm: "ByteArray | bytearray") -> None:
    """Save in NVM from now on, because the player has agreed to lose what is there."""
    from snake.save.compaction import rewrite

    journal = store.memory
    store.status = save.SAVING
    store.memory = nvm
    rewrite(store, journal, store.end, {})


def recover(store: Store, may_be_foreign: bool = False) -> None:
    """Point a store at the best journal there is."""
    store.end = 0
    store.limit = min(len(store.memory), save.AREA_SIZE)
    for start in reversed(range(0, store.limit, _WINDOW)):
        if used := store.memory[start : start + _WINDOW].rstrip(b"\xff"):
            store.end = start + len(used)
            break
    if not store.limit:
        store.status = save.NO_NVM
    # A write that was cut can stop just after an early seal, and only the backup shows that.
    if not _is_whole(store) or _backup_goes_beyond(store.end):
        _repair(store, may_be_foreign)


def _is_whole(store: Store) -> bool:
    """Return whether all that is not blank is a sealed journal."""
    seal = store.end - _SEAL_SIZE
    return not store.end or (
        store.memory[0 : len(save.SIGNATURE)] == save.SIGNATURE
        and store.memory[seal : store.end] == save.SEAL % store.crc(0, seal)
    )


def _backup_goes_beyond(end: int) -> bool:
    try:
        with open(save.BACKUP_PATH, "rb") as file:
            file.seek(end)
            return bool(file.read(_SEAL_SIZE).rstrip(b"\xff"))
    except OSError:
        return False


def _repair(store: Store, may_be_foreign: bool) -> None:
    from snake.save import backup
    from snake.save.compaction import rewrite

    image = backup.read_nvm(store.memory)
    end = backup.sound_length(image)
    if may_be_foreign and backup.is_foreign(image, end) and not backup.has_copy(store.memory):
        store.status = save.FOREIGN
        store.memory = image[:end]
    copy = backup.read_backup()
    copy_end = backup.sound_length(copy)
    if end != store.end:
        store.limit = 0  # after a torn write the rest is not blank: the next save starts afresh
    store.end = end
    if image and (backup.is_newer(image) or (not end and backup.is_newer(copy))):
        store.status = save.NEWER
        store.memory = bytearray()
    elif backup.has_lost_some(image, end, copy, copy_end):
        del image  # rewriting needs the room
        rewrite(store, copy, copy_end, {})
