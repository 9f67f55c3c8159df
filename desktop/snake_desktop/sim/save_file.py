"""The simulator's NVM on disk, and the user's own folder."""

import os
import tempfile
from pathlib import Path

import platformdirs

from snake_desktop.errors import UserError
from snake_desktop.sim.device import Device

_NVM_SIZES = (4096, 8192)


def data_folder() -> Path:
    return platformdirs.user_data_path("pocket-snake", appauthor=False)


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file so that it holds either its old content or all of the new."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, temporary = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, path)
    finally:
        Path(temporary).unlink(missing_ok=True)


class SaveFile:
    """A raw image of one board's NVM. It is loaded into a device that has not run yet."""

    def __init__(self, path: Path, device: Device) -> None:
        assert device.nvm is not None
        self._path, self._nvm = path, device.nvm
        size = path.stat().st_size if path.exists() else 0
        if path.is_dir() or (size and size not in _NVM_SIZES):
            raise UserError(f"{path} is not a save file, and was left as it is")
        if size and size != len(self._nvm):
            raise UserError(
                f"{path} is the save of a board with {size} bytes of NVM, and "
                f"{device.board.name} has {len(self._nvm)}: give it a save file of its own"
            )
        if size:
            self._nvm[:] = path.read_bytes()
        self._stored = bytes(self._nvm)

    def store(self) -> None:
        """Write the file if the NVM has changed."""
        if self._nvm != self._stored:
            self._stored = bytes(self._nvm)
            write_atomically(self._path, self._stored)
