"""How much free space a plan needs, found by following its steps on a model of a FAT drive."""

from collections import Counter
from collections.abc import Mapping
from pathlib import PurePosixPath

from snake_desktop.install.drive import Drive

CLUSTER = 512  # on a drive of under 2 MB
_SAVE_BACKUP_BYTES = 8192  # boot.py will want this much for its copy of the saves
_SIDECAR_BYTES = 4096  # macOS puts a `._` file beside the one that is being written
_ENTRY_BYTES = 32  # a folder's list takes this for a name, and again for each 13 of its letters


def of_files(sizes: Mapping[str, int]) -> int:
    """Return what files of these sizes, and their folders, take on a small drive of their own."""
    paths = {each for path in map(PurePosixPath, sizes) for each in (path, *path.parents)}
    lists: Counter[PurePosixPath] = Counter()
    for path in paths:
        if path.parent.name:  # the root's list is fixed
            lists[path.parent] += _entry_bytes(path)
    in_lists = (size + 2 * _ENTRY_BYTES for size in lists.values())
    return sum(-(-size // CLUSTER) * CLUSTER for size in (*sizes.values(), *in_lists))


def _entry_bytes(path: PurePosixPath) -> int:
    return _ENTRY_BYTES * (1 + -(-len(path.name) // 13))


class Space:
    """Tell it each change in the plan's order: what is freed late is no help to an early write."""

    def __init__(self, drive: Drive) -> None:
        self._drive = drive
        self._sizes: dict[str, int] = {}  # of the files that the plan has touched
        self._new_entries: Counter[str] = Counter()  # the bytes added to each folder's list
        self._in_files = 0
        self._peak = 0

    def write(self, name: str, size: int) -> None:
        """A file and its replacement are both there for a moment."""
        self._enter(name)
        self._peak = max(self._peak, self._taken() + self._drive.space_for(size) + _SIDECAR_BYTES)
        self.remove(name)
        self._sizes[name] = size
        self._in_files += self._drive.space_for(size)

    def remove(self, name: str) -> None:
        path = self._drive.path(name)
        size = self._sizes.get(name, path.stat().st_size if path.is_file() else 0)
        self._in_files -= self._drive.space_for(size)
        self._sizes[name] = 0

    def move(self, name: str, to: str) -> None:
        """The file keeps its space, and its new folders take more."""
        self._enter(to)
        self._peak = max(self._peak, self._taken())
        self._sizes[name] = 0

    def needed(self) -> int:
        """Return how many bytes must be free before the first step."""
        return max(self._peak, self._taken() + _SAVE_BACKUP_BYTES)

    def left_free(self) -> int:
        """Return how many bytes will be free after the last step."""
        return self._drive.free_bytes() - self._taken()

    def _enter(self, name: str) -> None:
        """Count the entries for a new name, and for the folders above it that are new too."""
        path = PurePosixPath(name)
        while path.parent.name and not self._drive.has(str(path)):  # the root's list is fixed
            folder = str(path.parent)
            is_first = folder not in self._new_entries
            self._new_entries[folder] += _entry_bytes(path)
            if not is_first:
                return
            self._new_entries[folder] += 2 * _ENTRY_BYTES  # for . and ..
            path = path.parent

    def _taken(self) -> int:
        return self._in_files + sum(map(self._drive.space_for, self._new_entries.values()))
