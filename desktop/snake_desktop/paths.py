"""Where the game's own files are."""

from pathlib import Path


def game_root() -> Path:
    """Return the folder that holds code.py, boot.py and lib/, in a wheel or in a checkout."""
    package = Path(__file__).resolve().parent
    return package / "drive" if (package / "drive").is_dir() else package.parents[1]
