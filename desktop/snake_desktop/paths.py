"""Where the game's own files are, in a wheel or in a checkout, and where the user's are."""

from pathlib import Path

import platformdirs

_HERE = Path(__file__).resolve().parent
_IN_WHEEL = (_HERE / "drive").is_dir()


def game_root() -> Path:
    """Return the folder that holds code.py, boot.py and examples/."""
    return _HERE / "drive" if _IN_WHEEL else _HERE.parents[1]


def game_package() -> Path:
    """Return the folder that is lib/snake on a board. A wheel installs it as `snake`."""
    return _HERE.with_name("snake") if _IN_WHEEL else game_root() / "lib" / "snake"


def language_packs() -> Path:
    """Return the folder of the files that go in /languages on a board."""
    return game_root() / "languages" / "packs"


def data_folder() -> Path:
    return platformdirs.user_data_path("pocket-snake", appauthor=False)
