"""Writes web/generated/, which the bundler then takes in: `python -m prepare`."""

import shutil
from pathlib import Path

from prepare import game, installer, packs, tiles
from snake_desktop import languages
from snake_desktop.install import language_files, payload

OUT = Path(__file__).parents[1] / "generated"


def main() -> None:
    shutil.rmtree(OUT, ignore_errors=True)
    files = {
        "game.pack": packs.pack(game.drive()),
        "tiles.png": tiles.atlas(),
        "install.pack": packs.pack(installer.files()),
        "extras/licenses/adafruit_display_text.txt": payload.licence(payload.TEXT_LIBRARY),
        "extras/licenses/fonts.txt": languages.licence().read_bytes(),
    }
    files |= {f"extras/{name}": data for name, data in installer.zips().items()}
    files |= language_files.all_files()
    for name, data in files.items():
        (OUT / name).parent.mkdir(parents=True, exist_ok=True)
        (OUT / name).write_bytes(data)


main()
