"""What CircuitPython says of itself in a drive's boot_out.txt."""

import re
from dataclasses import dataclass

from snake_desktop.catalog import builds

NAME = "boot_out.txt"
SIZE_LIMIT = 4096  # what a boot.py prints comes after the firmware's own lines
OLDEST = "9"
# Until then the Wi-Fi stack's buffers were set aside at build time, which left about 123 KiB.
OLDEST_WITH_WIFI = "9.2.5"
_PICO_W_DRIVE = 489 * 1024
_OTHER_DRIVES = 930 * 1024  # an ESP32 with 4 MB of flash has 960 KB, less the FAT's own tables


def oldest_for(board_id: str) -> str:
    """Return the first version that can run the game on this board."""
    return OLDEST_WITH_WIFI if _is_like_a_pico_w(board_id) else OLDEST


def least_drive(board_id: str) -> int:
    """Return the bytes that this board's drive is taken to hold, where it cannot be measured."""
    return _PICO_W_DRIVE if _is_like_a_pico_w(board_id) else _OTHER_DRIVES


def _is_like_a_pico_w(board_id: str) -> bool:
    build = builds.find(board_id)
    return bool(build and build.chip == "RP2040" and build.has("cyw43"))


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,3}", version.partition("-")[0])]


@dataclass(frozen=True)
class Firmware:
    """A part that the file does not give is empty."""

    version: str = ""
    board_id: str = ""
    chip: str = ""

    @classmethod
    def parse(cls, boot_out: bytes) -> "Firmware":
        text = boot_out.decode("utf-8", "replace")
        patterns = (
            r"CircuitPython (\d{1,3}\.[\w.+-]+)",
            r"Board ID: *([\w.-]+)",
            r"CircuitPython .* with (\w+)",
        )
        found = (re.search(pattern, text, re.ASCII) for pattern in patterns)
        return cls(*(one[1] if one else "" for one in found))

    @property
    def major(self) -> int:
        """The first number of the version, or 0."""
        return int(self.version.partition(".")[0] or 0)

    @property
    def how_to_update(self) -> str:
        page = f"board/{self.board_id}" if self.board_id else "downloads"
        return f"Update it from circuitpython.org/{page}"

    def too_old(self) -> str:
        """Return why this version cannot run the game, if that is so."""
        oldest = oldest_for(self.board_id)
        if not self.version or _numbers(self.version) >= _numbers(oldest):
            return ""
        reason = "" if oldest == OLDEST else ", which leaves this board enough memory"
        return f"CircuitPython {self.version}, and the game needs {oldest} or newer{reason}"

    def known_fault(self) -> str:
        """Return a warning if this version is known to be broken on this board."""
        release = self.version.partition("-")[0]
        if release == "9.1.0" and self.board_id in ("pybadge", "pygamer"):
            fault = "leaves this board's screen black"
        elif release == "9.2.0" and self.chip.startswith("rp2350"):
            fault = "crashes this board when the game saves"
        else:
            return ""
        return f"CircuitPython {self.version} {fault}. {self.how_to_update}."
