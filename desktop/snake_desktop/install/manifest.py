"""The record, kept on the drive, of which files are the installer's."""

import hashlib
import json
import re
from dataclasses import dataclass, field

from snake_desktop.errors import UserError
from snake_desktop.install.drive import Drive

NAME = "snake-install.json"
FORMAT = 1
SIZE_LIMIT = 256 * 1024
# Things that an install may have to make, and that a drive may well have had before.
STARTERS = ("README.txt", "bots/hugger.py", "mazes/orbit.txt", "mods/plum.py")
SHARED = ("lib", "settings.toml", *STARTERS)
# No other name is ever removed, whatever a manifest says.
_OWNABLE = re.compile(
    r"(code|boot)\.py|(lib/(snake|adafruit_\w+)(/\w[\w-]*)*|languages/\w[\w-]*)\.\w+", re.ASCII
)


def digest(data: bytes) -> str:
    """Return a file's fingerprint."""
    return hashlib.sha256(data).hexdigest()[:16]


@dataclass
class Manifest:
    """An install. A file has two fingerprints while it is being replaced."""

    version: str = ""
    board: str = ""
    files: dict[str, list[str]] = field(default_factory=dict)
    created: list[str] = field(default_factory=list)  # which of SHARED the install made
    source: bool = False  # whether --source was asked for

    def owns(self, name: str, data: bytes | None) -> bool:
        """Whether this is a file that the installer wrote, as it wrote it."""
        return data is not None and digest(data) in self.files.get(name, ())

    def to_bytes(self) -> bytes:
        """Return the stored form."""
        stored = {"format": FORMAT, **vars(self)}
        return (json.dumps(stored, sort_keys=True, separators=(",", ":")) + "\n").encode()


def read(drive: Drive) -> Manifest | None:
    """Return the drive's manifest; None if it has none, or a damaged one."""
    return parse(drive.read(NAME, SIZE_LIMIT) or b"")


def parse(data: bytes) -> Manifest | None:
    """Return the manifest that was stored as these bytes, unless they are damaged."""
    try:
        stored = json.loads(data)
        if stored["format"] > FORMAT:
            raise UserError(
                "A newer pocket-snake installed the game on this drive. Upgrade pocket-snake."
            )
        return Manifest(
            version=str(stored["version"]),
            board=str(stored["board"]),
            files={
                name: [str(one) for one in digests]
                for name, digests in stored["files"].items()
                if _OWNABLE.fullmatch(name) and len(name) < 200
            },
            created=[name for name in SHARED if name in stored["created"]],
            source=stored.get("source") is True,
        )
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        return None
